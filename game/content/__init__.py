"""What fights and campaigns are made from: the game's own files, and mods."""
