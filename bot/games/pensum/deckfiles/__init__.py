"""Deck files: the one reader for bundled decks, uploads and `deck check`, and the writer.

A file becomes sheets of rows (`formats`). `columns` decides what each column is, `entries` reads
the rows that way, `sanity` asks if they look odd, `questions` makes them playable, and `grouping`
deals them onto cards.
"""

from bot.games.pensum.deckfiles.reader import read_deck
from bot.games.pensum.deckfiles.reading import Corrections, Problem, Reading
from bot.games.pensum.deckfiles.writer import export, template

__all__ = ["Corrections", "Problem", "Reading", "export", "read_deck", "template"]
