"""Maps drawn in Tiled. `load.load_map` is the way in.

`document` reads XML or JSON, `normalise` rewrites it as the simple TMX that pytmx reads correctly,
and `load` turns pytmx's result into a board for the rules and scenery for the view.
"""
