"""The picture of a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import Face
from bot.drawing.medals import METALS, draw_place
from bot.drawing.palette import Colour, Palette
from bot.drawing.plaintext import one_line, table
from bot.drawing.sketch import Sketch, arc, backdrop, star

NIGHT, CASE, STRIPE = "#0e1322", "#1b2440", "#283559"
RIM, FAINT, WHITE, GOLD = "#50629a", "#a9b7dc", "#ffffff", METALS[0]
PALETTE = Palette(
    {
        CASE: (RIM, FAINT, WHITE, NIGHT, GOLD),
        STRIPE: (FAINT, WHITE, NIGHT, GOLD),
        NIGHT: (*METALS, WHITE, RIM),
    }
)

WIDTH, BANNER_HEIGHT, TOP, ROW_HEIGHT, FOOT = 840, 112, 168, 64, 20
NAMES_LEFT, RIGHT_EDGE, COLUMN_WIDTH = 112, 800, 140


@dataclass(frozen=True)
class RankingScene:
    """A leaderboard of up to eleven rows, best first: a name, then two or three short figures.

    `columns` heads every cell of a row, the name included.
    """

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    places: tuple[int, ...] = ()
    """One for each row. Left empty, the rows are numbered."""

    def _placed(self) -> list[tuple[int, tuple[str, ...]]]:
        return list(zip(self.places or range(1, len(self.rows) + 1), self.rows, strict=True))

    def draw(self) -> bytes:
        canvas = Canvas(
            PALETTE, _background(), stretch_row=TOP, extra_rows=ROW_HEIGHT * len(self.rows)
        )
        title = complex(122, BANNER_HEIGHT / 2 + 2)
        canvas.write(title, self.title, 46, WHITE, NIGHT, width=680, align="left", face=Face.SERIF)
        _write_row(canvas, TOP - 27, self.columns, 24, FAINT, CASE)
        for index, (place, row) in enumerate(self._placed()):
            top, ground = TOP + index * ROW_HEIGHT, CASE if index % 2 else STRIPE
            canvas.fill(complex(20, top), WIDTH - 40, ROW_HEIGHT, ground)
            draw_place(canvas, complex(64, top + ROW_HEIGHT / 2), place, 26, FAINT, ground, NIGHT)
            _write_row(canvas, top + ROW_HEIGHT / 2, row, 32, WHITE if place > 1 else GOLD, ground)
        return canvas.png()

    def as_text(self) -> str:
        rows = [(f"{place}.", *row) for place, row in self._placed()]
        return "\n".join([one_line(self.title), *table([("", *self.columns), *rows], left=1)])


def _write_row(
    canvas: Canvas, y: float, cells: Sequence[str], size: int, ink: Colour, ground: Colour
) -> None:
    name, *figures = cells
    right = RIGHT_EDGE
    for figure in reversed(figures):
        canvas.write(
            complex(right, y), figure, size, ink, ground, width=COLUMN_WIDTH - 10, align="right"
        )
        right -= COLUMN_WIDTH
    canvas.write(
        complex(NAMES_LEFT, y), name, size, ink, ground, width=right - NAMES_LEFT, align="left"
    )


@cache
def _background() -> Image.Image:
    height = TOP + FOOT

    def paint(sketch: Sketch) -> None:
        sketch.box(complex(WIDTH, height) / 2, WIDTH - 6, height - 6, CASE, radius=14)
        sketch.box(
            complex(WIDTH, BANNER_HEIGHT + 3) / 2, WIDTH - 6, BANNER_HEIGHT - 3, NIGHT, radius=14
        )
        sketch.box(complex(WIDTH / 2, BANNER_HEIGHT - 8), WIDTH - 6, 16, NIGHT)
        sketch.box(complex(WIDTH / 2, BANNER_HEIGHT), WIDTH - 6, 4, GOLD)
        cup = 64 + 48j
        for side in (-1, 1):
            sketch.ring(cup + side * 23 - 6j, 14, GOLD, 4)
        sketch.polygon([cup - 22 - 24j, cup + 22 - 24j, *arc(cup - 2j, 22, 0, 180)], GOLD, grow=1)
        sketch.box(cup + 26j, 8, 16, GOLD)
        sketch.box(cup + 37j, 38, 9, GOLD, radius=3)
        sketch.polygon(star(cup - 4j, 13, 5.5, 5), NIGHT)

    return backdrop(PALETTE, (WIDTH, height), RIM, paint)
