"""Hints, in steps. They are worked out from the rays and marks alone, never from the secret."""

from dataclasses import dataclass

from engines.blackbox.deduction import Inference, deduce
from engines.blackbox.match.state import Match, Mode, Round
from engines.blackbox.solver import Layout, Solver


@dataclass(frozen=True, slots=True)
class Count:
    """How many molecules are left, and whether the marks can be right."""

    molecules: int
    """Those that fit the rays."""
    with_marks: int
    """Those of them that fit the marks too."""
    against: int | None
    """The port of a ray that contradicts the marks all by itself."""


@dataclass(frozen=True, slots=True)
class GoodRay:
    """The port whose ray would tell most."""

    port: int | None
    """`None` when no ray can tell any more."""


@dataclass(frozen=True, slots=True)
class Heat:
    """Each cell's chance of holding an atom."""

    chances: dict[str, float]


Hint = Count | GoodRay | Inference | Heat


def hint(match: Match, round: Round) -> Hint:
    """Return the hint that the scientist has just taken. Each new ray starts the steps again."""
    solver = Solver(match.board, match.terms.atoms, dict(round.rays))
    if round.hints <= 1:
        return _count(match, round, solver)
    if match.terms.mode is Mode.PUZZLE:
        return _next_inference(match, round) or Heat(solver.heat())
    return GoodRay(solver.best_ray()) if round.hints == 2 else Heat(solver.heat())


def proved(hint: Hint) -> tuple[Layout, Layout]:
    """Return the cells that `hint` proves to hold an atom, and those that it proves empty."""
    match hint:
        case Inference(_, occupied, empty):
            return occupied, empty
        case Heat(chances):
            occupied = tuple(cell for cell, chance in chances.items() if chance == 1)
            return occupied, tuple(cell for cell, chance in chances.items() if chance == 0)
    return (), ()


def _count(match: Match, round: Round, solver: Solver) -> Count:
    board, atoms = match.board, match.terms.atoms
    if len(round.atom_marks) > atoms or len(board.cells) - len(round.empty_marks) < atoms:
        return Count(solver.count(), 0, None)
    marks = {"occupied": round.atom_marks, "empty": round.empty_marks}
    with_marks = Solver(board, atoms, dict(round.rays), **marks).count()
    marked = Solver(board, atoms, None, **marks)
    clashes = (port for port, outcome in round.rays if not marked.after(port, outcome).count())
    return Count(solver.count(), with_marks, None if with_marks else next(clashes, None))


def _next_inference(match: Match, round: Round) -> Inference | None:
    """Return the next step of reasoning, which a puzzle offers in place of a ray."""
    steps = deduce(match.board, match.terms.atoms, dict(round.rays))
    return next(iter(steps[round.hints - 2 :]), None)
