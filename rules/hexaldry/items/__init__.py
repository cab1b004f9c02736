"""What fighters carry, and what they do with it."""
