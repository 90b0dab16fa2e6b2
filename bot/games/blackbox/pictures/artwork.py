"""The empty board and the sprites that go on it, each drawn once and cached."""

from functools import cache, lru_cache

from PIL import Image

from bot.drawing.canvas import Canvas
from bot.drawing.palette import Colour
from bot.drawing.sketch import Sketch, Sprite, arc, backdrop, polar, sprite, star
from bot.games.blackbox.pictures.colours import (
    AMBER,
    BLACK,
    CASE,
    CELL,
    FAINT,
    GOLD,
    NIGHT,
    PALETTE,
    RIGHT,
    TAB,
    WHITE,
    WRONG,
)
from bot.games.blackbox.pictures.geometry import HEADER, Geometry, Tab

ATOM_RADIUS = 25
NAME_SIZE = 22  # The size of a cell's name.


@cache
def empty_box(geometry: Geometry) -> Image.Image:
    """The board with its cells and ports, and no ray yet."""
    width, height = geometry.size

    def paint(sketch: Sketch) -> None:
        sketch.box(complex(width, height) / 2, width - 6, height - 6, CASE, radius=14)
        _emblem(sketch, complex(46, HEADER / 2 + 4))
        _tray(sketch, geometry)
        tile = geometry.tile(7)
        for centre in geometry.cells.values():
            sketch.polygon((centre + corner for corner in tile), CELL, grow=5)
        for port in geometry.ports.values():
            sketch.disc(port.marker_centre(), 4, CELL)

    canvas = Canvas(PALETTE, backdrop(PALETTE, geometry.size, TAB, paint))
    for name, centre in geometry.cells.items():
        canvas.write(centre, name, NAME_SIZE, FAINT, CELL)
    for number, port in geometry.ports.items():
        canvas.stamp(port_tab(port.tab, TAB), port.mouth)
        canvas.stamp(arrow(port.tab.heading), port.mouth)
        canvas.write(
            port.mouth + port.tab.number_offset, str(number), port.tab.font_size, WHITE, TAB
        )
    return canvas.image


@lru_cache(maxsize=256)
def port_tab(tab: Tab, colour: Colour) -> Sprite:
    """The tab that carries a port's number."""
    half = tab.width / 2 - 1
    side = tab.outward * -1j * half
    # The foot lies along the cell's side, which on the hexagon is askew to the tab.
    foot = tab.heading * 1j * half / abs((tab.heading / tab.outward).real)
    base, head = tab.heading * -3, tab.number_offset

    def paint(sketch: Sketch) -> None:
        sketch.polygon((base + foot, head + side, head - side, base - foot), colour, grow=1)
        sketch.disc(head, half + 1, colour)

    return sprite(PALETTE, 48, NIGHT, paint)


@cache
def arrow(heading: complex) -> Sprite:
    """An arrow from a port into its entry cell, in the direction that the port fires."""
    shape = (16, 3 + 7.5j, 4 + 2.2j, -12 + 2.2j, -12 - 2.2j, 4 - 2.2j, 3 - 7.5j)
    outline = [point * heading for point in shape]

    def paint(sketch: Sketch) -> None:
        sketch.polygon(outline, NIGHT, grow=2.5)
        sketch.polygon(outline, WHITE)

    return sprite(PALETTE, 26, NIGHT, paint)


@lru_cache(maxsize=32)
def marker(colour: Colour, radius: float) -> Sprite:
    """The disc that shows what became of a ray. A black one has a white rim, to be seen."""

    def paint(sketch: Sketch) -> None:
        sketch.disc(0, radius, WHITE if colour == BLACK else colour)
        if colour == BLACK:
            sketch.disc(0, radius - 2, BLACK)

    return sprite(PALETTE, 24, NIGHT, paint)


@cache
def burst(radius: float, colour: Colour) -> Sprite:
    """The burst behind the markers of a ray that stands out."""

    def paint(sketch: Sketch) -> None:
        sketch.polygon(star(0, radius + 15, radius + 6, 12), colour)
        sketch.disc(0, radius + 2.5, NIGHT)

    return sprite(PALETTE, 40, NIGHT, paint)


@lru_cache(maxsize=32)
def suggestion_arrow(tab: Tab) -> Sprite:
    """An arrow in the marker's place, for the port that a hint suggests."""

    def paint(sketch: Sketch) -> None:
        outline = (15, -2 + 17j, -2 + 6j, -20 + 6j, -20 - 6j, -2 - 6j, -2 - 17j)
        sketch.polygon((point * tab.heading for point in outline), NIGHT, grow=4)
        sketch.polygon((point * tab.heading for point in outline), GOLD, grow=1.5)

    return sprite(PALETTE, 30, NIGHT, paint)


@lru_cache(maxsize=128)
def path_segment(step: complex, colour: Colour, width: int, ground: Colour) -> Sprite:
    """A stretch of a ray's path, around its middle."""
    ends = (-step / 2, step / 2)
    return sprite(PALETTE, 44, ground, lambda sketch: sketch.line(ends, colour, width))


