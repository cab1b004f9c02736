"""One attack: `gather` its numbers, `judge` the dice, and tabulate the `outcomes`."""
