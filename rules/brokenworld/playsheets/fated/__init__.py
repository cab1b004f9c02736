"""The Fated: driven by a destiny, and keeps the others on their feet."""
