"""The martial arts, which a hero of any playsheet may take from level 2."""
