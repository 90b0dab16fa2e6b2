"""The two boards in the box: their cells, their ports and how atoms turn a ray on each."""

from math import sqrt

from engines.blackbox.board import AHEAD, LEFT, RIGHT, Board, Grid


def _square() -> Board:
    grid = Grid(
        compass=((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)),
        turns={0: 0, LEFT: 2, RIGHT: -2, LEFT | RIGHT: 4},  # In steps of 45°.
    )
    east, south, west, north = 0, 2, 4, 6
    columns, rows = "ABCDEFGH", "12345678"
    return Board(
        "square",
        grid,
        rows=[
            {column + row: (x, y) for x, column in enumerate(columns)} for y, row in enumerate(rows)
        ],
        sides=[
            [("A" + row, east) for row in rows],
            [(column + "8", north) for column in columns],
            [("H" + row, west) for row in reversed(rows)],
            [(column + "1", south) for column in reversed(columns)],
        ],
        atom_counts=(4, 5),
    )


def _hexagon() -> Board:
    grid = Grid(
        compass=((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)),
        turns={  # In steps of 60°.
            0: 0,
            LEFT: 1,
            RIGHT: -1,
            LEFT | AHEAD: 2,
            AHEAD | RIGHT: -2,
            LEFT | RIGHT: 3,
            LEFT | AHEAD | RIGHT: 3,
        },
        row_shift=0.5,
        row_height=sqrt(3) / 2,
    )
    rows = [
        {f"{letter}{place + 1}": (max(-4, -4 - r) + place, r) for place in range(9 - abs(r))}
        for r, letter in enumerate("ABCDEFGHI", start=-4)
    ]
    names = {point: name for row in rows for name, point in row.items()}

    # Walk the rim anticlockwise from A1. A side is its corner's middle port, then four pairs.
    sides = []
    point = rows[0]["A1"]
    for inward in (1, 0, 5, 4, 3, 2):
        side = [(names[point], inward)]
        for _ in range(4):
            side.append((names[point], grid.turn(inward, -1)))
            point = grid.step(point, inward + 1)
            side.append((names[point], inward))
        sides.append(side)
    return Board("hex", grid, rows, sides, atom_counts=(5, 6))


SQUARE = _square()
HEX = _hexagon()
BOARDS = {board.name: board for board in (SQUARE, HEX)}
