"""A finished round, looked back on."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engines.blackbox.board import Board, Outcome
from engines.blackbox.scientist import par
from engines.blackbox.solver import Solver
from engines.blackbox.twins import misplaced, twins


class Finding(StrEnum):
    DEDUCED = "deduced"  # Right, and the rays allowed nothing else.
    LUCKY = "lucky"  # Right, though the rays allowed other molecules.
    UNLUCKY = "unlucky"  # Wrong, though it fits every ray fired.
    MISTAKEN = "mistaken"  # Wrong, and a ray said so.


@dataclass(frozen=True)
class Review:
    layouts: int  # Before the first ray.
    left: tuple[int, ...]  # After each ray.
    certain_after: int | None  # How many rays it took to leave only the secret and its twins.
    misplaced: int
    finding: Finding
    par: dict[int, Outcome]


def review(
    board: Board, secret: Iterable[str], ports: Iterable[int], guess: Iterable[str]
) -> Review:
    """Review the round in which `ports` were fired, in that order, at `secret`."""
    secret, guess = board.names(board.mask(secret)), tuple(guess)
    rays = [(port, board.fire(secret, port)) for port in ports]
    solver = Solver(board, len(secret))
    counts = [solver.count()]
    for port, outcome in rays:
        solver = solver.after(port, outcome)
        counts.append(solver.count())

    fewest = len(twins(board, secret))
    certain_after = counts.index(fewest) if fewest in counts else None
    wrong = misplaced(board, secret, guess)
    if not wrong:
        finding = Finding.LUCKY if certain_after is None else Finding.DEDUCED
    elif all(board.fire(guess, port) == outcome for port, outcome in rays):
        finding = Finding.UNLUCKY
    else:
        finding = Finding.MISTAKEN
    return Review(counts[0], tuple(counts[1:]), certain_after, wrong, finding, par(board, secret))
