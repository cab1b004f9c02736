"""Opening a name or a file, and keeping a campaign going."""
