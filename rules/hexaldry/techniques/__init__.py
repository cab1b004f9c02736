"""What anyone, or anyone trained, can do on their turn."""
