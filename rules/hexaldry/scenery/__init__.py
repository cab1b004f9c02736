"""Doors, traps, fire and everything that can be tipped over."""
