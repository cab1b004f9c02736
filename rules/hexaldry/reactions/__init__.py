"""Reactions: chosen on a fighter's own turn, and rolled when it is attacked."""
