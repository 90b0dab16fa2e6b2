"""The state of a game."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from engines.game import NotNow, Result, Seat, Strength
from engines.pensum.actions import Why
from engines.pensum.hourglass import Hourglass
from engines.pensum.topic import Case, Topic
from engines.pensum.track import START, Track

SILENT_TOPICS = 2
"""The number of topics without a move after which the table stops waiting for a player."""
BY_HAND = 5 * 60
"""Seconds for which the table waits for a quizmaster who steps through the game by hand."""


@dataclass(frozen=True, slots=True)
class Settings:
    """What is agreed before the game."""

    track: Track
    seconds: float = 30
    window: float | None = None
    """At slow pace: the seconds within which a topic is to be sat."""
    topics: int | None = None
    """The most topics that are played."""
    prepared: bool = False
    """The game goes on to its last card even if a pawn reaches the finish."""
    quizmaster: bool = False
    by_hand: bool = False
    """The game waits for the quizmaster before each question and each card."""
    teams: bool = False
    """Several people share each pad, and need longer to change what one of them wrote."""


@dataclass(frozen=True, slots=True)
class Student:
    """A seat's pawn and its history."""

    computer: Strength | None = None
    field: int = START
    came_from: int = START
    grades: tuple[int | None, ...] = ()
    """One for each graded topic; `None` for one that was played without them."""
    present: bool = True
    silent: int = 0
    """Topics in a row without a move."""
    skips: int = 0
    knew_a_card: bool = False
    removed_by_rival: bool = False
    helped_by_tool: bool = False
    """They used a host's tool where it served them, so a win of theirs is not ranked."""
    marks: tuple[str, ...] = ()
    """`Pad.marks` for each graded topic. A latecomer's begin with their first topic."""
    follows: int = 0
    """How many more questions they are sent while they are out, unless they answer along."""

    @property
    def last_grade(self) -> int | None:
        return self.grades[-1] if self.grades else None

    @property
    def person(self) -> bool:
        return self.present and not self.computer

    @property
    def awaited(self) -> bool:
        return self.person and self.silent < SILENT_TOPICS


class Phase(StrEnum):
    DEALING = "dealing"
    READING = "reading"
    ASKING = "asking"
    SHOWING = "showing"
    SITTING = "sitting"
    """The slow pace's one phase for reading, asking and showing."""
    VOTING = "voting"
    GRADED = "graded"
    CONCLUDING = "concluding"
    """The time for an appeal, after the last topic."""
    OVER = "over"


BETWEEN_QUESTIONS = (Phase.READING, Phase.SHOWING, Phase.GRADED)
"""The phases that a quizmaster may step through by hand."""


class Halt(StrEnum):
    """Why a table is paused."""

    HOST = "host"
    SILENCE = "silence"
    UNDELIVERED = "undelivered"
    NO_CARDS = "no cards"


