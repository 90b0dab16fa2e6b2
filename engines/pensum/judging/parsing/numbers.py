"""Read numbers, however they are written: 1,000, twelve, XIV, 3rd, 8 million, 42 km."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any

from text_to_num import Token, find_numbers  # type: ignore[import-untyped]

from engines.pensum.judging.lexicon import cldr
from engines.pensum.judging.lexicon.units import Unit, unit_names
from engines.pensum.judging.lexicon.vocabulary import vocabulary
from engines.pensum.judging.parsing.word import Word, run_together
from engines.pensum.judging.text import fold

_NUMBER_WORD_LANGUAGES = frozenset(("en", "da", "nl", "de", "fr", "es", "it", "pt"))
_DIGITS = re.compile(r"-?[\d.,]{0,40}\d", re.ASCII)
_LEADING_ZERO = re.compile(r"0\d\d+")  # 007 is not seven.
_ROMAN = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_ORDINAL_ENDS = frozenset(
    ("st", "nd", "rd", "th", "e", "de", "ste", "te", "ende", "er", "eme", "re", "ere", "o")
)
_PER = frozenset(("per", "pr", "pro", "par", "a", "an", "i", "al"))
_MULTIPLIERS = {
    "k": 10**3,
    **dict.fromkeys(("mio", "mill", "mln", "mn"), 10**6),
    **dict.fromkeys(("bn", "mia", "mld", "mrd"), 10**9),
    "mila": 10**3,
}


def read_numbers(words: list[Word], lang: str) -> list[Word]:
    """Give each number its value, and make one word of it with its sign, scale and unit."""
    words = [_with_value(word, lang) for word in _join_number_words(words, lang)]
    words = _join_pairs(words, partial(_join_spelled_fraction, lang=lang))
    for join in (_join_suffix, _join_year, _join_fraction, _join_sign_or_whole, _join_scale):
        words = _join_pairs(words, join)
    return _with_units(_with_regnal_numbers(words), lang)


@dataclass(slots=True)
class _Token(Token):  # type: ignore[misc]
    """A word, in the form that text_to_num reads."""

    spelling: str
    apart: bool

    def text(self) -> str:
        return self.spelling

    def nt_separated(self, previous: Token) -> bool:
        return self.apart


def _find_numbers(tokens: list[_Token], lang: str) -> list[Any]:
    return find_numbers(tokens, lang, 0) if lang in _NUMBER_WORD_LANGUAGES else []


def _join_number_words(words: list[Word], lang: str) -> list[Word]:
    """Make one word of each number that is spelled out: twenty one."""
    tokens = [_Token(_respell(word.raw.lower(), lang), word.opens_clause) for word in words]
    words = list(words)
    for found in reversed(_find_numbers(tokens, lang)):
        run = words[found.start : found.end]
        text = "".join(word.text for word in run)
        # In most languages "one" is also an article, and zeros are things to count.
        certain = (len(run) > 1 or not run[0].is_function_word) and text != "zeros"
        number = replace(run[0], text=text, values=(Fraction(str(found.value)),), is_number=certain)
        if certain:
            number = replace(number, is_function_word=False, is_stopword=False)
        if _LEADING_ZERO.fullmatch(found.text):
            number = replace(number, text=found.text, values=())
        words[found.start : found.end] = [number]
    return words


def in_digits(text: str, lang: str, keep: frozenset[str]) -> str:
    """Rewrite the number words of `lang` as digits, but for those made only of words to `keep`."""
    words = list(re.finditer(r"\w+|[^\w\s-]", text))
    tokens = [_Token(_respell(word[0].lower(), lang), apart=False) for word in words]
    for found in reversed(_find_numbers(tokens, lang)):
        run = words[found.start : found.end]
        # An article is a number only when it is the whole answer.
        is_article = len(run) == 1 < len(words) and fold(run[0][0]) in vocabulary(lang).articles
        if not is_article and not keep.issuperset(fold(word[0]) for word in run):
            text = f"{text[: run[0].start()]}{found.value:.15g}{text[run[-1].end() :]}"
    return text


def _respell(word: str, lang: str) -> str:
    """Restore the letters that a number word needs, if it was typed without them."""
    for plain, proper in vocabulary(lang).respellings.items():
        word = word.replace(plain, proper)
    return word


def _with_value(word: Word, lang: str) -> Word:
    """Give a single word its value, if it is digits, a decade, a Roman numeral or the like."""
    if word.values:
        return word
    if _LEADING_ZERO.fullmatch(word.text):
        return replace(word, is_number=True)
    if _DIGITS.fullmatch(word.text):
        return replace(word, values=_readings(word.text, lang), is_number=True)
    if word.text in (others := vocabulary(lang).numbers):
        return replace(word, values=(others[word.text],))
    if decade := _decade(word.text, lang):
        values = Fraction(1900 + decade), Fraction(decade)
        return replace(word, values=values, is_number=True, is_decade=True)
    if _ROMAN.fullmatch(word.text):
        digits = [_ROMAN_DIGITS[letter] for letter in word.text]
        value = sum(-d if d < e else d for d, e in zip(digits, [*digits[1:], 0], strict=True))
        return replace(word, values=(Fraction(value),))
    return word


def _decade(text: str, lang: str) -> int:
    """Return the tens that a decade stands for, or 0: the sixties, tresserne, Sechziger."""
    if text.endswith(("ties", "erne", "iger")):
        for tens in (text[:-3] + "y", text[:-2], text[:-3], text[:-4], text[:-5]):
            for found in _find_numbers([_Token(tens, apart=False)], lang):
                if found.value in range(20, 100, 10):
                    return int(found.value)
    return 0


def _readings(digits: str, lang: str) -> tuple[Fraction, ...]:
    """Return the values that "1,500" may have, by the language's own decimal mark first."""
    readings = []
    for point, group in (",.", ".,") if cldr.decimal_mark(lang) == "," else (".,", ",."):
        if re.fullmatch(rf"-?([1-9]\d?\d?([{group}]\d\d\d)+|\d*)([{point}]\d+)?", digits):
            readings.append(Fraction(digits.replace(group, "").replace(point, ".")))
    return tuple(readings)


