"""A run: a campaign whose fights are generated, and whose party grows by a reward after each.

A `course` is the data, in the campaign's own file. `bouts` draws a fight from its gangs, which a
skirmish can use too. A `night` holds what a run knows, and `roads`, `rewards` and `haven` make its
pages. `play.Run` joins them to the rest of the campaign, through a ruleset's `growth`.

What is on offer is worked out from the seed and the step, so `state` holds only what was chosen.
"""