@dataclass(frozen=True, slots=True)
class Match:
    """A whole game of Pensum: the pawns, the card in play and the clock."""

    settings: Settings
    students: tuple[Student, ...]
    seed: int
    glass: Hourglass
    """The hourglass of the current phase."""
    phase: Phase = Phase.DEALING
    topic: Topic | None = None
    previous: Topic | None = None
    """The topic that last moved the pawns, which the host can still correct."""
    subjects: tuple[str, ...] = ()
    """The subject of each graded topic."""
    deals: int = 0
    closing_at: float | None = None
    """When the question closes early, since everybody has answered."""
    interrupted: bool = False
    """At live pace: the bot was away for long, and nobody has been heard since."""
    halt: Halt | None = None
    halted_at: float = 0
    pausing: bool = False
    last_topic: bool = False
    repeating: bool = False
    result: Result | None = None
    dealt: tuple[str, ...] = ()
    """The ids of the cards so far."""
    unplayed: int = 0
    """Graded topics in which no person gave an answer."""
    paused_by: Seat | None = None
    ruling: bool = False
    """The disputed answers are before the quizmaster, and the vote has not opened."""
    audience: dict[int, int] = field(default_factory=dict)
    """Each watcher's number of right answers."""
    held_up: float = 0
    """Seconds of the pauses so far that a host who plays has asked for."""

    @property
    def slow(self) -> bool:
        return self.settings.window is not None

    @property
    def solo(self) -> bool:
        """Whether one player sits it with nobody to decide an appeal or to use a host's tool."""
        return len(self.students) == 1 and not self.settings.quizmaster

    @property
    def current(self) -> Topic:
        assert self.topic, "no card has been dealt"
        return self.topic

    @property
    def asking(self) -> bool:
        """Whether a live question is open to answers just now."""
        return self.phase is Phase.ASKING and not self.halt

    @property
    def concluding(self) -> bool:
        """Whether the last topic is graded, and only appeals are left."""
        voting = self.phase is Phase.VOTING and self.current.graded
        return voting or self.phase is Phase.CONCLUDING

    @property
    def correctable(self) -> list[Topic]:
        """The topics whose verdicts can still change, the newest first."""
        return [topic for topic in (self.topic, self.previous) if topic]

    def topic_dealt(self, deal: int) -> Topic:
        for topic in self.correctable:
            if topic.deal == deal:
                return topic
        raise NotNow(Why.STALE)

    def topic_of(self, case: Case) -> Topic:
        return self.topic_dealt(case.deal) if case.deal else self.current

    def storing(self, topic: Topic) -> Self:
        """The match with this topic in place of the current or previous one of the same deal."""
        if self.topic and self.topic.deal == topic.deal:
            return replace(self, topic=topic)
        return replace(self, previous=topic)

    def alone(self, seat: Seat) -> bool:
        """Whether the player has only computers for company, and so decides their own cases."""
        others = (student for other, student in enumerate(self.students) if other != seat)
        return not (self.solo or self.settings.quizmaster or any(s.person for s in others))

    def may_appeal(self, seat: Seat) -> bool:
        pad = self.current.pads.get(seat)
        return bool(pad and pad.may_appeal and not self.solo and not self.result)

    @property
    def why_closed(self) -> Why:
        """Why no question can be opened or answered. Not every pause is anybody's to end."""
        if self.halt is None:
            return Why.NO_QUESTION
        return Why.PAUSED_BY_HOST if self.halt is Halt.HOST else Why.PAUSED

    def answers_along(self, seat: Seat) -> bool:
        """Whether the player is out of the topic, but wants its questions."""
        student = self.students[seat]
        return student.present and student.follows > 0 and not self.can_answer(seat)

    def announcing_to(self, seats: Iterable[Seat]) -> Self:
        """The match with a live phase kept open until its message has reached these players."""
        unreached = tuple(s for s in seats if self.students[s].awaited and not self.slow)
        return replace(self, glass=replace(self.glass, unreached=unreached))

    def not_awaiting(self, seats: tuple[Seat, ...] | None) -> Self:
        return replace(self, glass=self.glass.not_awaiting(seats))

    def can_answer(self, seat: Seat) -> bool:
        """Whether the player is still in the topic that is being played."""
        if self.phase not in (Phase.READING, Phase.ASKING, Phase.SHOWING, Phase.SITTING):
            return False
        pad = self.current.pads.get(seat)
        if pad is None or not pad.unbeaten or not self.students[seat].present:
            return False
        if self.phase is Phase.ASKING:
            return seat in self.current.facing
        return self.slow or len(pad.answers) == self.current.shown

    def still_in(self) -> list[Seat]:
        return [seat for seat in range(len(self.students)) if self.can_answer(seat)]

    def with_student(self, seat: Seat, **changes: Any) -> Self:
        students = list(self.students)
        students[seat] = replace(students[seat], **changes)
        return replace(self, students=tuple(students))

    def with_pad(self, seat: Seat, **changes: Any) -> Self:
        return replace(self, topic=self.current.with_pad(seat, **changes))

    def with_topic(self, **changes: Any) -> Self:
        return replace(self, topic=replace(self.current, **changes))

    def marking_active(self, seat: Seat) -> Self:
        """The match with the player noted as having made a move."""
        match = self.with_student(seat, silent=0) if self.students[seat].silent else self
        if match.topic and seat in match.topic.pads and not match.topic.pads[seat].acted:
            match = match.with_pad(seat, acted=True)
        return replace(match, interrupted=False) if match.interrupted else match

    def entering(self, phase: Phase, seconds: float, now: float) -> Self:
        """The match in a new phase, whose time at live pace starts once its message is out."""
        if self.settings.by_hand and phase in BETWEEN_QUESTIONS and not self.slow:
            seconds = BY_HAND
        glass = Hourglass(f"{self.deals}/{self.topic and self.topic.shown}/{phase}", seconds, now)
        if self.slow or not seconds:
            glass = glass.turned(now)
        return replace(self, phase=phase, glass=glass, closing_at=None, ruling=False)
