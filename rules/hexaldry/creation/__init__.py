"""Making a Mask: the `character`, its `choices` and `upgrades`, its `flaws`, and its `sheets`.

Styles, Masks and Marks list themselves as they are imported, so call `catalogue.load()` first.
"""
