"""Deck files: the one loader for bundled decks, uploads and `deck check`, and the writer."""

from bot.games.pensum.deckfiles.limits import (
    MAX_ALIASES,
    MAX_ANSWER,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_FILE,
    MAX_NESTING,
    MAX_QUESTION,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_TOPIC,
    MAX_UNPACKED,
)
from bot.games.pensum.deckfiles.loader import read_deck
from bot.games.pensum.deckfiles.reading import Problem, Reading
from bot.games.pensum.deckfiles.writer import spreadsheet, template

__all__ = [
    "MAX_ALIASES",
    "MAX_ANSWER",
    "MAX_CELLS",
    "MAX_COLUMNS",
    "MAX_FILE",
    "MAX_NESTING",
    "MAX_QUESTION",
    "MAX_ROWS",
    "MAX_SHEETS",
    "MAX_TOPIC",
    "MAX_UNPACKED",
    "Problem",
    "Reading",
    "read_deck",
    "spreadsheet",
    "template",
]
