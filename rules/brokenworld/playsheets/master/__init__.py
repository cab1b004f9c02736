"""The Master: turns blows aside, and teaches the others."""
