"""Names of places, months and units, from the Unicode locale data that Babel ships."""

import pickle
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from babel import localedata

from engines.pensum.judging.text import normalise

OUR_LANGUAGES = ("en", "da", "nl")


@dataclass(frozen=True, slots=True)
class Names:
    months: dict[str, int]
    units: dict[str, str]
    decimal_mark: str


@lru_cache(maxsize=8)
def language(tag: str) -> str:
    """Return the language of a tag such as `da-DK`, or English if there is no such language."""
    code = tag.replace("_", "-").partition("-")[0].lower()
    return code if re.fullmatch("[a-z]{2,3}", code) and localedata.exists(code) else "en"


@lru_cache(maxsize=8)
def names(lang: str) -> Names:
    data = _locale(lang)
    months = data["months"].get("format", {})
    return Names(
        months={
            normalise(name): number
            for width in ("abbreviated", "wide")
            if isinstance(months.get(width), dict)
            for number, name in months[width].items()
        },
        units=dict(_units(data)),
        decimal_mark=data["number_symbols"].get("latn", {}).get("decimal", "."),
    )


def english_cities() -> Iterator[tuple[str, str]]:
    # English leaves a city's name to the zone's code, whereas Japanese has to list every zone.
    for zone in _locale("ja")["time_zones"]:
        yield f"city:{zone}", zone.rpartition("/")[2].replace("_", " ")


def _locale(lang: str) -> Any:
    # Not `localedata.load`, which would keep megabytes of each locale for good.
    return pickle.loads(Path(localedata.resolve_locale_filename(lang)).read_bytes())


def places(lang: str) -> Iterator[tuple[str, str]]:
    """Yield a code and a name for each country, time-zone city and language."""
    data = _locale(lang)
    for code, name in data["territories"].items():
        yield f"country:{code}", name
    for code, zone in data["time_zones"].items():
        if "city" in zone:
            yield f"city:{code}", zone["city"]
    for code, name in data["languages"].items():
        if len(code) == 2:
            yield f"language:{code}", name


def _units(data: Any) -> Iterator[tuple[str, str]]:
    for unit, widths in data["unit_patterns"].items():
        for width in ("long", "short"):
            for count in ("one", "other"):
                pattern = widths.get(width, {}).get(count)
                if isinstance(pattern, str):
                    yield normalise(pattern.replace("{0}", "")), unit
