"""The games themselves: pure, deterministic, and free of pygame, files and clocks."""
