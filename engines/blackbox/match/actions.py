"""What players do, what the solver comes back with, and why an action may be refused."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from engines.blackbox.match.state import Ray
from engines.blackbox.review import Review
from engines.blackbox.solver import Layout
from engines.game import Seat


class Note(StrEnum):
    ATOM = "atom"
    EMPTY = "empty"
    CLEAR = "clear"


@dataclass(frozen=True)
class Draft:
    """Put an atom on the secret diagram, or take it off again."""

    seat: Seat
    cell: str


@dataclass(frozen=True)
class Hide:
    seat: Seat
    cells: Layout | None
    """`None` hides at random."""


@dataclass(frozen=True)
class Fire:
    seat: Seat
    port: int


@dataclass(frozen=True)
class Mark:
    seat: Seat
    cells: Layout
    note: Note | None = None
    """`None` takes each cell on to its next mark: atom, empty, clear."""


@dataclass(frozen=True)
class Guess:
    seat: Seat
    cells: Layout


@dataclass(frozen=True)
class TakeHint:
    seat: Seat


@dataclass(frozen=True)
class Extend:
    seat: Seat


@dataclass(frozen=True)
class Claim:
    seat: Seat


@dataclass(frozen=True)
class MoveOn:
    """Open the next round without waiting for the review of the last."""


@dataclass(frozen=True)
class Deal:
    """The molecule of a puzzle, with its rays, or of the day."""

    secret: Layout
    rays: tuple[Ray, ...] = ()


@dataclass(frozen=True)
class Seek:
    """The computer's whole round."""

    round: int
    ports: tuple[int, ...]
    guess: Layout


@dataclass(frozen=True)
class Assess:
    round: int
    review: Review


class Why(Enum):
    OVER = auto()
    PAUSED = auto()
    THINKING = auto()
    HIDE_FIRST = auto()
    NOT_HIDDEN_YET = auto()
    HIDDEN_ALREADY = auto()
    NOT_MAKER = auto()
    NOT_SCIENTIST = auto()
    NO_SUCH_CELL = auto()
    NO_SUCH_PORT = auto()
    CELL_TWICE = auto()
    WRONG_COUNT = auto()
    DRAFT_FULL = auto()
    KNOWN_PORT = auto()
    RAYS_GIVEN = auto()
    NO_HINTS = auto()
    NO_CLOCK = auto()
    NOT_LATE = auto()
    LATE_YOURSELF = auto()
    PAUSE_USED = auto()
    PAUSE_TOO_LATE = auto()
    NOT_PAUSED = auto()
