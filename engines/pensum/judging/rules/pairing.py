"""Find which typed words stand for which words of the key."""

from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from engines.pensum.judging.lexicon.dictionary import is_common_word, is_first_name
from engines.pensum.judging.parsing.keys import Key
from engines.pensum.judging.parsing.question import Question
from engines.pensum.judging.parsing.word import Phrase
from engines.pensum.judging.rules import spelling
from engines.pensum.judging.rules.sounds import consonants, sounds_alike
from engines.pensum.judging.rules.word_rules import RULES
from engines.pensum.judging.verdict import Verdict

_MOST_UNPAIRED_COMBINATIONS = 30
"""With more pairs of unpaired words than this, only the exact rules are tried."""


@dataclass(frozen=True, slots=True)
class Pair:
    """A run of typed words and the run of the key's words that it stands for."""

    typed: range
    key: range
    verdict: Verdict
    by_initials: bool = False
    by_spelling: bool = False


def pair_words(typed: Phrase, key: Key, question: Question) -> list[Pair]:
    """Pair what can be paired, in any order. The result is in the order of the key."""
    pairs = _apply_rules(typed, key.words, question)
    pairs += _pair_leftovers(typed, key, pairs, question)
    return sorted(pairs, key=lambda pair: pair.key.start)


def _apply_rules(typed: Phrase, key: Phrase, question: Question) -> list[Pair]:
    """Apply the rules in their order, each to the words that are still unpaired."""
    pairs = []
    typed_used: set[int] = set()
    key_used: set[int] = set()
    for rule in RULES:
        combinations = (len(typed) - len(typed_used)) * (len(key) - len(key_used))
        if not combinations or (combinations > _MOST_UNPAIRED_COMBINATIONS and not rule.is_exact):
            break
        for typed_length, key_length in rule.lengths:
            for key_run in _free_runs(len(key), key_length, key_used):
                for typed_run in _free_runs(len(typed), typed_length, typed_used):
                    said = typed[typed_run.start : typed_run.stop]
                    wanted = key[key_run.start : key_run.stop]
                    if (verdict := rule.compare(said, wanted, question)) is not Verdict.WRONG:
                        pairs.append(
                            Pair(typed_run, key_run, verdict, rule.by_initials, rule.by_spelling)
                        )
                        typed_used.update(typed_run)
                        key_used.update(key_run)
                        break
    return pairs


def _pair_leftovers(typed: Phrase, key: Key, pairs: list[Pair], question: Question) -> list[Pair]:
    """Pair the one word left on each side if all the rest fits and they are alike: Bruce Li."""
    typed_left = [at for at, w in enumerate(typed) if not (w.is_stopword or w.is_generic)]
    typed_left = [at for at in typed_left if not any(at in pair.typed for pair in pairs)]
    key_left = [at for at in key.needed if not any(at in pair.key for pair in pairs)]
    if not (len(typed_left) == len(key_left) == 1 < len(key.needed)) or question.wants_spelling:
        return []
    (typed_at,), (key_at,) = typed_left, key_left
    said, wanted = typed[typed_at], key.words[key_at]
    if any(w.is_number or w.attached or w.is_letter or w.raw.isupper() for w in (said, wanted)):
        return []
    runs = range(typed_at, typed_at + 1), range(key_at, key_at + 1)
    if key_at == 0 and wanted.text.startswith(said.text) and is_first_name(wanted.text):
        return [Pair(*runs, Verdict.RIGHT)]  # Ed for Edmund.
    is_alike = _may_stand_for(said.text, wanted.text, key, question.lang)
    return [Pair(*runs, Verdict.UNSURE)] if is_alike else []


def _may_stand_for(said: str, wanted: str, key: Key, lang: str) -> bool:
    """Whether a leftover word is like the key's by its sound, its spelling or as a nickname."""
    if sounds_alike(said, wanted, lang):
        return True  # Spinal chord.
    if is_first_name(said) and is_first_name(wanted):
        # Paolo for Paulo and Lisa for Lise, but not Tim for Tom.
        is_near = min(len(said), len(wanted)) > 4 or said[:3] == wanted[:3]
        return is_near and consonants(said) == consonants(wanted)
    if is_common_word(said, lang) and is_common_word(wanted, lang):
        return len(key.needed) > 2 and len(said) > 3 and OSA.distance(said, wanted) == 1
    is_nickname = key.is_name and is_first_name(wanted) and said[:2] == wanted[:2]
    is_nickname &= len(said) < len(wanted) or said.startswith(wanted[:3])
    return is_nickname or spelling.resembles(said, wanted)


def _free_runs(count: int, length: int, used: set[int]) -> Iterator[range]:
    """Yield each run of `length` positions of which none is used."""
    for start in range(count - length + 1):
        if used.isdisjoint(run := range(start, start + length)):
            yield run
