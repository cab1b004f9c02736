"""Sense, Understand, Influence and Move, as they are used in a fight."""
