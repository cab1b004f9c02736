"""Saves, replays and crash reports: their formats, migrations and folders."""
