"""What a game leaves behind: its open puzzle, booklet pages, and figures for the standings."""

from collections.abc import Iterator

from bot.chat.i18n import N_, _, decimal
from bot.chat.text import Text
from bot.games.blackbox import booklet, open_puzzles
from bot.store.database import Statement
from bot.store.standings import Tallies
from bot.tables.game import Figure, Score
from bot.tables.model import Table
from engines.blackbox.match import events
from engines.blackbox.match.state import Match, Mode
from engines.game import Event

RAYS, PAR, FOUND, PUZZLES, HINTED = "rays", "par", "found", "puzzles", "hinted"
FIGURE = Figure(RAYS, N_("Rays"), lowest_first=True)


def writes(event: Event, table: Table[Match]) -> Iterator[Statement]:
    match = table.state
    assert match
    if isinstance(event, events.Ordered):
        yield open_puzzles.add(table.id, match.terms)
    elif isinstance(event, events.Ended) and match.terms.mode is Mode.PUZZLE:
        yield open_puzzles.remove(table.id)
    # A hint is noted at once, as it helps with every other copy of the page too.
    if match.terms.page and isinstance(event, events.Hinted | events.Ended):
        yield from booklet.record(table, match)


def scores(match: Match) -> Iterator[Score]:
    for round in match.rounds:
        if round.review is None or match.terms.mode is Mode.TUTORIAL:
            continue
        seat = round.scientist
        if match.hinted:
            yield Score(seat, HINTED, round.found)
            continue
        if match.terms.mode is Mode.PUZZLE:
            yield Score(seat, PUZZLES, round.found)
            continue
        yield Score(seat, FOUND, round.found)
        if round.found:  # Or a blind guess would make the best average.
            yield Score(seat, RAYS, len(round.rays))
            yield Score(seat, PAR, len(round.review.par))


def stats(tallies: Tallies) -> list[Text]:
    parts = []
    if found := tallies.get(FOUND):
        parts.append(
            _("Molecules found: *{found}* of {sought}", found=int(found.total), sought=found.count)
        )
    if RAYS in tallies:
        rays, par = decimal(tallies[RAYS].mean), decimal(tallies[PAR].mean)
        parts.append(_("Rays for each: *{rays}* (par: {par})", rays=rays, par=par))
    if solved := tallies.get(PUZZLES):
        parts.append(
            _("Puzzles solved: *{solved}* of {tried}", solved=int(solved.total), tried=solved.count)
        )
    if hinted := tallies.get(HINTED):
        found_so, sought = int(hinted.total), hinted.count
        parts.append(
            _("In games with hints: *{found}* of {sought} found", found=found_so, sought=sought)
        )
    return parts
