"""The message catalogue. Text is made in the current language, which `use_language` sets.

An entry marks emphasis as *this*, something to copy as `this`, and a value as {this}.
"""

import gettext
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any

from bot.chat.text import Span, Text, as_text, bold, joined
from bot.util.clock import DAY, HOUR, MINUTE

LANGUAGES = {
    "en": "English",
    "da": "Dansk",
    "nl": "Nederlands",
    "de": "Deutsch",
    "fr": "Français",
    "it": "Italiano",
}
DEFAULT = "en"
_THOUSANDS = {"en": ",", "fr": "\u202f"}
"""The thousands separator of each language that does not use a full stop."""

_language = ContextVar("language", default=DEFAULT)
_MARKS = re.compile(r"(\*|`|\{\w+\})")


def supported(tag: str | None) -> str | None:
    """Our language for a platform's tag, such as `en-GB`."""
    lang = (tag or "").partition("-")[0].lower()
    return lang if lang in LANGUAGES else None


@contextmanager
def use_language(lang: str) -> Iterator[None]:
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def _(message: str, /, **values: object) -> Text:
    return _fill(_catalogue(current_language()).gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> Text:
    return _fill(_catalogue(current_language()).ngettext(one, many, n), {"n": n, **values})


def N_(message: str) -> str:
    """Mark an entry that is declared now and translated later."""
    return message


def duration(seconds: float) -> Text:
    seconds = max(0, round(seconds))
    if seconds < 120:
        return ngettext("{n} second", "{n} seconds", seconds)
    if seconds < 119.5 * MINUTE:
        return ngettext("{n} minute", "{n} minutes", round(seconds / MINUTE))
    if seconds < 47.5 * HOUR:
        return ngettext("{n} hour", "{n} hours", round(seconds / HOUR))
    return ngettext("{n} day", "{n} days", round(seconds / DAY))


def deadline(at: float, now: float) -> Text:
    """A deadline, which reads as "in 3 hours"."""
    return Text((Span(_time_left(at - now), "time", value=str(round(at))),))


def hourglass(seconds: float) -> Text:
    """A deadline that is counted from the moment when the message is delivered."""
    return Text((Span(_time_left(seconds), "hourglass", value=str(round(seconds))),))


def decimal(number: float) -> str:
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: a number with one decimal. Put your language's decimal sign between the parts.
    return str(_("{whole}.{tenths}", whole=whole, tenths=tenths))


def with_thousands(number: int) -> str:
    return f"{number:,}".replace(",", _THOUSANDS.get(current_language(), "."))


def name_list(names: Sequence[object], limit: int = 12) -> Text:
    """Names with commas between them, cut short at a big table."""
    if len(names) <= limit:
        return joined(", ", names)
    shown = joined(", ", names[: limit - 1])
    return ngettext(
        "{names} and {n} other", "{names} and {n} others", len(names) - limit + 1, names=shown
    )


def _time_left(seconds: float) -> str:
    if round(seconds) <= 0:
        # Translators: a deadline that has come, as in "Time is up now."
        return str(_("now"))
    return str(_("in {duration}", duration=duration(seconds)))


class _Catalogue(gettext.NullTranslations):
    """One language's translations, read straight from its PO file."""

    def __init__(self, lang: str) -> None:
        from babel.messages.pofile import read_po

        super().__init__()
        with (files("data") / "locales" / f"{lang}.po").open("rb") as source:
            entries = read_po(source)
        self._plural = gettext.c2py(entries.plural_expr)
        self._texts: dict[object, Any] = {e.id: e.string for e in entries if not e.fuzzy}

    def gettext(self, message: str) -> str:
        return self._texts.get(message) or message

    def ngettext(self, one: str, many: str, n: int) -> str:
        forms = self._texts.get((one, many))
        return (forms and forms[self._plural(n)]) or super().ngettext(one, many, n)


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    return gettext.NullTranslations() if lang == DEFAULT else _Catalogue(lang)


@cache
def _parsed(entry: str) -> tuple[Span, ...]:
    """An entry's spans. A placeholder is a span whose `value` is its name."""
    spans = []
    strong = copyable = False
    for part in filter(None, _MARKS.split(entry)):
        if part == "*":
            strong = not strong
        elif part == "`":
            copyable = not copyable
        else:
            name = part[1:-1] if _MARKS.fullmatch(part) else ""
            spans.append(Span(part, "code" if copyable else "words", strong, name))
    return tuple(spans)


def _fill(entry: str, values: dict[str, object]) -> Text:
    spans: list[Span] = []
    for span in _parsed(entry):
        if span.value and span.kind == "code":
            span = Span(str(values[span.value]), "code", span.bold)
        if span.value:
            spans += (bold if span.bold else as_text)(values[span.value]).spans
        elif span.kind == "code" and spans and spans[-1].kind == "code":
            spans[-1] = Span(spans[-1].text + span.text, "code", span.bold)
        else:
            spans.append(span)
    return Text(tuple(spans))
