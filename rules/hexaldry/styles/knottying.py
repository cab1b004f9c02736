"""Pytheri Naval Knot-tying."""

from rules.hexaldry.styles.record import Style

KNOTTYING = Style("Pytheri Naval Knot-tying", 12, base=[], advanced=[])
