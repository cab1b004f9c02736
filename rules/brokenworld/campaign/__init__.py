"""Broken World between fights: its party, as `rules.campaign` plays it. Start at `ruleset`."""
