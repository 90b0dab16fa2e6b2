"""Put dates and eras in one form, so that 27/4 reads as 27 April does."""

import re
from functools import cache

from engines.pensum.judging.lexicon import cldr

_NUMERIC = re.compile(
    r"""(?<![\d.,/-]) (?:
      (?P<iso>\d{4}) [-/.] (?P<month>\d\d?) [-/.] (?P<day>\d\d?)
    | (?P<first>\d\d?) [-/.] (?P<second>\d\d?) (?: [-/. ] (?P<year>\d{4}|\d\d) )?
    ) (?![\d/-])""",
    re.VERBOSE | re.ASCII,
)
_FULL = re.compile(r"\b(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})\b")
_BEFORE_CHRIST = re.compile(
    r"(?<![a-z])(b\.? ?c\.?(e\b)?|f\.? ?kr|f\.?v\.?t|v\.? ?chr|(before|før|voor) [ck]h?rist(us)?"
    r"|vor christus|av(ant|\.)? ?j(\.?-? ?c|[eé]sus.christ)|avanti cristo)"
    r"(?![a-z])",
    re.IGNORECASE,
)
_AFTER_CHRIST = re.compile(
    r"(?<=\d) ?(a\.?d|c\.?e|e\.? ?kr|n\.? ?chr|(efter|na|nach) [ck]h?ristus"
    r"|apr?(ès|\.)? ?j\.?-? ?c|dopo cristo)\b|\ba\.?d\.? (?=\d)",
    re.IGNORECASE,
)
_ITALIAN_ERA = re.compile(r"(?<![a-z])([ad])\.? ?c\b", re.IGNORECASE)
_MONTHS = "january february march april may june july august september october november december"


@cache
def month_names(lang: str) -> dict[str, int]:
    """Return the number of each month by its names in `lang` and in English."""
    return {"sept": 9, **cldr.months("en"), **cldr.months(lang)}


def is_full_date(text: str) -> bool:
    """Whether the text holds a date in digits with day, month and year."""
    return _FULL.search(text) is not None


def spell_eras(text: str, lang: str) -> str:
    """Rewrite each language's names for the eras as "bc" and "ad"."""
    if not any(map(str.isdigit, text)):
        return text
    if lang == "it":
        text = _ITALIAN_ERA.sub(lambda era: " bc" if era[1] in "aA" else " ad", text)
    return _BEFORE_CHRIST.sub(" bc", _AFTER_CHRIST.sub(" ad ", text))


def spell_dates(text: str, lang: str, expected_month: int = 0) -> str:
    """Name the month of each numeric date. Only English may put the month first."""

    def spell(date: re.Match[str]) -> str:
        day, month = int(date["day"] or date["first"]), int(date["month"] or date["second"])
        if not date["iso"] and (month > 12 or (lang == "en" and day == expected_month)):
            day, month = month, day
        if not 1 <= month <= 12:
            return date[0]
        return f"{day} {_MONTHS.split()[month - 1]} {date['iso'] or date['year'] or ''}"

    return _NUMERIC.sub(spell, text)
