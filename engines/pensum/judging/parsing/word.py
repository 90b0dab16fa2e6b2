"""One word of an answer, with what is known about it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from engines.pensum.judging.lexicon.units import Unit


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or a number with its sign, scale and unit."""

    text: str
    """Without case or accents."""
    raw: str
    before: str = ""
    """The punctuation since the previous word."""
    attached: bool = False
    """Whether it touches the previous word, as in H2O."""
    aside: bool = False
    """Whether it stands in brackets, or only says where the answer lies."""
    values: tuple[Fraction, ...] = ()
    """The numbers it can be read as, the likeliest first."""
    is_number: bool = False
    """Whether it must be read as one: "12" must, and "mix" need not."""
    is_decade: bool = False
    """Whether it is written as "the 60s" or "the sixties" are."""
    unit: Unit | None = None
    month: int = 0
    is_function_word: bool = False
    """Whether it is an article, a preposition or an "and", which either side may leave out."""
    is_stopword: bool = False
    """Whether it is a function word, or a filler such as "hmm"."""
    is_generic: bool = False
    """Whether it is a title, or says only what kind of thing the answer is."""

    @property
    def is_capitalised(self) -> bool:
        return self.raw[0].isupper()

    @property
    def is_letter(self) -> bool:
        return len(self.text) == 1 and self.text.isalpha()

    @property
    def is_year(self) -> bool:
        return self.is_number and self.text.isdigit() and len(self.text) == 4

    @property
    def is_roman(self) -> bool:
        return bool(self.values) and set(self.text) <= set("ivxlcdm")

    @property
    def opens_clause(self) -> bool:
        """Whether the punctuation before it starts a new clause."""
        return any(mark in self.before for mark in ",;:()?!/\n")


Phrase = tuple[Word, ...]


def run_together(words: Iterable[Word]) -> str:
    """Return the plain words with no spaces, which is how the dictionaries hold a term."""
    return "".join(word.text for word in words)


def trimmed(words: Phrase) -> Phrase:
    """Return the words without the stopwords at either end."""
    core = [at for at, word in enumerate(words) if not word.is_stopword]
    return words[core[0] : core[-1] + 1] if core else ()
