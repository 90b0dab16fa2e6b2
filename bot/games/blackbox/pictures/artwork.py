"""The box and its pieces, each drawn once."""

from functools import cache, lru_cache

from PIL import Image

from bot.drawing.canvas import Canvas
from bot.drawing.palette import Colour
from bot.drawing.sketch import Sketch, Sprite, arc, polar, scenery, sprite, star
from bot.games.blackbox.pictures.colours import (
    AMBER,
    BLACK,
    CASE,
    CELL,
    FAINT,
    GOLD,
    KEY,
    NIGHT,
    PALETTE,
    RIGHT,
    WHITE,
    WRONG,
)
from bot.games.blackbox.pictures.layout import HEADER, Key, Layout

ATOM = 25  # Radius.
NAME = 22  # The size of a cell's name.


@cache
def empty_box(layout: Layout) -> Image.Image:
    width, height = layout.size

    def artist(sketch: Sketch) -> None:
        sketch.box(complex(width, height) / 2, width - 6, height - 6, CASE, radius=14)
        _emblem(sketch, complex(46, HEADER / 2 + 4))
        _tray(sketch, layout)
        tile = layout.tile(7)
        for centre in layout.cells.values():
            sketch.polygon((centre + corner for corner in tile), CELL, swell=5)
        for port in layout.ports.values():
            sketch.disc(port.spot(), 4, CELL)

    canvas = Canvas(PALETTE, scenery(PALETTE, layout.size, KEY, artist))
    for name, centre in layout.cells.items():
        canvas.write(centre, name, NAME, FAINT, CELL)
    for number, port in layout.ports.items():
        canvas.stamp(tab(port.key, KEY), port.mouth)
        canvas.stamp(arrow(port.key.heading), port.mouth)
        canvas.write(port.mouth + port.key.number, str(number), port.key.figures, WHITE, KEY)
    return canvas.image


@lru_cache(maxsize=256)
def tab(key: Key, colour: Colour) -> Sprite:
    half = key.width / 2 - 1
    side = key.outward * -1j * half
    # The foot lies along the cell's side, which on the hexagon is askew to the tab.
    foot = key.heading * 1j * half / abs((key.heading / key.outward).real)
    base, head = key.heading * -3, key.number

    def artist(sketch: Sketch) -> None:
        sketch.polygon((base + foot, head + side, head - side, base - foot), colour, swell=1)
        sketch.disc(head, half + 1, colour)

    return sprite(PALETTE, 48, NIGHT, artist)


@cache
def arrow(heading: complex) -> Sprite:
    """Which way a port fires."""
    outline = [point * heading for point in (13, -6 + 8j, -2, -6 - 8j)]

    def artist(sketch: Sketch) -> None:
        sketch.polygon(outline, NIGHT, swell=2.5)
        sketch.polygon(outline, WHITE)

    return sprite(PALETTE, 20, NIGHT, artist)


@lru_cache(maxsize=32)
def marker(colour: Colour, radius: float) -> Sprite:
    def artist(sketch: Sketch) -> None:
        sketch.disc(0, radius, WHITE if colour == BLACK else colour)
        if colour == BLACK:
            sketch.disc(0, radius - 2, BLACK)

    return sprite(PALETTE, 24, NIGHT, artist)


@cache
def flash(radius: float) -> Sprite:
    """The burst behind the newest ray's markers."""

    def artist(sketch: Sketch) -> None:
        sketch.polygon(star(0, radius + 15, radius + 6, 12), GOLD)
        sketch.disc(0, radius + 2.5, NIGHT)

    return sprite(PALETTE, 40, NIGHT, artist)


@lru_cache(maxsize=32)
def pointer(key: Key) -> Sprite:
    """An arrow in the marker's place, for the port that a hint suggests."""

    def artist(sketch: Sketch) -> None:
        outline = (15, -2 + 17j, -2 + 6j, -20 + 6j, -20 - 6j, -2 - 6j, -2 - 17j)
        sketch.polygon((point * -key.outward for point in outline), NIGHT, swell=4)
        sketch.polygon((point * -key.outward for point in outline), GOLD, swell=1.5)

    return sprite(PALETTE, 30, NIGHT, artist)


