"""Which words exist, from the word list that simplemma ships."""

from collections.abc import Mapping
from functools import cache


def has_dictionary(lang: str) -> bool:
    # The Danish and Dutch lists would take six times the memory of the English one.
    return lang == "en"


@cache
def _lemmas(lang: str) -> Mapping[str, str]:
    if not has_dictionary(lang):
        return {}
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(lang)


def is_common_word(word: str, lang: str) -> bool:
    return word in _lemmas(lang)


def is_proper_name(word: str, lang: str) -> bool:
    return word.capitalize() in _lemmas(lang)
