"""The Hunger: a sorcerer, frail and in debt."""
