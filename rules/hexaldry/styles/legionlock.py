"""Legionlock."""

from rules.hexaldry.styles.record import Style

LEGIONLOCK = Style("Legionlock", 10, base=[], advanced=[])
