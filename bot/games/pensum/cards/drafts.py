"""What a person is doing with a deck in private, which tells what their next message means."""

from dataclasses import dataclass
from typing import Literal

from bot.store import notes
from bot.store.database import Database, Statement
from bot.store.serialisation import from_json, to_json
from bot.tables import held_inputs
from bot.util.clock import HOUR

KEPT = HOUR
"""Seconds without a message, after which the person is taken to have stopped."""

_NOTE = "drafts"


@dataclass(frozen=True)
class Draft:
    group: str
    """Whose deck it is, or nothing for their own."""
    deck: str
    at: float
    doing: Literal["adding", "correcting", "trying", "naming"] = "adding"
    topic: str = ""
    """The topic of the questions that they add, if it is not the last card's."""
    card: str = ""
    level: int = 0
    """With `card`, the question that they correct or try."""
    asked: str = ""
    """A question that was sent by itself, whose answer is the next message."""


async def of(db: Database, person: str, now: float) -> Draft | None:
    record = await notes.read(db, person, _NOTE)
    draft = from_json(record, Draft) if record else None
    return draft if draft and now - draft.at < KEPT else None


def passed_over(draft: Draft) -> Draft | None:
    """What a newer prompt leaves of a draft: a deck stays open, but no one line is waited for."""
    if draft.doing in ("trying", "naming"):
        return None
    return Draft(draft.group, draft.deck, draft.at, topic=draft.topic)


def writes(person: str, draft: Draft | None) -> list[Statement]:
    """Store a draft as the person's latest prompt, or end theirs."""
    if draft is None:
        return [notes.write(person, _NOTE, None)]
    return [notes.write(person, _NOTE, to_json(draft)), held_inputs.stop_awaiting(person)]
