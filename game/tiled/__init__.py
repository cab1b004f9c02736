"""Maps drawn in Tiled. `load.load_map` is the way in."""
