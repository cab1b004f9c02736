"""Vulpes Taking Arts."""

from rules.hexaldry.styles.record import Style

TAKING_ARTS = Style("Vulpes Taking Arts", 12, base=[], advanced=[])
