"""Events as the lines of a log.

passages.py   cuts a frame's events into blows, falls and other deeds
sentences.py  gives each passage one plain sentence
results.py    ends it with what came of it
workings.py   gives the dice and sums that are folded beneath it
log.py        keeps the lines in step with the animation
digest.py     merges routine lines, and picks those of the recap
"""

from game.view.narration.line import Line, Weight, Working, amount_of, signed
from game.view.narration.log import Log
from game.view.narration.passages import secret_of

__all__ = ["Line", "Log", "Weight", "Working", "amount_of", "secret_of", "signed"]
