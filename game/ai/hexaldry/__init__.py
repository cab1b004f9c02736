"""The computer as a player of Hexaldry."""
