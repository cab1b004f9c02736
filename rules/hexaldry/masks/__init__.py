"""Masks in a fight: the bases, Marks, Marvelous Masks, carvings, Secrets and Self Control."""
