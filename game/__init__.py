"""The application: files, computer players, the window and the command line."""

__version__ = "0.1.0"
