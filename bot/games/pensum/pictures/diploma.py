"""The diploma that ends a game."""

import math
from dataclasses import dataclass
from functools import cache

from PIL import Image

from bot.drawing.canvas import MAX_SIDE, Canvas
from bot.drawing.fonts import Face
from bot.drawing.medals import draw_place
from bot.drawing.palette import Colour
from bot.drawing.plaintext import one_line, table
from bot.drawing.sketch import Sketch, backdrop, star
from bot.games.pensum.pictures import emblems
from bot.games.pensum.pictures.colours import (
    DIPLOMA_PALETTE,
    GOLD,
    GRAIN,
    INK,
    PAPER,
    RED,
    SLATE,
    STRIPE,
    WOOD,
)
from bot.games.pensum.pictures.pieces import draw_token
from bot.games.pensum.pictures.seats import with_initials
from engines.pensum.grades import shown

WIDTH, MARGIN, GUTTER = 960, 48, 16
TOP, FOOT = 322, 122  # Above and below the list.
ROOM = MAX_SIDE - TOP - FOOT
GRADE_WIDTH, GRADE_HEIGHT = 31, 25  # The least that a grade needs as a number.


@dataclass(frozen=True)
class Graduate:
    """One seat's row on the diploma."""

    name: str
    colour: int  # The seat's number.
    place: int
    grades: tuple[int | None, ...]  # One for each topic; None when absent.
    figure: str  # The last column, such as the field reached.
    computer: bool = False


@dataclass(frozen=True)
class DiplomaScene:
    """What the diploma shows."""

    title: str
    subtitle: str
    figure_label: str
    graduates: tuple[Graduate, ...]

    def draw(self) -> bytes:
        topics = max((len(graduate.grades) for graduate in self.graduates), default=0)
        layout = GraduateList(len(self.graduates), topics)
        canvas = Canvas(
            DIPLOMA_PALETTE, _background(), stretch_row=TOP, extra_rows=layout.rows * layout.height
        )
        middle = WIDTH / 2
        canvas.write(middle + 194j, self.title, 68, SLATE, PAPER, width=820, face=Face.SERIF)
        canvas.write(middle + 256j, self.subtitle, 30, GRAIN, PAPER, width=820)
        for column in range(layout.columns):
            right = layout.corner(column * layout.rows) + layout.width - 10 - 19j
            canvas.write(right, self.figure_label, 22, GRAIN, PAPER, width=300, align="right")

        named = with_initials(self.graduates)
        for index, (letters, graduate) in enumerate(sorted(named, key=lambda each: each[1].place)):
            layout.draw_row(canvas, index, letters, graduate)
        return canvas.png()

    def as_text(self) -> str:
        rows = [
            (
                f"{graduate.place}.",
                graduate.name + (" ■" if graduate.computer else ""),
                graduate.figure,
                *map(_shown, graduate.grades),
            )
            for graduate in sorted(self.graduates, key=lambda graduate: graduate.place)
        ]
        lines = table([("", "", self.figure_label), *rows], left=1)
        return "\n".join([one_line(self.title), one_line(self.subtitle), *lines])


