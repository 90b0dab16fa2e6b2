"""What the property test has to be told about a game."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from bot.chat.incoming import Call


@dataclass(frozen=True)
class Moment:
    """One input, or one wait, with the state on either side of it."""

    before: Any
    after: Any
    seat: int | None
    call: Call | None


@dataclass(frozen=True)
class Twin:
    """The same moment with another secret: in the state before it, or in its input."""

    known_to: Collection[int]
    state: Any = None
    call: Call | None = None


@dataclass(frozen=True)
class Specimen:
    game: Callable
    """Makes the game, given a folder for its files."""
    openers: Sequence[str]
    """A line for each way to play it."""
    move: Callable
    """`move(state, seat, random)` is a line that a player whose turn it is might type."""
    secrets: Sequence[Callable]
    """`secret(moment, random)` yields the twins that keep all outcomes announced so far."""
