"""A small widget set with layout, focus and scaling built in."""