class GraduateList:
    """Lays out and draws the rows. Grades are numbers where there is room, and otherwise bars."""

    def __init__(self, graduates: int, topics: int) -> None:
        self.columns = 1 if graduates <= 25 else 2
        self.rows = max(1, math.ceil(graduates / self.columns))
        self.width = (WIDTH - 2 * MARGIN + GUTTER) // self.columns - GUTTER
        self._topics = max(1, topics)
        self._grades_width = min(434, 48 * self._topics) if self.columns == 1 else 120
        self._lines = math.ceil(self._topics / (self._grades_width // GRADE_WIDTH))
        needed = self._lines * GRADE_HEIGHT + 6
        self.height = min(max(68, needed + 8), ROOM // self.rows)
        self._as_numbers = needed <= self.height
        self._size = 32 if self.height >= 60 else 26 if self.height >= 40 else 22
        if self.columns == 2:
            self.height, self._size = min(self.height, 38), 20
            self._as_numbers = self._lines == 1

    def corner(self, index: int) -> complex:
        column, row = divmod(index, self.rows)
        return complex(MARGIN + column * (self.width + GUTTER), TOP + row * self.height)

    def draw_row(self, canvas: Canvas, index: int, letters: str, graduate: Graduate) -> None:
        ground = PAPER if index % self.rows % 2 else STRIPE
        canvas.fill(self.corner(index), self.width, self.height, ground)
        size, left = self._size, self.corner(index) + self.height // 2 * 1j
        draw_place(canvas, left + size, graduate.place, round(size * 0.8), INK, ground, INK)
        token = round(size * 0.7) * 2
        draw_token(canvas, left + size * 2.7, token, graduate.colour, letters, graduate.computer)

        right = left + self.width - 10
        canvas.write(right, graduate.figure, size, INK, ground, width=size * 2.4, align="right")
        name, grades = left + size * 3.8, right - size * 2.6 - self._grades_width
        room = (grades - name).real - 8
        canvas.write(name, graduate.name, size, INK, ground, width=room, align="left")
        draw_grades = self._draw_numbers if self._as_numbers else self._draw_bars
        draw_grades(canvas, grades, graduate.grades, ground)

    def _draw_numbers(
        self, canvas: Canvas, left: complex, grades: tuple[int | None, ...], ground: Colour
    ) -> None:
        per_line = math.ceil(self._topics / self._lines)
        pitch = self._grades_width // per_line
        size = 26 if pitch >= 40 and self._lines == 1 and self._size > 22 else 20
        for topic, grade in enumerate(grades):
            line, place = divmod(topic, per_line)
            at = left + complex(
                (place + 0.5) * pitch, (line - (self._lines - 1) / 2) * GRADE_HEIGHT
            )
            canvas.write(at, _shown(grade), size, _ink(grade), ground)

    def _draw_bars(
        self, canvas: Canvas, left: complex, grades: tuple[int | None, ...], ground: Colour
    ) -> None:
        pitch = max(1, self._grades_width // self._topics)
        unit = (min(self.height, 44) - 8) / 15  # Grades run from -3 to 12.
        for topic, grade in enumerate(grades):
            if grade is not None:
                top, bottom = (
                    round((4.5 - max(grade, 0)) * unit),
                    round((4.5 - min(grade, 0)) * unit),
                )
                corner = left + complex(topic * pitch, top - 1)
                canvas.fill(corner, max(1, pitch * 3 // 4), bottom - top + 2, _ink(grade))


def _shown(grade: int | None) -> str:
    return "–" if grade is None else shown(grade)


def _ink(grade: int | None) -> Colour:
    return WOOD if grade is None else SLATE if grade > 0 else RED


@cache
def _background() -> Image.Image:
    height = TOP + FOOT
    middle = complex(WIDTH, height) / 2

    def paint(sketch: Sketch) -> None:
        for inset, colour in ((3, SLATE), (16, GOLD), (20, PAPER), (28, WOOD), (30, PAPER)):
            sketch.box(middle, WIDTH - 2 * inset, height - 2 * inset, colour)
        for x in (29, WIDTH - 29):
            for y in (29, height - 29):
                sketch.disc(complex(x, y), 19, SLATE)
                sketch.polygon(star(complex(x, y), 14, 5, 4), GOLD)

        crest = complex(WIDTH / 2, 100)
        emblems.laurel(sketch, crest - 8j, 56)
        emblems.mortarboard(sketch, crest - 8j, 38)
        seal = complex(WIDTH / 2, height - 84)
        for side in (-1, 1):
            for centre in (crest + 8j, seal):
                sketch.box(centre + side * 235, 270, 2, WOOD)
                sketch.polygon(star(centre + side * 100, 9, 4, 4), WOOD)
            tail = (2 * side, 22 * side - 6j, 40 * side + 36j, 27 * side + 33j, 20 * side + 45j)
            sketch.polygon((seal + point for point in tail), RED)
        sketch.polygon(star(seal, 33, 28, 18), GOLD, grow=1)
        sketch.ring(seal, 23, SLATE, 2)
        sketch.polygon(star(seal, 16, 7, 5), SLATE)

    return backdrop(DIPLOMA_PALETTE, (WIDTH, height), GOLD, paint)
