"""The empty board: a road across a blackboard, with a sheet of paper below for the register."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import Face
from bot.drawing.palette import Colour
from bot.drawing.sketch import Sketch, backdrop, star
from bot.games.pensum.pictures import emblems
from bot.games.pensum.pictures.colours import (
    BLUE,
    CHALK,
    DUST,
    GOLD,
    GRAIN,
    INK,
    PAPER,
    RED,
    SEATS,
    SLATE,
    TRACK_PALETTE,
    WOOD,
    YEARS,
)
from bot.games.pensum.pictures.plates import Area
from bot.games.pensum.pictures.road import BREADTH, END_RADIUS, TOP_ROW, WIDTH, Road, road_to
from engines.pensum.grades import shown

Exams = tuple[tuple[int, int], ...]

FORMULAS = ("a² + b² = c²", "E = mc²", "α β γ δ", "7 × 8 = 56", "2πr", "½ + ¼ = ¾", "NaCl", "1789")
FOOT = 14  # Below the register.


def ledge(road: Road) -> int:
    """Return the height of the blackboard's lower edge."""
    return road.bottom_row + 80


def register_top(road: Road) -> int:
    return ledge(road) + 32


@lru_cache(maxsize=3)
def classroom(finish: int, exams: Exams) -> Image.Image:
    """Return the picture of a track with its fields and exams, and no pawn."""
    road, grades = road_to(finish), dict(exams)
    size = (WIDTH, register_top(road) + FOOT)
    tints = {field: _tint(field, grades) for field in range(1, finish)}
    border = road.outline(0.2, finish - 0.2, BREADTH + 8)
    tiles = {field: road.outline(field - 0.5, field + 0.5, BREADTH) for field in tints}

    def paint(sketch: Sketch) -> None:
        _draw_blackboard(sketch, ledge(road), size[1])
        sketch.polygon((point + 5j for point in border), INK)
        sketch.polygon(border, INK)
        for field, tile in tiles.items():
            sketch.polygon(tile, tints[field])
        for tile in tiles.values():
            sketch.line((tile[0], tile[-1]), INK, 2.5)
        for field in grades:
            _rosette(sketch, road.centre(field), 46, RED)
            sketch.ring(road.centre(field), 34, CHALK, 2.5)
        start, end = road.centre(0), road.centre(finish)
        sketch.disc(start, END_RADIUS + 8, INK)
        sketch.disc(start, END_RADIUS + 4, CHALK)
        sketch.disc(start, END_RADIUS, BLUE)
        emblems.school(sketch, start - 6j)
        _rosette(sketch, end, END_RADIUS + 13, GOLD)
        emblems.mortarboard(sketch, end - 12j, 40)

    canvas = Canvas(TRACK_PALETTE, backdrop(TRACK_PALETTE, size, GRAIN, paint))
    for field, tint in tints.items():
        if field in grades:
            canvas.write(road.centre(field) - 2j, shown(grades[field]), 46, CHALK, RED, width=54)
        else:
            canvas.write(road.centre(field), str(field), 26, INK, tint)
    return canvas.image


def erase_number(canvas: Canvas, road: Road, exams: Collection[int], field: int) -> None:
    """Rub out a field's number, which would show in pieces between the pawns on it."""
    if field in exams:
        canvas.fill(road.centre(field) - 22 - 20j, 44, 38, RED)
    elif 0 < field < road.finish:
        canvas.fill(road.centre(field) - 18 - 11j, 36, 23, _tint(field, exams))


def draw_formulas(canvas: Canvas, road: Road, taken: Sequence[Area]) -> None:
    """Write decorative formulas between the rows, where there is room."""
    gaps = range(TOP_ROW + road.pitch // 2, road.bottom_row, road.pitch)
    places = [road.on_wave(complex(x, y + 2)) for y in gaps for x in (329, 631)]
    for place, formula in zip(places, FORMULAS, strict=False):
        if not any(map(Area(place, 160, 36).overlaps, taken)):
            canvas.write(place, formula, road.pitch // 5, DUST, SLATE, face=Face.SERIF)


def _tint(field: int, exams: Collection[int]) -> Colour:
    """Return a field's colour, which changes after each exam."""
    return YEARS[sum(exam < field for exam in exams) % len(YEARS)][field % 2]


def _draw_blackboard(sketch: Sketch, ledge: int, height: int) -> None:
    middle = WIDTH / 2
    sketch.box(complex(middle, height / 2), WIDTH - 6, height - 6, WOOD, radius=8)
    sketch.box(complex(middle, (ledge + 15) / 2), WIDTH - 26, ledge - 11, GRAIN, radius=8)
    sketch.box(complex(middle, (ledge + 16) / 2), WIDTH - 32, ledge - 16, SLATE, radius=6)
    sketch.box(complex(middle, ledge + 18), WIDTH, 4, GRAIN)
    sketch.box(complex(middle, (ledge + 17 + height) / 2), WIDTH - 6, height - ledge - 23, PAPER)
    for x, colour in ((560, CHALK), (618, SEATS[2]), (668, SEATS[7])):
        sketch.box(complex(x, ledge - 5), 42, 10, colour, radius=3)
    sketch.box(complex(790, ledge - 5), 84, 10, INK, radius=2)
    sketch.box(complex(790, ledge - 15), 88, 14, WOOD, radius=5)
    emblems.globe(sketch, 68 + 58j)
    emblems.flask(sketch, WIDTH - 68 + 60j)


def _rosette(sketch: Sketch, centre: complex, radius: float, colour: Colour) -> None:
    edge = star(centre, radius - 2, radius - 8, 16)
    sketch.polygon(edge, INK, grow=5)
    sketch.polygon(edge, colour, grow=1.5)
