"""The games that the bot hosts. A new game needs one line here."""

from pathlib import Path
from typing import Any

from bot.games.blackbox.game import BlackBox
from bot.games.pensum.game import Pensum
from bot.tables.game import Game


def games(decks: Path | None = None) -> list[Game[Any]]:
    return [Pensum(decks), BlackBox()]
