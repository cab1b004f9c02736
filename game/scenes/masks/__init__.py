"""The player's own Masks: the `gallery` that lists them, and the `maker`."""
