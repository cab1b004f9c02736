"""Kalcmiri Glassfist."""

from rules.hexaldry.styles.record import Style

GLASSFIST = Style("Kalcmiri Glassfist", 12, base=[], advanced=[])