@lru_cache(maxsize=128)
def beam(step: complex, colour: Colour, width: int, ground: Colour) -> Sprite:
    """A stretch of a ray's path, around its middle."""
    ends = (-step / 2, step / 2)
    return sprite(PALETTE, 44, ground, lambda sketch: sketch.line(ends, colour, width))


@cache
def bounce() -> Sprite:
    """Where a reflected ray turns back."""

    def artist(sketch: Sketch) -> None:
        sketch.disc(0, 13, NIGHT)
        sketch.ring(0, 11, WHITE, 5)

    return sprite(PALETTE, 16, NIGHT, artist)


@cache
def blank() -> Sprite:
    """Covers a cell's name, which a path would cut in two."""
    return sprite(PALETTE, 20, CELL, lambda sketch: sketch.box(0, 32, 22, CELL))


@lru_cache(maxsize=16)
def glow(layout: Layout, colour: Colour) -> Sprite:
    return sprite(PALETTE, 48, NIGHT, lambda sketch: sketch.polygon(layout.tile(7), colour, 5))


@cache
def atom() -> Sprite:
    def artist(sketch: Sketch) -> None:
        sketch.disc(0, ATOM + 3, NIGHT)
        sketch.disc(0, ATOM, AMBER)
        sketch.disc(-1.5 - 2j, ATOM - 3, GOLD)
        sketch.line(arc(0, ATOM - 7, 228, 266), WHITE, 3.5)

    return sprite(PALETTE, 34, CELL, artist)


@cache
def atom_mark() -> Sprite:
    """The scientist's hunch: a ring that an atom would fit."""

    def artist(sketch: Sketch) -> None:
        sketch.disc(0, ATOM + 3, NIGHT)
        sketch.ring(0, ATOM + 1, GOLD, 5)

    return sprite(PALETTE, 34, CELL, artist)


@cache
def empty_mark() -> Sprite:
    """The scientist's hunch: a cell that is crossed off."""

    def artist(sketch: Sketch) -> None:
        sketch.disc(0, ATOM + 2, CASE)
        _cross(sketch, -10j, 7, WHITE, 4)

    return sprite(PALETTE, 34, CELL, artist)


@cache
def found() -> Sprite:
    """A ring and a tick for an atom that was guessed."""

    def artist(sketch: Sketch) -> None:
        sketch.ring(0, ATOM + 7, NIGHT, 8)
        sketch.ring(0, ATOM + 5, RIGHT, 4)
        badge = 18 - 23j
        sketch.disc(badge, 16, NIGHT)
        sketch.disc(badge, 14, RIGHT)
        sketch.line((badge - 7, badge - 2 + 6j, badge + 7 - 6j), NIGHT, 4.5)

    return sprite(PALETTE, 44, NIGHT, artist)


@cache
def misplaced() -> Sprite:
    """A cross for a guess where no atom is."""

    def artist(sketch: Sketch) -> None:
        for colour, margin in ((NIGHT, 5), (WHITE, 3), (WRONG, 0)):
            _cross(sketch, 0, 19, colour, 13 + 2 * margin)
            sketch.disc(0, 18 + margin, colour)

    return sprite(PALETTE, 34, CELL, artist)


def _tray(sketch: Sketch, layout: Layout) -> None:
    """The dark well that holds the cells, the keys and the markers."""
    rim = [port.spot() for port in layout.ports.values()]
    if layout.sides == 6:
        rim = [layout.middle + polar(373, 60 * turn) for turn in range(6)]
    sketch.polygon(rim, CELL, swell=28)
    sketch.polygon(rim, NIGHT, swell=26)


def _cross(sketch: Sketch, centre: complex, reach: float, colour: Colour, width: float) -> None:
    for arm in (complex(reach, reach), complex(reach, -reach)):
        sketch.line((centre - arm, centre + arm), colour, width)


def _emblem(sketch: Sketch, centre: complex) -> None:
    orbit = [complex(point.real, point.imag * 0.38) for point in arc(0, 26, 0, 360)]
    for tilt in (30, 90, 150):
        sketch.line((centre + point * polar(1, tilt) for point in orbit), FAINT, 2)
    sketch.disc(centre, 6, GOLD)
