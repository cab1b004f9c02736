"""The Boss: one token, and a dozen lackeys."""