@cache
def lane_dot() -> Sprite:
    """One dot of the line that shows the lane of a ray yet to be fired."""

    def paint(sketch: Sketch) -> None:
        sketch.disc(0, 7.5, NIGHT)
        sketch.disc(0, 5.5, GOLD)

    return sprite(PALETTE, 10, NIGHT, paint)


@cache
def reflection_ring() -> Sprite:
    """A ring where a reflected ray turns back."""

    def paint(sketch: Sketch) -> None:
        sketch.disc(0, 13, NIGHT)
        sketch.ring(0, 11, WHITE, 5)

    return sprite(PALETTE, 16, NIGHT, paint)


@cache
def name_cover() -> Sprite:
    """A patch over a cell's name, which a path would cut in two."""
    return sprite(PALETTE, 20, CELL, lambda sketch: sketch.box(0, 32, 22, CELL))


@lru_cache(maxsize=16)
def heat_tile(geometry: Geometry, colour: Colour) -> Sprite:
    """A cell in one colour of the heat map."""
    return sprite(PALETTE, 48, NIGHT, lambda sketch: sketch.polygon(geometry.tile(7), colour, 5))


@lru_cache(maxsize=2)
def proved_frame(geometry: Geometry) -> Sprite:
    """A green frame around a cell that a hint settles."""
    corners = geometry.tile(3)

    def paint(sketch: Sketch) -> None:
        sketch.line([*corners, corners[0]], RIGHT, 4)

    return sprite(PALETTE, 48, NIGHT, paint)


@cache
def atom() -> Sprite:
    def paint(sketch: Sketch) -> None:
        sketch.disc(0, ATOM_RADIUS + 3, NIGHT)
        sketch.disc(0, ATOM_RADIUS, AMBER)
        sketch.disc(-1.5 - 2j, ATOM_RADIUS - 3, GOLD)
        sketch.line(arc(0, ATOM_RADIUS - 7, 228, 266), WHITE, 3.5)

    return sprite(PALETTE, 34, CELL, paint)


@cache
def atom_mark() -> Sprite:
    """A ring, for a cell that is marked as an atom."""

    def paint(sketch: Sketch) -> None:
        sketch.disc(0, ATOM_RADIUS + 3, NIGHT)
        sketch.ring(0, ATOM_RADIUS + 1, GOLD, 5)

    return sprite(PALETTE, 34, CELL, paint)


@cache
def empty_mark() -> Sprite:
    """A cross, for a cell that is marked as empty."""

    def paint(sketch: Sketch) -> None:
        sketch.disc(0, ATOM_RADIUS + 2, CASE)
        _cross(sketch, -10j, 7, WHITE, 4)

    return sprite(PALETTE, 34, CELL, paint)


@cache
def found_mark() -> Sprite:
    """A ring and a tick for an atom that was guessed."""

    def paint(sketch: Sketch) -> None:
        sketch.ring(0, ATOM_RADIUS + 7, NIGHT, 8)
        sketch.ring(0, ATOM_RADIUS + 5, RIGHT, 4)
        badge = 18 - 23j
        sketch.disc(badge, 16, NIGHT)
        sketch.disc(badge, 14, RIGHT)
        sketch.line((badge - 7, badge - 2 + 6j, badge + 7 - 6j), NIGHT, 4.5)

    return sprite(PALETTE, 44, NIGHT, paint)


@cache
def misplaced_mark() -> Sprite:
    """A cross for a guess where no atom is."""

    def paint(sketch: Sketch) -> None:
        for colour, margin in ((NIGHT, 5), (WHITE, 3), (WRONG, 0)):
            _cross(sketch, 0, 19, colour, 13 + 2 * margin)
            sketch.disc(0, 18 + margin, colour)

    return sprite(PALETTE, 34, CELL, paint)


def _tray(sketch: Sketch, geometry: Geometry) -> None:
    """The dark well that holds the cells, the ports and the markers."""
    rim = [port.marker_centre() for port in geometry.ports.values()]
    if geometry.sides == 6:
        rim = [geometry.middle + polar(373, 60 * turn) for turn in range(6)]
    sketch.polygon(rim, CELL, grow=28)
    sketch.polygon(rim, NIGHT, grow=26)


def _cross(sketch: Sketch, centre: complex, reach: float, colour: Colour, width: float) -> None:
    for arm in (complex(reach, reach), complex(reach, -reach)):
        sketch.line((centre - arm, centre + arm), colour, width)


def _emblem(sketch: Sketch, centre: complex) -> None:
    """The small atom beside the title."""
    orbit = [complex(point.real, point.imag * 0.38) for point in arc(0, 26, 0, 360)]
    for tilt in (30, 90, 150):
        sketch.line((centre + point * polar(1, tilt) for point in orbit), FAINT, 2)
    sketch.disc(centre, 6, GOLD)
