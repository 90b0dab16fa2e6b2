"""Accept a place under its other names, and refuse its lookalikes."""

from rapidfuzz.distance import OSA

from engines.pensum.judging.lexicon.cldr import home_country
from engines.pensum.judging.lexicon.dictionary import lemma
from engines.pensum.judging.lexicon.places import atlas
from engines.pensum.judging.parsing.keys import Key, read_keys
from engines.pensum.judging.parsing.question import Question
from engines.pensum.judging.parsing.word import Phrase, run_together, trimmed
from engines.pensum.judging.text import normalise


def translations(said: Phrase, key: Key, question: Question) -> list[Key]:
    """Return the other names of the key, as far as they resemble what was said."""
    names = atlas(question.lang).names(_atlas_name(key.words, question))
    typed_name = _atlas_name(said, question) if names else ""
    likeness = {
        name: OSA.normalized_similarity(typed_name, plain) + (plain in typed_name)
        for plain, name in names
        if not question.supplies(plain) and plain != run_together(key.words)
    }
    nearest = sorted(likeness, key=likeness.__getitem__, reverse=True)[:2]
    return [
        other
        for name in nearest
        if likeness[name] >= 0.75
        for other in read_keys(name, question, is_alias=key.is_alias)
    ]


def is_a_place(said: Phrase, question: Question) -> bool:
    return bool(atlas(question.lang).codes(_atlas_name(said, question)))


def is_another_place(said: Phrase, key: Key, question: Question) -> bool:
    """Whether the key is a place, and what was said is nearer to another."""
    places = atlas(question.lang)
    key_codes = places.codes(_atlas_name(key.words, question))
    if not key_codes or (name := _atlas_name(said, question)) == _atlas_name(key.words, question):
        return False
    typed_codes = places.nearest(name)
    return (
        bool(typed_codes)
        and typed_codes.isdisjoint(key_codes)
        and not is_same_nation(said, key, question)
    )


def is_same_nation(said: Phrase, key: Key, question: Question) -> bool:
    """Whether one is a country, and the other its people or its language: the French, France."""
    typed_name, key_name = (
        lemma(_atlas_name(words, question), question.lang) for words in (said, key.words)
    )
    places = atlas(question.lang)
    codes, people = places.codes, _atlas_name(said, question)
    is_people = people.startswith(key_name[:-1]) and people.endswith("s")
    is_people &= 4 < len(key_name) < len(people) < len(key_name) + 3
    if is_people and "country" in places.kinds(key_name):
        return True  # The Indians, les Portugais.
    return typed_name[:1] == key_name[:1] and any(
        home_country(language) in codes(country)
        for adjective, country in ((typed_name, key_name), (key_name, typed_name))
        for language in codes(adjective)
    )


def _atlas_name(words: Phrase, question: Question) -> str:
    """Return the words as the atlas spells them, without the stopwords round them."""
    whole = normalise(" ".join(word.raw for word in words if word.text != "and"))
    core = run_together(word for word in trimmed(words) if word.text != "and")
    places = atlas(question.lang)
    # An article is part of Le Caire, but not of la Barbade.
    is_whole = places.codes(whole) and "country" not in places.kinds(core)
    return whole if is_whole or not core else core
