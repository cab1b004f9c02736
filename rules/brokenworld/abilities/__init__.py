"""Abilities that are written as data (`rules.engine.abilities`), as Broken World plays them."""
