"""Choosing what to play: a scenario, a custom skirmish or a duel."""
