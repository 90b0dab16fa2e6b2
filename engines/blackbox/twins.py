"""Twins: layouts with the same outcome at every port, which no scientist can tell apart."""

from collections.abc import Iterable

from engines.blackbox.board import Board
from engines.blackbox.solver import Layout, Solver


def twins(board: Board, atoms: Iterable[str]) -> tuple[Layout, ...]:
    """Return every layout of as many atoms that no ray can tell from `atoms`, itself included."""
    layout = board.names(board.mask(atoms))
    return tuple(sorted(Solver(board, len(layout), board.outcomes(layout)).layouts()))


def misplaced(board: Board, secret: Iterable[str], guess: Iterable[str]) -> int:
    """Return how many atoms `guess` gets wrong, against the twin of `secret` nearest to it."""
    hidden, guessed = board.mask(secret), board.mask(guess)
    if hidden == guessed:
        return 0
    shared = max(
        (board.mask(twin) & guessed).bit_count() for twin in twins(board, board.names(hidden))
    )
    return max(hidden.bit_count(), guessed.bit_count()) - shared
