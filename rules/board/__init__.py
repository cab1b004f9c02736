"""Hexes, facing, terrain, sight and paths."""
