"""What the application needs from each ruleset: its content, cards, campaigns and files."""
