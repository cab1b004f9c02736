"""Short fights with a coach beside the board."""
