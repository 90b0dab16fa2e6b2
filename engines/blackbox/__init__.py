"""Black Box+: the boards and their rays, and everything that reasons about them."""

from engines.blackbox.board import ABSORBED, REFLECTED, Board, Outcome, UnknownCell, UnknownPort
from engines.blackbox.boards import BOARDS, HEX, SQUARE
from engines.blackbox.solver import Layout, NoLayout, Solver

__all__ = [
    "ABSORBED",
    "BOARDS",
    "HEX",
    "REFLECTED",
    "SQUARE",
    "Board",
    "Layout",
    "NoLayout",
    "Outcome",
    "Solver",
    "UnknownCell",
    "UnknownPort",
]
