"""Deck files: the one loader for bundled decks, uploads and `deck check`, and the writer."""

from bot.games.pensum.deckfiles.loader import read_deck
from bot.games.pensum.deckfiles.reading import Problem, Reading
from bot.games.pensum.deckfiles.writer import spreadsheet, template

__all__ = ["Problem", "Reading", "read_deck", "spreadsheet", "template"]
