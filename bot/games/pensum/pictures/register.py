"""The list under the board: every pawn's name, its last grade in red, and its field."""

import math
from collections.abc import Mapping
from functools import lru_cache

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import SMALLEST_SIZE
from bot.drawing.sketch import Sketch, Sprite, sprite
from bot.games.pensum.pictures.colours import INK, PAPER, RED, STRIPE, TRACK_PALETTE
from bot.games.pensum.pictures.pawns import Pawn
from bot.games.pensum.pictures.pieces import draw_token, token_width
from bot.games.pensum.pictures.road import WIDTH
from engines.pensum.grades import shown

MARGIN = 6


class Register:
    """The list of pawns under the board, laid out for their number."""

    def __init__(self, pawns: Mapping[str, Pawn], room: int) -> None:
        """List `pawns`, by their initials, in as few columns as fit a height of `room`."""
        self._pawns = pawns
        self._columns = 2 if len(pawns) <= 14 else 3 if len(pawns) <= 30 else 4
        self._rows = max(1, math.ceil(len(pawns) / self._columns))
        self._row = min({2: 50, 3: 36, 4: 30}[self._columns], room // self._rows)
        self._size = {2: 28, 3: 22, 4: 18}[self._columns]
        self.height = self._rows * self._row

    def draw(self, canvas: Canvas, top: int) -> None:
        width = (WIDTH - 2 * MARGIN) // self._columns
        gutter = 8 if self._columns == 4 else 16
        for index, (initials, pawn) in enumerate(self._pawns.items()):
            column, row = divmod(index, self._rows)
            left = complex(MARGIN + column * width + gutter, top + (row + 0.5) * self._row)
            if row:
                canvas.fill(left - (self._row / 2 + 1) * 1j, width - 2 * gutter, 2, STRIPE)
            self._draw_line(canvas, left, width - 2 * gutter, initials, pawn)

    def _draw_line(
        self, canvas: Canvas, left: complex, width: int, initials: str, pawn: Pawn
    ) -> None:
        size, token = self._size, self._row * 9 // 10 // 2 * 2
        indent = token_width(token) + size // 3
        draw_token(
            canvas, left + token_width(token) / 2, token, pawn.colour, initials, pawn.computer
        )

        roomy = self._columns == 2
        move = pawn.move if roomy else str(pawn.field)
        canvas.write(left + width, move, size, INK, PAPER, align="right")
        ring = left + width - size * (4.3 if roomy else 2.2)
        if pawn.grade is not None:
            if self._columns < 4:
                canvas.stamp(_ring(round(size * 1.6), token), ring)
            canvas.write(ring, shown(pawn.grade), max(SMALLEST_SIZE, size - 2), RED, PAPER)
        room = (ring - left).real - size - indent
        canvas.write(left + indent, pawn.name, size, INK, PAPER, width=room, align="left")


@lru_cache(maxsize=8)
def _ring(width: int, height: int) -> Sprite:
    def paint(sketch: Sketch) -> None:
        sketch.box(0, width, height, RED, height / 2)
        sketch.box(0, width - 4, height - 4, PAPER, height / 2 - 2)

    return sprite(TRACK_PALETTE, width, PAPER, paint)
