"""Computer players. They send the same commands as a person."""
