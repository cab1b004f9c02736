"""The Broken World ruleset."""
