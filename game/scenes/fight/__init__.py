"""The fight screen. It knows a ruleset only through `rules.engine`."""
