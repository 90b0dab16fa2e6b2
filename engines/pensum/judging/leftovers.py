"""What is left on each side when the typed words have been paired with a key's."""

from dataclasses import dataclass

from engines.pensum.judging.alignment import Pair, align
from engines.pensum.judging.context import Context
from engines.pensum.judging.keys import Key
from engines.pensum.judging.vocabulary import ALSO_FIRST_NAMES, NAME_PARTICLES
from engines.pensum.judging.word import Phrase, Word


@dataclass(frozen=True, slots=True)
class Leftovers:
    """Each dictionary holds words by their position."""

    typed: Phrase
    key: Key
    context: Context
    pairs: list[Pair]
    """In the order of the key."""
    found: dict[int, Word]
    """The needed words of the key that were typed."""
    missing: dict[int, Word]
    """Those that were not."""
    paired: dict[int, Word]
    """The typed words that stand for a word of the key."""
    extra: dict[int, Word]
    """Those that do not, small talk aside."""

    def is_supplied(self, word: Word) -> bool:
        return self.context.supplies(word.text)


def leftovers(typed: Phrase, key: Key, others: frozenset[str], context: Context) -> Leftovers:
    """Pair `typed` with `key`. The words of the card's `others` answers may be added freely."""
    pairs = sorted(align(typed, key.words, context), key=lambda pair: pair.key.start)
    covered = {at for pair in pairs for at in pair.key}
    paired = {at: typed[at] for pair in pairs for at in pair.typed}
    free = (others - {word.text for word in key.words}) | context.vocabulary.ors
    if key.is_name:
        free |= NAME_PARTICLES

    def adds_something(at: int, word: Word) -> bool:
        is_name = key.is_name and word.text in ALSO_FIRST_NAMES and at + 1 in paired
        idle = word.text in free or (context.is_small_talk(word) and not (is_name or is_option(at)))
        return at not in paired and (word.is_number or word.attached or not idle)

    def is_option(at: int) -> bool:
        """The A of "A or B" and of "A/B" is no article."""
        if len(typed) < 2 or 0 < at < len(typed) - 1:
            return False
        inner = 1 if at == 0 else at - 1
        is_or = inner not in paired and typed[inner].text in context.vocabulary.ors
        return is_or or "/" in typed[max(at, inner)].before

    return Leftovers(
        typed,
        key,
        context,
        pairs,
        found={at: key.words[at] for at in key.needed if at in covered},
        missing={at: key.words[at] for at in key.needed if at not in covered},
        paired=paired,
        extra={at: w for at, w in enumerate(typed) if adds_something(at, w)},
    )
