import json
import math
import subprocess
import sys
from pathlib import Path

import pytest

from engines.blackbox import BOARDS, HEX, SQUARE, UnknownCell, UnknownPort

HERE = Path(__file__).parent
RECORDED = [json.loads(line) for line in (HERE / "rays.jsonl").read_text().splitlines()]


def test_every_recorded_layout_traces_exactly():
    assert len(RECORDED) == 426
    for record in RECORDED:
        outcomes = BOARDS[record["board"]].outcomes(record["atoms"])
        assert outcomes == dict(enumerate(record["rays"], start=1)), record["atoms"]


@pytest.mark.parametrize(
    ("board", "atoms", "port", "outcome", "path"),
    [
        (SQUARE, "d4", 3, 30, "A3 B3 C3 C2 C1"),
        (SQUARE, "D4 D5", 4, "A", "A4 B4 C4 D4"),
        (SQUARE, "A4", 4, "A", "A4"),
        (SQUARE, "A4", 3, "R", ""),
        (SQUARE, "C3 C5", 4, "R", "A4 B4 A4"),
        (HEX, "D5 E6", 10, 19, "E1 E2 E3 E4 E5 F4 G3 H2 I1"),
    ],
)
def test_a_path_lists_the_cells_passed_and_the_absorbing_atom(board, atoms, port, outcome, path):
    assert board.fire(atoms.split(), port) == outcome
    assert board.path(atoms.split(), port) == tuple(path.split())


@pytest.mark.parametrize("board", BOARDS.values())
def test_an_unhindered_ray_moves_one_unit_along_its_heading(board):
    for port in board.ports:
        cell, (dx, dy) = board.entry(port)
        x, y = board.centre(cell)
        assert math.hypot(dx, dy) == pytest.approx(1)
        assert board.centre(board.path([], port)[1]) == pytest.approx((x + dx, y + dy))


def test_the_middle_of_a_board_is_the_origin_and_y_points_down():
    assert HEX.centre("e5") == (0, 0)
    assert SQUARE.centre("H1") == (3.5, -3.5)


def test_sides_share_out_the_ports_in_order():
    assert SQUARE.sides == tuple(tuple(range(first, first + 8)) for first in (1, 9, 17, 25))
    assert HEX.sides == tuple(tuple(range(first, first + 9)) for first in range(1, 54, 9))


def test_a_cell_off_the_board_is_refused_by_name():
    with pytest.raises(UnknownCell) as refusal:
        HEX.fire(["E5", "a6"], 1)
    assert refusal.value.cell == "a6"


@pytest.mark.parametrize("port", [0, -1, 33, "7"])
def test_a_port_off_the_board_is_refused_by_number(port):
    with pytest.raises(UnknownPort) as refusal:
        SQUARE.fire([], port)
    assert refusal.value.port == port


def test_firing_rays_does_not_load_numpy():
    code = (
        "import sys, engines.blackbox as b; b.HEX.outcomes(['E5']); print('numpy' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=HERE.parents[1], text=True)
        == "False\n"
    )
