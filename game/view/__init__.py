"""Draws the board and animates events. It never works out a rule."""
