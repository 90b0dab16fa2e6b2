"""`facedown deck check FILE`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.games.pensum.deckfiles import read_deck


def check(
    file: Annotated[Path, typer.Argument(help="The deck file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the cards as JSON.")] = False,
) -> None:
    """Read a deck file as the bot would, and list its problems."""
    reading = read_deck(file.name, file.read_bytes())
    print(json.dumps([asdict(card) for card in reading.cards]) if as_json else reading.summary())
