"""A card in play, and everybody's notepad. Grades are derived from the stored verdicts."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, Self

from engines.game import Seat
from engines.pensum.cards import LEVELS, Card
from engines.pensum.grades import grade
from engines.pensum.hourglass import Hourglass
from engines.pensum.judging import Verdict, judge
from engines.pensum.meaning import Meaning, is_emoji, meaning, unquoted


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    verdict: Verdict | None = None
    """`None` for no answer."""
    appealed: bool = False
    """An appeal is waiting for its vote."""
    final: bool = False
    """A vote or the host has ruled on it."""

    @property
    def disputed(self) -> bool:
        return self.appealed or self.verdict is Verdict.UNSURE

    @property
    def stands(self) -> bool:
        """Whether it counts as right, at least for now."""
        return self.verdict is Verdict.RIGHT or self.disputed

    @property
    def mark(self) -> str:
        return "R" if self.stands else "W" if self.verdict else "."

    def ruled(self, right: bool) -> "Answer":
        return Answer(self.text, Verdict.RIGHT if right else Verdict.WRONG, final=True)


NO_ANSWER = Answer()


@dataclass(frozen=True, slots=True)
class Pad:
    """One seat's answers to a card."""

    answers: tuple[Answer, ...] = ()
    """One for each question that has closed for this player."""
    draft: Answer | None = None
    """At live pace: what lies face down."""
    glass: Hourglass | None = None
    """At slow pace: the hourglass of the question that the player has open."""
    ran_out_at: float = 0
    sat: bool = False
    """At slow pace: the others have been told that this player is through."""
    acted: bool = False
    has_appealed: bool = False
    questions: int = len(LEVELS)
    """The number of questions on the card."""
    replaced: tuple[Answer, ...] = ()
    """At live pace: the drafts for the open question that later ones took the place of."""
    aside: Answer | None = None
    """A pass or chatter that is the open question's key. Not even its writer may know of it."""
    along: dict[int, Answer] = field(default_factory=dict)
    """What they answered to closed questions after they were out, by level."""

    def handing_in(self, answer: Answer | None) -> Self:
        """The pad once its open question has closed."""
        answer = answer if answer and answer.verdict else self.aside or NO_ANSWER
        answers = (*self.answers, answer)
        return replace(self, answers=answers, draft=None, glass=None, replaced=(), aside=None)

    @property
    def right(self) -> int:
        return sum(1 for _ in takewhile(lambda answer: answer.stands, self.answers))

    @property
    def fell_at(self) -> Answer | None:
        """The wrong answer that ended the topic for this player, if one did."""
        rest = self.answers[self.right :]
        return rest[0] if rest and rest[0].verdict is Verdict.WRONG else None

    @property
    def grade(self) -> int:
        return grade(self.right, then_wrong=self.fell_at is not None)

    def answer_to(self, level: int) -> Answer | None:
        """The answer to a closed question, whether it was given for a grade or along."""
        return self.answers[level] if self.answers[level:] else self.along.get(level)

    @property
    def marks(self) -> str:
        """A letter for each question: R right, W wrong, or a dot. Small letters earned no grade."""
        scored = min(self.right + 1, len(self.answers))
        answers = (self.answer_to(level) or NO_ANSWER for level in range(self.questions))
        letters = "".join(answer.mark for answer in answers)
        return letters[:scored] + letters[scored:].lower()

    @property
    def may_appeal(self) -> bool:
        fell_at = self.fell_at
        return bool(fell_at and fell_at.text and not fell_at.final and not self.has_appealed)

    @property
    def unbeaten(self) -> bool:
        return len(self.answers) < self.questions and all(each.stands for each in self.answers)


@dataclass(frozen=True, slots=True)
class Case:
    """One disputed answer, and all who gave it."""

    level: int
    text: str
    seats: tuple[Seat, ...]
    appeal: bool
    votes: dict[Seat, bool] = field(default_factory=dict)
    deal: int = 0
    """The deal of its topic if it is a late appeal, and 0 if it is from the current topic."""

    @property
    def margin(self) -> int:
        return sum(1 if accept else -1 for accept in self.votes.values())

    @property
    def accepted(self) -> bool:
        """The vote's outcome. A tie or silence accepts an unsure answer and refuses an appeal."""
        return self.margin > 0 or (self.margin == 0 and not self.appeal)


@dataclass(frozen=True, slots=True)
class Topic:
    deal: int
    """The card's number among those dealt at this table, skipped ones included."""
    card: Card
    reader: Seat
    pads: dict[Seat, Pad]
    shown: int = 0
    """The number of keys that are out. At live pace, that is also the level being asked."""
    facing: tuple[Seat, ...] = ()
    """At live pace: those who were in when the latest question opened."""
    along: dict[Seat, Answer] = field(default_factory=dict)
    """Answers to the latest question from those who are out, which earn no grade."""
    cases: tuple[Case, ...] = ()
    flagged: tuple[int, ...] = ()
    graded: bool = False
    guesses: dict[int, bool] = field(default_factory=dict)
    """Whether each watcher's answer to the latest question is right."""

    def turn_id(self, level: int) -> str:
        return f"{self.deal}{LEVELS[level]}"

    def judged(self, level: int, text: str, lang: str = "") -> Answer:
        question, text = self.card.questions[level], unquoted(text)
        verdict = judge(
            text,
            question.answers,
            question=question.text,
            lang=self.card.lang,
            player_lang=lang or None,
        )
        return Answer(text, verdict)

    def interpret(
        self, seat: Seat, level: int, text: str | None, lang: str
    ) -> tuple[Self, Answer | None]:
        """Read a message as an answer, a pass (`NO_ANSWER`) or chatter (`None`).

        The topic is returned too, as a pass or chatter that is the key becomes the pad's `aside`.
        """
        if text is None:
            return self, NO_ANSWER
        meant, answer = meaning(text), self.judged(level, text, lang)
        if meant is Meaning.ANSWER:
            return self, answer
        topic, pad = self, self.pads.get(seat)
        if pad and pad.unbeaten and len(pad.answers) == level:
            if answer.verdict is Verdict.RIGHT:
                topic = self.with_pad(seat, aside=answer)
            elif pad.aside and is_emoji(pad.aside.text) and is_emoji(text):
                topic = self.with_pad(seat, aside=None)  # Or one could try every emoji.
        return topic, NO_ANSWER if meant is Meaning.PASS else None

    def ruled(self, level: int, seats: Iterable[Seat], *, right: bool) -> Self:
        topic = self
        for seat in seats:
            topic = topic.with_answer(seat, level, topic.pads[seat].answers[level].ruled(right))
            if not right:
                topic = topic.with_pad(seat, draft=None)
        return topic

    def answers_to(self, level: int) -> dict[Seat, Answer]:
        return {seat: pad.answers[level] for seat, pad in self.pads.items() if pad.answers[level:]}

    def with_answer(self, seat: Seat, level: int, answer: Answer) -> Self:
        answers = self.pads[seat].answers
        return self.with_pad(seat, answers=(*answers[:level], answer, *answers[level + 1 :]))

    def with_pad(self, seat: Seat, **changes: Any) -> Self:
        return replace(self, pads={**self.pads, seat: replace(self.pads[seat], **changes)})
