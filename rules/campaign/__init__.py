"""Campaigns for any ruleset.

A `script` is the story as data, and a `state` is how far one party has got in it. A `story` joins
the two with a ruleset's `party` rules. `play` lists pages of offers (`view`) for the player, and
carries out the one that is picked.
"""
