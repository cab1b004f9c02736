"""The seven Styles: one module each, with its base traits and advanced techniques."""
