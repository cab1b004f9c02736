"""The Beggar: fights with whatever is lying about, and laughs while doing it."""
