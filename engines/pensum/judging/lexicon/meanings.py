"""How the meanings of two terms are related: the same, one a sort of the other, or of one kind."""

from dataclasses import dataclass
from functools import lru_cache

from engines.pensum.judging.lexicon.dictionary import Use, is_common_word, lemma, look_up, trie
from engines.pensum.judging.lexicon.places import atlas
from engines.pensum.judging.lexicon.vocabulary import vocabulary

_MAIN_SENSES = 2
_VAGUEST_KIND = 5
"""The fewest broader senses that a kind has. "Object" and "quality" have fewer."""


@dataclass(frozen=True, slots=True)
class Meaning:
    """All that is known of what a term stands for. It may be nothing."""

    senses: tuple[int, ...]
    kinds: frozenset[str]

    @property
    def is_known(self) -> bool:
        return bool(self.senses or self.kinds)

    @property
    def main(self) -> "Meaning":
        """The commonest sense alone."""
        return Meaning(self.senses[:1], self.kinds)

    @property
    def is_specific(self) -> bool:
        """Whether a sense is narrow enough to count as a kind."""
        return any(len(_all_broader(sense)) >= _VAGUEST_KIND for sense in self.senses)

    @property
    def person_senses(self) -> int:
        """How many of the senses are people."""
        person = meaning("person", "en").main
        return sum(Meaning((sense,), self.kinds).is_sort_of(person) for sense in self.senses)

    def overlaps(self, other: "Meaning") -> bool:
        """Whether the two can mean the same."""
        return not set(self.senses).isdisjoint(other.senses)

    def is_synonym(self, other: "Meaning") -> bool:
        """Whether the two usually mean the same."""
        return not set(self.senses[:_MAIN_SENSES]).isdisjoint(other.senses[:_MAIN_SENSES])

    def is_sort_of(self, other: "Meaning") -> bool:
        """Whether `other` is a broader term for it, as "fish" is for "salmon"."""
        return any(not _all_broader(sense).isdisjoint(other.senses) for sense in self.senses)

    def is_related(self, other: "Meaning") -> bool:
        """Whether one thing can go by both terms, as "salmon" and "fish"."""
        return self.overlaps(other) or self.is_sort_of(other) or other.is_sort_of(self)

    def is_rival(self, other: "Meaning") -> bool:
        """Whether they are two things of one kind, as "salmon" and "trout"."""
        shared = self.kinds & other.kinds
        if any(kind.startswith("list:") for kind in shared):
            return True
        return bool(shared or self._parents() & other._parents()) and not self.is_related(other)

    def is_akin(self, other: "Meaning") -> bool:
        """Whether they are two things of one field, as "silica" and "silicon"."""
        if not (self.senses and other.senses) or self.overlaps(other):
            return False
        own, others = (
            set().union(*map(_all_broader, m.senses[:_MAIN_SENSES])) for m in (self, other)
        )
        shared = own & others
        return Meaning(tuple(shared), frozenset()).is_specific

    def _parents(self) -> set[int]:
        parents = {parent for sense in self.senses[:_MAIN_SENSES] for parent in _broader(sense)}
        return {parent for parent in parents if len(_all_broader(parent)) >= _VAGUEST_KIND}


@lru_cache(maxsize=1024)
def meaning(term: str, lang: str) -> Meaning:
    """Look up a term, given as its plain words run together."""
    base = lemma(term, lang)
    entries = [look_up(term, lang), look_up(base, lang)]
    if term.endswith("s") and not entries[0].use & ~Use.IN_PRINT:
        entries.append(look_up(term[:-1], lang))
    if not is_common_word(term, lang) or (lang == "de" and not entries[0].senses):
        # Names are much the same everywhere. German writes them as it does its nouns.
        entries.append(look_up(term, "en"))
    lists = (
        f"list:{at}" for at, rivals in enumerate(vocabulary(lang).rivals) if {term, base} & rivals
    )
    return Meaning(
        tuple(dict.fromkeys(sense for entry in entries for sense in entry.senses)),
        frozenset(atlas(lang).kinds(term)).union(lists, *(entry.kinds for entry in entries)),
    )


def _broader(sense: int) -> list[int]:
    """Return the senses that are one step broader."""
    return [int(number) for number in trie("broader")[str(sense)][0].split()]


@lru_cache(maxsize=2048)
def _all_broader(sense: int) -> frozenset[int]:
    parents = _broader(sense)
    return frozenset(parents).union(*map(_all_broader, parents))