def _join_pairs(words: list[Word], join: Callable[[Word, Word], Word | None]) -> list[Word]:
    """Replace each two neighbours by the one word that `join` makes of them, if it makes any."""
    joined: list[Word] = []
    for word in words:
        if joined and (both := join(joined[-1], word)):
            joined[-1] = both
        else:
            joined.append(word)
    return joined


def _joined_number(first: Word, second: Word, *values: Fraction) -> Word:
    text = first.text + second.text
    return Word(text, first.raw, first.before, first.attached, first.aside, values, is_number=True)


def _join_suffix(number: Word, end: Word) -> Word | None:
    """Join a number and its ending: 3rd, 17e, the 60s, 1960'erne."""
    if not (number.is_number and number.values and end.attached) or number.attached:
        return None
    value = number.values[0]
    if (
        end.text in ("s", "erne", "er", "ern")
        and value % 10 == 0
        and (value < 100 or value >= 1000)
    ):
        decade = _joined_number(number, end, value + 1900 if value < 100 else value, value)
        return replace(decade, is_decade=True)
    return number if end.text in _ORDINAL_ENDS else None


def _join_scale(number: Word, scale: Word) -> Word | None:
    """Join a number and its multiplier: 8 million, 20k, £50m."""
    in_digits = number.text[-1].isdigit() or any(v.denominator > 1 for v in number.values)
    if not (any(number.values) and in_digits) or number.attached or scale.before:
        return None
    factor: Fraction | int | None = _MULTIPLIERS.get(scale.text)
    if scale.text == "m" and set(number.before) & set("$£€"):
        factor = 10**6
    elif scale.is_number and scale.text.isalpha() and scale.values[0] % 100 == 0:
        factor = scale.values[0]
    return _joined_number(number, scale, *(v * factor for v in number.values)) if factor else None


