"""The player's own Broken World heroes: the `gallery` that lists them, and the `maker`."""
