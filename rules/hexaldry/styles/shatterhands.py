"""Rikovian Shatterhands."""

from rules.hexaldry.styles.record import Style

SHATTERHANDS = Style("Rikovian Shatterhands", 12, base=[], advanced=[])
