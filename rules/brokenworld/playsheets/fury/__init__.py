"""The Fury: hits hardest, takes the worst of it, and will not stay down."""