def _join_year(century: Word, rest: Word) -> Word | None:
    """Join the halves of a spoken year: nineteen eighty-nine, nineteen oh five."""
    if not (century.is_number and century.text.isalpha()) or rest.opens_clause:
        return None
    if not 10 <= century.values[0] <= 20:
        return None
    if rest.text in ("o", "oh"):
        return _joined_number(century, rest, *century.values)
    if rest.is_number and rest.text.isalpha() and rest.values[0] < 100:
        return _joined_number(century, rest, century.values[0] * 100 + rest.values[0])
    return None


def _join_fraction(top: Word, bottom: Word) -> Word | None:
    """Join a fraction in digits: 3/4, but not 1989/1990."""
    in_digits = top.text.removeprefix("-").isdigit() and bottom.text.isdigit()
    if not (in_digits and top.values and bottom.values):
        return None
    if bottom.before == "/" and abs(top.values[0]) < bottom.values[0] <= 100:
        value = top.values[0] / bottom.values[0]
        return replace(top, text=f"{top.text}/{bottom.text}", values=(value,))
    return None


def _join_spelled_fraction(top: Word, bottom: Word, lang: str) -> Word | None:
    """Join a fraction in words: two fifths, tre fjerdedele, twee derde."""
    if not (top.values and top.text.isalpha()) or top.is_roman or bottom.opens_clause:
        return None
    name = re.sub("(s|dele?|(?<=e)n)$", "", bottom.text)
    parts = vocabulary(lang).denominators.get(bottom.text) or _ordinal(name, lang)
    if parts < 3 or top.values[0] not in range(1, parts):
        return None
    value = top.values[0] / parts
    return replace(_joined_number(top, bottom, value), text=f"{top.values[0]}/{parts}")


def _ordinal(text: str, lang: str) -> int:
    """Return the value of an ordinal word, or 0."""
    found = _find_numbers([_Token(text, apart=False)], lang)
    return next((int(number.value) for number in found if number.is_ordinal), 0)


def _join_sign_or_whole(first: Word, number: Word) -> Word | None:
    """Join a number to its sign, or a fraction to its whole part: minus forty, 1 1/2."""
    if number.is_number and first.text in ("minus", "negative", "min", "moins", "meno"):
        return _joined_number(first, number, *(-value for value in number.values))
    if first.is_number and first.values and "/" in number.text and not number.before:
        whole, part = first.values[0], number.values[0]
        return _joined_number(first, number, whole - part if whole < 0 else whole + part)
    return None


def _with_regnal_numbers(words: list[Word]) -> list[Word]:
    """Mark the Roman numerals that can be nothing else: Henry V, but not "I think"."""
    marked = []
    for at, word in enumerate(words):
        following = words[at + 1].text if at + 1 < len(words) else "of"
        closes_name = at > 0 and following in ("of", "af", "van", "von", "de", "di")
        if word.values and set(word.text) <= set("ivx") and (closes_name or len(word.text) > 1):
            word = replace(word, is_number=True)
        marked.append(word)
    return marked


def _with_units(words: list[Word], lang: str) -> list[Word]:
    """Give each number the unit beside it, and drop the words that name the unit."""
    units = unit_names(lang)
    measured = []
    at = 0
    while at < len(words):
        word = words[at]
        at += 1
        if word.is_number and word.values and not word.attached:
            unit, length = _leading_unit(words[at : at + 3], units)
            word = replace(word, unit=unit or units.get(word.before[-1:]))
            at += length
        measured.append(word)
    return measured


def _leading_unit(words: list[Word], units: dict[str, Unit]) -> tuple[Unit | None, int]:
    """Return the unit that the words start with, and how many of them name it."""
    if not words or words[0].opens_clause:
        return None, 0
    for end, last in enumerate(words[1:], 2):
        is_per = "/" in last.before if end == 2 else words[1].text in _PER
        length, time = units.get(words[0].text), units.get(last.text)
        if is_per and length and time and (speed := length.per(time)):
            return speed, end
    for end in range(len(words), 0, -1):
        if unit := units.get(run_together(words[:end])):
            return unit, end
    return None, 0
