"""The small figures on the board.

`poses` reads how they stand and strike, and `outfits` what they wear and hold, both from
assets/art/miniatures. `drawing` makes a sprite of an outfit in a pose, and a `puppet` moves one
from pose to pose.
"""
