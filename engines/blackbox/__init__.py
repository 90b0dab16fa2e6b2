"""Black Box+: the boards and their rays."""

from engines.blackbox.board import ABSORBED, REFLECTED, Board, Outcome, UnknownCell, UnknownPort
from engines.blackbox.boards import BOARDS, HEX, SQUARE

__all__ = [
    "ABSORBED",
    "BOARDS",
    "HEX",
    "REFLECTED",
    "SQUARE",
    "Board",
    "Outcome",
    "UnknownCell",
    "UnknownPort",
]
