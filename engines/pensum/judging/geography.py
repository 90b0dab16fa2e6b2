"""Accept a place under its other names, and refuse its lookalikes."""

from rapidfuzz.distance import OSA

from engines.pensum.judging.context import Context
from engines.pensum.judging.keys import Key, read_keys
from engines.pensum.judging.places import atlas
from engines.pensum.judging.text import normalise
from engines.pensum.judging.word import Phrase, spelled


def translations(said: Phrase, keys: list[Key], context: Context) -> list[Key]:
    """Return the other names of the keys, as far as they resemble what was said."""
    ours = _name(said, context)
    places = atlas(context.lang)
    names = dict(pair for key in keys for pair in places.names(_name(key.words, context)))
    return [
        key
        for plain, name in names.items()
        if (plain in ours or OSA.normalized_similarity(ours, plain) >= 0.75)
        and not context.supplies(plain)
        for key in read_keys(name, context)
    ]


def is_a_place(said: Phrase, context: Context) -> bool:
    return bool(atlas(context.lang).codes(_name(said, context)))


def is_another_place(said: Phrase, keys: list[Key], context: Context) -> bool:
    """Whether the answer is a place, and what was said is nearer to another."""
    places = atlas(context.lang)
    theirs = {code for key in keys for code in places.codes(_name(key.words, context))}
    if not theirs:
        return False
    name = _name(said, context)
    if any(name == _name(key.words, context) for key in keys):
        return False
    ours = places.nearest(name)
    return bool(ours) and ours.isdisjoint(theirs)


def _name(words: Phrase, context: Context) -> str:
    """Return the words as the atlas spells them, without the small talk round them."""
    whole = normalise(" ".join(word.raw for word in words if word.text != "and"))
    core = [at for at, word in enumerate(words) if not context.is_small_talk(word)]
    if not core or atlas(context.lang).codes(whole):
        return whole
    return spelled(word for word in words[core[0] : core[-1] + 1] if word.text != "and")
