"""Text as Discord's markdown. This is the one place that escapes."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.adapters.discord import ids
from bot.chat.text import Span, Text, without_bidi

_MARKS = re.compile(
    r"""
    [\\*_~|`<\[]
    | :(?=[\w+-]+:)                             # an emoji's short name
    | ^[ ]*(?:[#>]|[-+](?=[ #])|\d+\.(?=[ ]))   # a heading, a quotation or a list
    """,
    re.VERBOSE | re.MULTILINE,
)
# Links and invites are found in spite of backslashes, so these get a zero-width space.
_LINKS = re.compile(r":(?=//)|\.(?=[a-z]{2,}/\w)|@(?=everyone|here)", re.IGNORECASE)


def markdown(text: Text, now: float) -> str:
    parts = []
    for strong, spans in groupby(text.spans, lambda span: span.bold):
        run = "".join(_runs(spans, now))
        parts.append(f"**{run}**" if strong and run.strip() else run)
    return "".join(parts)


def pinged(text: Text) -> list[int]:
    return list(dict.fromkeys(filter(None, map(_user, text.spans))))


def label(text: str, limit: int) -> str:
    """For a button, a menu or a title, where Discord reads no markdown and takes no blank."""
    text = without_bidi(text).strip() or "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _runs(spans: Iterable[Span], now: float) -> Iterator[str]:
    """Neighbours are escaped together, since markup could begin in one and end in the next."""
    for kind, group in groupby(spans, _kind):
        if kind == "tag":
            yield from (_tag(span, now) for span in group)
        elif text := without_bidi("".join(span.text for span in group)):
            yield _code(text) if kind == "code" else _escaped(text)


def _kind(span: Span) -> str:
    if span.kind in ("time", "hourglass") or _user(span):
        return "tag"
    return "code" if span.kind == "code" else "plain"


def _user(span: Span) -> int | None:
    return ids.user_of(span.value) if span.kind == "mention" else None


def _tag(span: Span, now: float) -> str:
    if span.kind == "mention":
        return f"<@{_user(span)}>"
    start = round(now) if span.kind == "hourglass" else 0
    return f"<t:{start + int(span.value)}:R>"


def _code(text: str) -> str:
    text = text.replace("`", "ˋ")  # Nothing can be escaped inside code.
    return f"```\n{text}\n```" if "\n" in text else f"`{text}`"


def _escaped(text: str) -> str:
    text = _LINKS.sub("\\g<0>\u200b", text)
    return _MARKS.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
