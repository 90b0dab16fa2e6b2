"""The state of a match: its terms and its rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from engines.blackbox.board import Board, Outcome
from engines.blackbox.boards import BOARDS
from engines.blackbox.review import Review
from engines.blackbox.solver import Layout
from engines.game import Seat, Strength

PENALTY = 5
"""Points for each misplaced atom."""
DAY = 24 * 3600
WEEK = 7 * DAY
HOST, GUEST = 0, 1

Ray = tuple[int, Outcome]


class Mode(StrEnum):
    DUEL = "human"
    COMPUTER = "computer"
    SOLO = "solo"
    PUZZLE = "puzzle"
    DAILY = "daily"
    TUTORIAL = "tutorial"


class Scoring(StrEnum):
    RAYS = "rays"
    MARKERS = "markers"

    def cost(self, rays: Iterable[Ray]) -> int:
        pair = 2 if self is Scoring.MARKERS else 1
        return sum(pair if isinstance(outcome, int) else 1 for _, outcome in rays)


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed before the first round."""

    mode: Mode
    board: str
    atoms: int
    """For a puzzle, 0 until it is dealt."""
    rounds: int = 1
    scoring: Scoring = Scoring.RAYS
    hints: bool = False
    slow: bool = False
    """The match is played over days, and so always side by side."""
    window: float = WEEK
    """Seconds for a move. Only in a duel does anything happen when they run out."""
    strength: Strength = Strength.MEDIUM
    number: int = 0
    """The number of the puzzle, or of the daily molecule's day."""
    together: bool = False
    """Whether a live match is played side by side."""
    warning: float = 0
    """How many seconds before a move is due its player is warned, or 0 for no warning."""
    page: int = 0
    """The booklet's page, for a puzzle that was opened from it."""

    @property
    def side_by_side(self) -> bool:
        """Whether both players hide at once, and then seek at once."""
        return self.slow or self.together

    @property
    def checks(self) -> bool:
        """Whether a guess may be checked without ending the round."""
        return self.hints and self.mode in (Mode.SOLO, Mode.PUZZLE, Mode.TUTORIAL)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (HOST, GUEST) if self.mode in (Mode.DUEL, Mode.COMPUTER) else (HOST,)

    def is_person(self, seat: Seat | None) -> bool:
        return seat == HOST or (seat == GUEST and self.mode is Mode.DUEL)


class Phase(StrEnum):
    HIDING = "hiding"
    READY = "ready"
    """Hidden, while the molecule of the round beside it is not."""
    SEEKING = "seeking"
    REVEALED = "revealed"
    SCORED = "scored"


@dataclass(frozen=True, slots=True)
class Round:
    """One molecule, from its hiding to its score."""

    index: int
    maker: Seat | None
    """`None` when the bot hides."""
    scientist: Seat
    phase: Phase = Phase.HIDING
    draft: Layout = ()
    secret: Layout = ()
    rays: tuple[Ray, ...] = ()
    atom_marks: Layout = ()
    empty_marks: Layout = ()
    hints: int = 0
    """The hints taken since the last ray."""
    guess: Layout = ()
    found: bool = False
    review: Review | None = None
    due: float = 0
    late: bool = False
    extensions: int = 0
    warnings: int = 0
    """The warnings given since the clock was last set, or ran out."""
    private_marks: bool = False
    """The last mark was made in private, so only the scientist sees the marks."""
    checked: Layout = ()
    """The guess that was last checked."""
    checked_right: bool = False

    @property
    def mover(self) -> Seat | None:
        if self.phase is Phase.HIDING:
            return self.maker
        return self.scientist if self.phase is Phase.SEEKING else None

    def known(self) -> dict[int, Outcome]:
        """The outcome at each port that a ray has gone in or come out by."""
        return dict(self.rays) | {end: port for port, end in self.rays if isinstance(end, int)}


class Ending(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    CLAIMED = "claimed"
    CALLED_OFF = "called_off"


@dataclass(frozen=True, slots=True)
class Match:
    terms: Terms
    seed: int
    began: float
    rounds: tuple[Round, ...] = ()
    """Those opened so far."""
    hinted: bool = False
    unhinted: tuple[Seat, ...] = ()
    """Those who have taken no hint, once somebody has."""
    paused_at: float | None = None
    paused_in: int = 0
    """How many rounds had been opened at the last pause."""
    ending: Ending | None = None
    loser: Seat | None = None
    """Who resigned, or ran out of time."""
    concealed: bool = False
    """Spectators see no mark, guess or solution, as some of them have the same puzzle."""

    @property
    def board(self) -> Board:
        return BOARDS[self.terms.board]

    @property
    def current(self) -> tuple[Round, ...]:
        """The round in play, or the two that are played side by side."""
        return self.rounds[-2 if self.terms.side_by_side else -1 :]

    def awaited(self) -> list[Round]:
        """The rounds in which it is a person's move."""
        return [r for r in self.current if not self.ending and self.terms.is_person(r.mover)]

    def with_round(self, round: Round, **changes: Any) -> Self:
        rounds = list(self.rounds)
        rounds[round.index] = replace(round, **changes)
        return replace(self, rounds=tuple(rounds))

    def points(self, round: Round) -> int:
        misplaced = round.review.misplaced if round.review else 0
        return self.terms.scoring.cost(round.rays) + PENALTY * misplaced

    def total(self, seat: Seat) -> int:
        return sum(self.points(r) for r in self.rounds if r.scientist == seat and r.review)


def other(seat: Seat) -> Seat:
    return GUEST if seat == HOST else HOST
