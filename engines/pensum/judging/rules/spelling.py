"""Tell a misspelling of a word from another word."""

import re

from anyascii import anyascii
from rapidfuzz.distance import OSA, Indel, Levenshtein, Postfix, Prefix

from engines.pensum.judging.lexicon.dictionary import (
    is_inflection,
    is_listed_form,
    is_modifier,
    is_unknown,
)
from engines.pensum.judging.lexicon.vocabulary import vocabulary
from engines.pensum.judging.rules.sounds import consonants, sound, sounds_alike
from engines.pensum.judging.verdict import Verdict

_VOWELS = frozenset("aeiouy")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_POSITIONS = {
    key: (y, x + y / 2) for y, row in enumerate(_KEYBOARD) for x, key in enumerate(row)
}
_SIMILAR_SOUNDS = frozenset(
    map(frozenset, ("dt", "bp", "gk", "fv", "mn", "sk", "gj", "ij", "st", "uv"))
)

_OPPOSITE_STARTS = tuple(
    frozenset(group.split())
    for group in (
        "hyper hypo",
        "iper ipo",
        "micro macro mikro makro",
        "endo exo ecto ekso ekto eso meso",
        "inter intra intro extra extro ekstra ekstro",
        "in ex",
        "im ex e es",
        "im eks",
        "ab ad",
        "meth eth met et",
        "af ef",
        "pre pro post",
        "de re",
        "sub super",
        "homo hetero",
        "uni bi di tri",
        "north south east west nord syd oest vest noord zuid oost sud ost",
    )
)
_NEGATING_STARTS = ("a", "an", "un", "in", "im", "ir", "il", "non", "anti", "dis", "de", "u", "on")
# Chemistry tells its compounds apart by a letter or two: nitrate and nitrite.
_CHEMICAL = re.compile(
    r"""(?P<stem> s[ou]l[fp]h?(ur)? | nitr | (ch?|k)lor | (ph|f)os(ph|f) | brom | iod | ferr | cupr
                | ^al[kc] | (^|m)eth? | prop | but | pent | hex | hept | o[ck]t
                | la[ck]t | malt | su[ck]r )
        (?P<end> [aeiy]+[ntd] | [ao]se | ous? | ic ) (e | o | (?P<group> [ao]l | on ) e? )?$""",
    re.VERBOSE,
)
_MOST_EDITS = 4

# What each slip costs. The likelier that it is a slip and not another word, the less.
_RESPELLING = 0.08
_PLURAL = 0.3
_SWAP = 0.5
_VOWEL_LOST = 0.5
_VOWEL_CHANGED = 0.6
_CONSONANT_LOST = 0.7
_NEAR_MISS = 0.7
_OTHER_LETTER = 1.0
_FIRST_LETTER = 0.5
_RUN_OF_CHANGES = 0.4
_CHANGE_IN_SHORT_WORD = 0.2
# The cost forgiven, by the length of the word.
_ALLOWANCE = (0, 0, 0, 0.15, 0.55, 0.75, 0.95, 1.15, 1.35, 1.45, 1.55, 1.65, 1.85)
_DOUBT_MARGIN = 0.12


def compare(typed: str, key: str, lang: str) -> Verdict:
    """Judge one folded word as a spelling of another."""
    if typed.isascii() != key.isascii():
        typed, key = anyascii(typed).lower(), anyascii(key).lower()
    if typed == key:
        return Verdict.RIGHT
    if typed[:1] == key[:1] and is_listed_form(typed, key, lang):
        return Verdict.RIGHT
    if OSA.normalized_similarity(typed, key) < 0.4 or not (typed + key).isalpha():
        return Verdict.WRONG
    if sound(typed) == sound(key) and len(key) > 2:
        return Verdict.RIGHT
    if OSA.distance(sound(typed), sound(key)) > _MOST_EDITS:
        return Verdict.WRONG
    singulars = typed.removesuffix("s"), key.removesuffix("s")
    if _are_opposites(*singulars):
        return Verdict.WRONG
    if is_inflection(typed, key, lang):
        return Verdict.RIGHT
    respelling = _RESPELLING * min(OSA.distance(typed, key), 3)
    margin = max(
        _allowance(len(typed), len(key)) - _cost(typed, key),
        _allowance(*map(len, singulars)) - _cost(*singulars) - _PLURAL,
        _allowance(len(sound(typed)) + 1, len(key)) - _cost(sound(typed), sound(key)) - respelling,
    )
    if margin >= 0:
        return Verdict.RIGHT
    if len(key) > 3 and sounds_alike(typed, key, lang):
        return Verdict.RIGHT if len(typed) > 5 and is_unknown(typed, lang) else Verdict.UNSURE
    # A near miss that is no word or name gets a vote. A short one is near too many words: ying.
    length = min(len(typed), len(key))
    slips = min(OSA.distance(typed, key), OSA.distance(sound(typed), sound(key)))
    is_by_ear = length > 6 and slips == 2 and consonants(typed) == consonants(key)
    is_close = length > 4 and (margin >= -_DOUBT_MARGIN or slips == 1 or is_by_ear)
    is_doubtful = (is_close or is_keying_error(typed, key)) and is_unknown(typed, lang)
    starts_alike = typed[0] == key[0] or sound(typed)[:1] == sound(key)[:1]
    return Verdict.UNSURE if is_doubtful and starts_alike else Verdict.WRONG


