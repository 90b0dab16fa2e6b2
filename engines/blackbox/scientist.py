"""The computer as scientist. It is given a way to fire rays, and never the secret."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random

from engines.blackbox.board import Board, Outcome
from engines.blackbox.solver import Layout, Solver
from engines.game import Strength

EASY_GUESSES_AT = 12  # Layouts left.
MEDIUM_WEIGHS = 2  # Ports a turn.


@dataclass(frozen=True)
class Search:
    rays: dict[int, Outcome]  # In the order fired.
    guess: Layout


def seek(
    board: Board, atoms: int, fire: Callable[[int], Outcome], strength: Strength, rng: Random
) -> Search:
    """Play one round as the scientist."""
    choose = _CHOOSERS[strength]
    solver = Solver(board, atoms)
    rays: dict[int, Outcome] = {}
    while port := choose(solver, rng):
        rays[port] = fire(port)
        solver = solver.after(port, rays[port])
    return Search(rays, solver.sample(rng))


def par(board: Board, secret: Iterable[str]) -> dict[int, Outcome]:
    """Return the rays that the hard scientist fires at `secret`, in order."""
    layout = board.names(board.mask(secret))
    return seek(board, len(layout), partial(board.fire, layout), Strength.HARD, Random(0)).rays


def _easy(solver: Solver, rng: Random) -> int | None:
    """Fire anywhere, and guess too soon."""
    if solver.count() <= EASY_GUESSES_AT or solver.certain():
        return None
    return rng.choice(solver.open_ports())


def _medium(solver: Solver, rng: Random) -> int | None:
    """Fire the better of a few ports, until certain."""
    ports = solver.open_ports()
    few = rng.sample(ports, min(MEDIUM_WEIGHS, len(ports)))
    return solver.best_ray(among=few) or solver.best_ray()


def _hard(solver: Solver, rng: Random) -> int | None:
    """Fire the best of all ports, until certain."""
    return solver.best_ray()


_CHOOSERS = {Strength.EASY: _easy, Strength.MEDIUM: _medium, Strength.HARD: _hard}
