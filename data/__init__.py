"""Decks, message catalogues and fonts, read with `importlib.resources`."""