def is_keying_error(typed: str, key: str) -> bool:
    """Whether one finger slipped: a letter lost, two swapped, or the next key struck."""
    if len(key) < 4 or OSA.distance(typed, key) > 1:
        return False
    changes = [pair for pair in zip(typed, key, strict=False) if pair[0] != pair[1]]
    if len(typed) != len(key):
        return len(typed) < len(key)
    return len(changes) == 2 or _are_neighbours(*changes[0])


def is_derived(one: str, other: str, lang: str) -> bool:
    """Whether the two are one stem with different suffixes: myopic and myopia."""
    suffixes = vocabulary(lang).suffixes | {""}
    shortest = 4 if is_modifier(one, lang) != is_modifier(other, lang) else 5
    if one.endswith("an") and one[:-1] == other.removesuffix("s"):
        return True  # Himalayan.
    if Indel.distance(one, other) < 2 or _are_opposites(one, other):
        return False  # One letter more makes another word: silicon, silicone.
    return any(
        one[stem:] in suffixes and other[stem:] in suffixes
        for stem in range(shortest, Prefix.similarity(one, other) + 1)
    )


def resembles(typed: str, key: str) -> bool:
    """Whether a word is near enough to be a bad spelling, given that the words round it fit."""
    if _are_opposites(typed, key):
        return False
    return consonants(typed) == consonants(key) or (
        typed[0] == key[0] and OSA.normalized_similarity(sound(typed), sound(key)) >= 0.6
    )


def _allowance(typed_length: int, key_length: int) -> float:
    # A short word gets no more room for standing against a long key: Water is not Waterloo.
    return _ALLOWANCE[min(typed_length + 1, key_length, len(_ALLOWANCE) - 1)]


def _are_opposites(one: str, other: str) -> bool:
    """Whether only a telling affix differs: hypo- and hyper-, -ate and -ite, un- and nothing."""
    if one == other:
        return False
    short, long = sorted((one, other), key=len)
    if long.endswith(short) and long.removesuffix(short) in _NEGATING_STARTS:
        return long[0] != long[1]
    shared = Postfix.similarity(one, other)
    for stem in range(max(4, len(long) - 6), shared + 1):
        if any({one[:-stem], other[:-stem]} <= starts for starts in _OPPOSITE_STARTS):
            return True
    first, second = _CHEMICAL.search(one), _CHEMICAL.search(other)
    if not (first and second):
        return False
    return sound(first["end"]) != sound(second["end"]) or first["group"] != second["group"]


def _cost(typed: str, key: str) -> float:
    """Return what the slips that turn `key` into `typed` cost together."""
    if sorted(typed) == sorted(key):
        slips = OSA.distance(typed, key)
        return slips * _SWAP + (_FIRST_LETTER if slips > 1 and typed[0] != key[0] else 0)
    cost = 0.0 if typed[:1] == key[:1] else _FIRST_LETTER
    edits = Levenshtein.editops(typed, key)
    swaps = len(edits) - OSA.distance(typed, key)
    changed = {edit.dest_pos for edit in edits if edit.tag == "replace"}
    for edit in edits:
        if edit.tag == "replace":
            cost += _cost_of_change(typed[edit.src_pos], key[edit.dest_pos], len(key) <= 5)
            cost += _RUN_OF_CHANGES * (edit.dest_pos - 1 in changed and not swaps)
        else:
            letter = typed[edit.src_pos] if edit.tag == "delete" else key[edit.dest_pos]
            cost += _VOWEL_LOST if letter in _VOWELS else _CONSONANT_LOST
    # Two letters that changed places were counted as two edits.
    return cost - swaps * _CONSONANT_LOST


def _cost_of_change(typed: str, key: str, in_short_word: bool) -> float:
    surcharge = _CHANGE_IN_SHORT_WORD * in_short_word
    if typed in _VOWELS and key in _VOWELS:
        return _VOWEL_CHANGED + surcharge
    if _are_neighbours(typed, key):
        return _NEAR_MISS
    return surcharge + (_NEAR_MISS if frozenset((typed, key)) in _SIMILAR_SOUNDS else _OTHER_LETTER)


def _are_neighbours(one: str, other: str) -> bool:
    """Whether two letters touch on the keyboard."""
    if one not in _KEY_POSITIONS or other not in _KEY_POSITIONS:
        return False
    return all(
        abs(a - b) <= 1 for a, b in zip(_KEY_POSITIONS[one], _KEY_POSITIONS[other], strict=True)
    )
