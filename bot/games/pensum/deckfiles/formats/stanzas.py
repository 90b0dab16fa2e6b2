"""Text with a cell on each line, and equally many lines to each question."""

import re
from itertools import groupby, islice

from bot.games.pensum.deckfiles.content import asks
from bot.games.pensum.deckfiles.limits import MAX_ROWS, within
from bot.games.pensum.deckfiles.sheet import Place, Row, Sheet

_HEIGHTS = range(10, 2, -1)
"""Tallest first, since stanzas of six lines are also in step with three."""
_MARKUP = re.compile(r"[-*+•#>]+ |\(?\w[.):] ")
_SAMPLE = 600


def sheet(lines: list[str]) -> Sheet | None:
    """If the questions or the empty lines come at even steps, and nothing marks the others."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    top = [line.strip() for _number, line in filled[:_SAMPLE]]
    if 3 * sum(bool(_MARKUP.match(line)) for line in top) > len(top):
        return None
    asking = list(map(asks, top))
    # A title and a subtitle may stand above the first stanza.
    titles = 1 if any(asking[:2]) else 2
    fitting = (
        n for n in _HEIGHTS if len(filled) % n <= titles and _in_step(asking[len(filled) % n :], n)
    )
    if not (height := next(fitting, None) or _between_gaps(lines)):
        return None
    within(MAX_ROWS, len(filled) // height)
    rows = [
        Row(Place(0, filled[at][0]), [line for _number, line in filled[at : at + height]])
        for at in range(len(filled) % height, len(filled), height)
    ]
    return Sheet(rows, (), guessed=True, topics_hold=False)


def _between_gaps(lines: list[str]) -> int | None:
    """The height of the paragraphs, if all have the same, and few lines ask below their first."""
    heights = [len(list(run)) for text, run in groupby(lines, lambda s: bool(s.strip())) if text]
    if len(heights) < 3 or len(set(heights)) > 1 or heights[0] not in (2, *_HEIGHTS):
        return None
    top = list(islice(filter(str.strip, lines), _SAMPLE))
    below = [line for at, line in enumerate(top) if at % heights[0]]
    return heights[0] if 5 * sum("?" in line or asks(line) for line in below) < len(below) else None


def _in_step(asking: list[bool], height: int) -> bool:
    """Whether half of the stanzas ask on their first or second line, and hardly any on another."""
    most = max(sum(asking[line::height]) for line in range(2))
    return most >= max(2, len(asking) / height / 2, 0.95 * sum(asking))
