"""Campaigns for any ruleset.

A `script` is the story as data, and a `state` is one telling of it. `play` joins the two, with a
ruleset's `party` rules: it lists pages of offers (`view`), and carries out the one that is picked.
"""
