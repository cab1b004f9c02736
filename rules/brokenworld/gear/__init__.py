"""Weapons, armour and ammunition."""
