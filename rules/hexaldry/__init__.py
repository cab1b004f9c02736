"""The Hexaldry ruleset."""
