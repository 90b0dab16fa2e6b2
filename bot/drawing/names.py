"""Players' names, and other text from outside, in characters that the fonts have."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

from bot.drawing.fonts import has_glyph

LONGEST = 160  # More than any line of a picture can show.


def legible(text: str) -> str:
    """Spell other scripts in Latin letters and drop emoji, unless they are all there is.

    >>> legible("Søren 🦊"), legible("さくら"), legible("🦊")
    ('Søren', 'sakura', 'fox')
    """
    return _legible(text[:LONGEST])


def initials(names: Iterable[str]) -> list[str]:
    """Return two characters for each name, different from all that came before.

    >>> initials(["Anna Berg", "Anna", "Anders"])
    ['AB', 'An', 'Ad']
    """
    taken: dict[str, None] = {}
    for number, name in enumerate(names, start=1):
        words = ["".join(filter(str.isalnum, word)) for word in legible(name).split()]
        words = [word for word in words if word] or ["?"]
        first = words[0][0].upper()[0]
        seconds = [word[0].upper()[0] for word in words[1:]] + list(words[0][1:].lower() or [""])
        choices = (first + second for second in [*seconds, *"23456789"])
        taken[next((choice for choice in choices if choice not in taken), f"#{number}")] = None
    return list(taken)


@lru_cache(maxsize=1024)
def _legible(text: str) -> str:
    spelt = "".join(map(_spell, unicodedata.normalize("NFC", text))).split()
    described = anyascii(text).strip(" :").partition(":")[0].replace("_", " ").split()
    return " ".join(spelt or filter(str.isprintable, described)) or ("?" if text else "")


def _spell(character: str) -> str:
    if character.isspace():
        return " "
    if has_glyph(character):
        return character
    if unicodedata.category(character)[0] == "C":
        return ""
    spelling = anyascii(character)
    is_emoji = len(spelling) > 2 and spelling[0] == spelling[-1] == ":"
    return " " if is_emoji else spelling
