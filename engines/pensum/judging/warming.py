"""Loading the judge's tables ahead of the first answer, which would otherwise wait for them."""

from engines.pensum.judging.cldr import OUR_LANGUAGES
from engines.pensum.judging.dates import month_names
from engines.pensum.judging.dictionary import is_common_word
from engines.pensum.judging.places import atlas
from engines.pensum.judging.units import unit_names
from engines.pensum.judging.vocabulary import vocabulary


def warm_up() -> None:
    for lang in OUR_LANGUAGES:
        for table in (vocabulary, month_names, unit_names, atlas):
            table(lang)
        is_common_word("a", lang)
