"""A few small layouts that show each kind of ray. The tracer says which kind each one is."""

from dataclasses import dataclass
from enum import StrEnum

from engines.blackbox.board import AHEAD, LEFT, RIGHT, SWALLOWED, Board
from engines.blackbox.solver import Layout


class RayKind(StrEnum):
    STRAIGHT = "straight"
    ABSORBED = "absorbed"
    DEFLECTED = "deflected"  # By one atom: 90° on the square, 60° on the hexagon.
    TURNED_BACK = "turned_back"  # Between two atoms.
    KEPT_OUT = "kept_out"  # Reflected by an atom on the rim, before it gets in.
    ABSORBED_BY_PAIR = "absorbed_by_pair"  # Square: an atom ahead wins over one beside it.
    SHARP_TURN = "sharp_turn"  # Hexagon: the same two atoms turn the ray 120°.
    DETOUR = "detour"  # Meets atoms more than once.


@dataclass(frozen=True)
class Scene:
    atoms: Layout
    rays: dict[int, RayKind]  # By port, in teaching order.


_SCENES = {
    "square": (
        (("D4",), (1, 4, 5)),
        (("D3", "D5", "H7"), (4, 19)),
        (("D4", "D5", "H7"), (4, 13)),
    ),
    "hex": (
        (("E5",), (16, 10, 8)),
        (("B1", "D5", "F5"), (10, 2)),
        (("B3", "D5", "E6"), (10, 6)),
    ),
}


def lesson(board: Board) -> tuple[Scene, ...]:
    """Return scenes, simplest first, that show each of the board's kinds of ray once."""
    return tuple(
        Scene(atoms, {port: _kind(board, atoms, port) for port in ports})
        for atoms, ports in _SCENES[board.name]
    )


def _kind(board: Board, atoms: Layout, port: int) -> RayKind:
    meetings = [move for move in board.trace(board.mask(atoms), port) if move[1]]
    if len(meetings) != 1:
        return RayKind.DETOUR if meetings else RayKind.STRAIGHT
    step, sight, state = meetings[0]
    if state == SWALLOWED:
        return RayKind.ABSORBED if sight == AHEAD else RayKind.ABSORBED_BY_PAIR
    if not step.cell:
        return RayKind.KEPT_OUT
    if sight & LEFT and sight & RIGHT:
        return RayKind.TURNED_BACK
    return RayKind.SHARP_TURN if sight & AHEAD else RayKind.DEFLECTED
