"""The actions that need the solver. They are worked out apart from `apply`, which stays quick."""

from collections.abc import Callable
from functools import partial
from random import Random

from engines.blackbox import scientist
from engines.blackbox.match.actions import Assess, Deal, Seek
from engines.blackbox.match.state import Match, Mode, Phase, Round
from engines.blackbox.puzzles import puzzle
from engines.blackbox.review import review


def pending(match: Match) -> Callable[[], Deal | Seek | Assess] | None:
    """Return the work that the match is waiting for, if any."""
    for round in () if match.ending else match.rounds:
        if round.phase is Phase.REVEALED:
            return partial(_assess, match, round)
        if round.phase is Phase.SEEKING and not match.terms.is_person(round.scientist):
            return partial(_seek, match, round)
        if round.phase is Phase.HIDING and match.terms.mode is Mode.PUZZLE:
            return partial(_deal, match)
    return None


def _assess(match: Match, round: Round) -> Assess:
    ports = [port for port, _ in round.rays]
    return Assess(round.index, review(match.board, round.secret, ports, round.guess))


def _seek(match: Match, round: Round) -> Seek:
    search = scientist.seek(
        match.board,
        match.terms.atoms,
        partial(match.board.fire, round.secret),
        match.terms.strength,
        Random(f"{match.seed}/seek/{round.index}"),
    )
    return Seek(round.index, tuple(search.rays), search.guess)


def _deal(match: Match) -> Deal:
    made = puzzle(match.board, match.terms.number)
    return Deal(made.solution, tuple(made.rays.items()))
