"""One module for each playsheet. Each is found and loaded by itself."""
