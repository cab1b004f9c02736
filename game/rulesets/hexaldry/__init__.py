"""Hexaldry's content, cards, campaigns and character files."""
