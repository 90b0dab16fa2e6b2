"""Text as Telegram takes it: plain characters with entities beside them, so nothing is parsed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from sys import maxsize

from telegram import MessageEntity, User

from bot.adapters.telegram.addresses import user_id
from bot.chat.text import Span, Text, without_bidi

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100

_PHONE = r"\+\d[\d ()-]{6,}\d"
_WORD = re.compile(rf"({_PHONE}|\S+)")
# Telegram makes links of these by itself, anywhere but in code.
_LINKS = re.compile(
    rf"[@#]\w|\$[A-Z]|(?<!\w)/\w|://|\S\.[^\W\d_]{{2}}|\d(\.\d+){{3}}|\d{{10}}|{_PHONE}"
)


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def size(text: Text) -> int:
    """Its length, unless it needs more entities than Telegram heeds: then it fits nowhere."""
    runs = list(_runs(text))
    if sum(run.kind not in ("words", "typed") for run in runs) > MAX_ENTITIES:
        return maxsize
    return units("".join(run.text for run in runs))


def written(text: Text) -> tuple[str, list[MessageEntity]]:
    runs = list(_runs(text))
    needed: list[MessageEntity] = []
    bold: list[tuple[int, int]] = []
    start = 0
    for run in runs:
        end = start + units(run.text)
        if entity := _entity(run, start, end - start):
            needed.append(entity)
        if run.bold and run.kind != "code":
            bold.append((bold.pop()[0] if bold and bold[-1][1] == start else start, end))
        start = end
    # Emphasis is the one thing that a crowded message can do without.
    spare = bold[: max(0, MAX_ENTITIES - len(needed))]
    entities = needed + [MessageEntity(MessageEntity.BOLD, a, b - a) for a, b in spare]
    return "".join(run.text for run in runs), sorted(entities, key=lambda e: (e.offset, -e.length))


def _runs(text: Text) -> Iterator[Span]:
    """The spans, with each foreign word that would become a link turned into code."""
    for span in text.spans:
        plain = without_bidi(span.text)
        if span.kind == "mention" and user_id(span.value) is None:
            span = replace(span, kind="typed")
        if span.kind == "typed" and _LINKS.search(plain):
            for part in filter(None, _WORD.split(plain)):
                yield Span(part, "code" if _LINKS.search(part) else "typed", span.bold)
        elif plain:
            yield span if plain == span.text else replace(span, text=plain)


def _entity(run: Span, offset: int, length: int) -> MessageEntity | None:
    if run.kind == "code":
        return MessageEntity(MessageEntity.CODE, offset, length)
    if run.kind == "mention" and (user := user_id(run.value)):
        named = User(user, run.text, is_bot=False)
        return MessageEntity(MessageEntity.TEXT_MENTION, offset, length, user=named)
    if run.kind == "time":
        moment = datetime.fromtimestamp(int(run.value), UTC)
        return MessageEntity(
            MessageEntity.DATE_TIME, offset, length, unix_time=moment, date_time_format="r"
        )
    return None
