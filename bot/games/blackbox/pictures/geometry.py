"""Where each cell and port of a board lies in its picture."""

from dataclasses import dataclass
from functools import cache

from bot.drawing.sketch import polar
from engines.blackbox import BOARDS, Board

HEADER = 70  # The height of the title above the board.

# The picture's size, the distance between cells, a tab's width and the size of its number.
MEASURES = {"square": ((748, 806), 64, 38, 26), "hex": ((820, 796), 68, 31, 22)}


@dataclass(frozen=True)
class Tab:
    """The shape of a port: a numbered tab on a cell's side, pointing the way that it fires."""

    heading: complex
    outward: complex  # Square to the board's side, so that a side's tabs stand in a row.
    width: float
    depth: float  # From the cell's side to the number.
    font_size: int  # The size of the number.

    @property
    def number_offset(self) -> complex:
        """From the cell's side to the centre of the number."""
        return _to_pixel(self.outward * self.depth)


@dataclass(frozen=True)
class Port:
    """A port's place in the picture."""

    mouth: complex  # The middle of the cell's side.
    tab: Tab

    def marker_centre(self, raised: bool = False) -> complex:
        """Return where the port's marker goes: beyond its number, and further to stand out."""
        distance = self.tab.depth + self.tab.width + (10 if raised else 3)
        return self.mouth + _to_pixel(self.tab.outward * distance)


@dataclass(frozen=True, eq=False)
class Geometry:
    """The places of all cells and ports in the picture of one board."""

    board: Board
    size: tuple[int, int]
    middle: complex
    pitch: int  # The distance between the centres of two cells.
    sides: int
    cells: dict[str, complex]
    ports: dict[int, Port]

    def tile(self, inset: float) -> list[complex]:
        """Return a cell's corners around 0."""
        corner = polar(1, 180 / self.sides)
        radius = (self.pitch / 2 - inset) / corner.real
        return [radius * corner ** (2 * turn + 1) for turn in range(self.sides)]


@cache
def geometry_of(name: str) -> Geometry:
    board = BOARDS[name]
    sides = len(board.sides)
    size, pitch, tab_width, font_size = MEASURES[name]
    middle = complex(size[0] / 2, (size[1] + HEADER - 10) / 2)
    cells = {cell: _to_pixel(middle + complex(*board.centre(cell)) * pitch) for cell in board.cells}

    ports = {}
    for side in board.sides:
        headings = {port: _round_direction(complex(*board.entry(port)[1])) for port in side}
        across = -sum(set(headings.values()))
        for port, heading in headings.items():
            on_corner = sides == 6 and port == side[0]
            outward = -heading if on_corner else _round_direction(across / abs(across))
            depth = 27 if outward == -heading else 29
            mouth = cells[board.entry(port)[0]] - heading * pitch / 2
            ports[port] = Port(_to_pixel(mouth), Tab(heading, outward, tab_width, depth, font_size))
    return Geometry(board, size, middle, pitch, sides, cells, ports)


def _to_pixel(point: complex) -> complex:
    """Round a point to whole pixels. Shapes then repeat exactly, and the file is much smaller."""
    return complex(round(point.real), round(point.imag))


def _round_direction(direction: complex) -> complex:
    """Round away floating-point noise, so that equal directions share a cached sprite."""
    return _to_pixel(direction * 10_000) / 10_000
