"""The initials that tell the seats apart in a picture."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from bot.drawing.names import initials


class Seated(Protocol):
    """A player in a scene. `colour` is the seat's number."""

    @property
    def name(self) -> str: ...

    @property
    def colour(self) -> int: ...


Player = TypeVar("Player", bound=Seated)


def with_initials(players: Iterable[Player]) -> list[tuple[str, Player]]:
    """Pair players with initials, in the order of their seats, so that a player keeps theirs."""
    seated = sorted(players, key=lambda player: player.colour)
    return list(zip(initials(player.name for player in seated), seated, strict=True))
