"""The game master: threats, the twelve moves, enemies and encounters."""
