"""The moves that every hero has."""
