"""Abilities that are written as data (see `rules.engine.abilities`), as Hexaldry plays them."""
