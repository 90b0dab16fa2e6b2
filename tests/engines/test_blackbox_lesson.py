import pytest

from engines.blackbox import HEX, SQUARE
from engines.blackbox.lesson import lesson

SQUARE_RAYS = [
    ("straight", 1, 24),
    ("absorbed", 4, "A"),
    ("deflected", 5, 11),
    ("turned_back", 4, "R"),
    ("kept_out", 19, "R"),
    ("absorbed_by_pair", 4, "A"),
    ("detour", 13, 26),
]
HEX_RAYS = [
    ("straight", 16, 31),
    ("absorbed", 10, "A"),
    ("deflected", 8, 48),
    ("turned_back", 10, "R"),
    ("kept_out", 2, "R"),
    ("sharp_turn", 10, 19),
    ("detour", 6, 17),
]


@pytest.mark.parametrize(("board", "rays"), [(SQUARE, SQUARE_RAYS), (HEX, HEX_RAYS)])
def test_a_lesson_shows_each_kind_of_ray_once(board, rays):
    assert rays == [
        (kind, port, board.fire(scene.atoms, port))
        for scene in lesson(board)
        for port, kind in scene.rays.items()
    ]
