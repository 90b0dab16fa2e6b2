"""The markers that show what became of each ray."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.drawing.palette import Colour
from bot.games.blackbox.pictures.colours import BLACK, PAIRS, WHITE
from engines.blackbox import ABSORBED, Outcome

Rays = Iterable[tuple[int, Outcome]]

# I and O would pass for digits, and the hexagon has room for 27 pairs.
LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZΔΣΩ"


class Marker(NamedTuple):
    """A port's marker: black if absorbed, white if reflected, or a pair's colour and letter."""

    colour: Colour
    letter: str = ""


def markers(rays: Rays) -> dict[int, Marker]:
    """Return the marker at every port whose outcome is known."""
    placed: dict[int, Marker] = {}
    pairs = 0
    for port, outcome in rays:
        if not isinstance(outcome, int):
            placed[port] = Marker(BLACK if outcome == ABSORBED else WHITE)
        elif port not in placed:
            placed[port] = placed[outcome] = Marker(PAIRS[pairs % len(PAIRS)], LETTERS[pairs])
            pairs += 1
    return placed


def pair_letters(rays: Rays) -> dict[int, str]:
    """Return the letter at both ends of every ray that came out at another port."""
    return {port: marker.letter for port, marker in markers(rays).items() if marker.letter}
