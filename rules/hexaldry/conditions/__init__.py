"""Conditions: `kinds` declares the common ones, and the other modules give them their effects."""
