"""A crew of Masks between fights. `ruleset` is what a campaign sees of it."""
