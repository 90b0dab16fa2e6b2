"""A spreadsheet's numbers and dates, as the text that its author saw."""

import re
from datetime import date, datetime, time, timedelta

_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')


def spellings(value: object, number_format: str, lang: str) -> list[str]:
    """The cell as text, then other ways in which a player would write it."""
    code = _LITERALS.sub("", number_format).lower()
    if isinstance(value, bool):
        return [str(value)]
    if isinstance(value, (int, float)):
        return [_number(value, code)]
    if isinstance(value, datetime) and value.time() != time():
        return [f"{value.date()} {_clock(value.hour, value.minute, value.second)}"]
    if isinstance(value, date):
        return _date(date(value.year, value.month, value.day), code, lang)
    if isinstance(value, time):
        return [_clock(value.hour, value.minute, value.second)]
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return [_clock(*divmod(minutes, 60), seconds)]
    return [str(value)]


def _number(value: float, code: str) -> str:
    # Spreadsheets show 15 digits, which hides the noise of binary fractions.
    if "%" in code:
        return f"{value * 100:.15g}%"
    return f"{value:.15g}".zfill(len(code) if set(code) == {"0"} else 0)


def _clock(hours: int, minutes: int, seconds: int) -> str:
    return f"{hours}:{minutes:02}" + (f":{seconds:02}" if seconds else "")


def _date(day: date, code: str, lang: str) -> list[str]:
    """Typing "4 July" makes a date in this year; the format tells which parts were meant."""
    from babel.dates import format_date, format_skeleton

    shown = {part for part in "dmy" if part in code}
    if shown == {"y"}:
        return [str(day.year)]
    if shown == {"m", "y"}:
        return [format_date(day, "MMMM y", locale=lang)]
    locales = ("en_GB", "en_US") if lang == "en" else (lang,)
    if shown == {"d", "m"}:
        return [format_skeleton("MMMMd", day, locale=locale) for locale in locales]
    return [day.isoformat(), *(format_date(day, "long", locale=locale) for locale in locales)]
