"""Broken World's content, cards, campaigns and character files."""
