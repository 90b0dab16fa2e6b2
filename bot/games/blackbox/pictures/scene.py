"""The picture of a board, and the same in monospace text."""

from dataclasses import dataclass
from itertools import pairwise

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import Face
from bot.drawing.palette import Colour
from bot.drawing.plaintext import one_line
from bot.games.blackbox.pictures import artwork
from bot.games.blackbox.pictures.artwork import NAME_SIZE
from bot.games.blackbox.pictures.colours import (
    BLACK,
    CASE,
    FAINT,
    GOLD,
    HEAT,
    NIGHT,
    PALETTE,
    WHITE,
    WRONG,
)
from bot.games.blackbox.pictures.diagram import diagram, legend
from bot.games.blackbox.pictures.geometry import HEADER, Geometry, geometry_of
from bot.games.blackbox.pictures.markers import markers
from engines.blackbox import BOARDS, REFLECTED, Outcome

PERCENT_WIDTH = 50  # Room for "100%" at the smallest size.


@dataclass(frozen=True)
class BoardScene:
    """What a board's picture shows. It holds only what its viewer may see."""

    board: str
    title: str
    rays: tuple[tuple[int, Outcome], ...] = ()  # In firing order.
    atom_marks: tuple[str, ...] = ()
    empty_marks: tuple[str, ...] = ()
    atoms: tuple[str, ...] = ()
    guess: tuple[str, ...] = ()
    paths: bool = False  # Whether to draw each ray's way through `atoms`.
    heat: tuple[tuple[str, float], ...] = ()  # Each cell's chance of an atom, 0 to 1.
    suggested: int | None = None
    newest: bool = True  # Whether the last ray stands out.
    followed: int | None = None  # The port of a ray that stands out instead of the last.
    contradicted: int | None = None  # The port of a ray that the guess or the marks do not fit.
    proved: tuple[str, ...] = ()  # The marked cells that a hint settles.

    def draw(self) -> bytes:
        geometry = geometry_of(self.board)
        canvas = Canvas(PALETTE, artwork.empty_box(geometry))
        title, room = complex(86, HEADER / 2 + 2), geometry.size[0] - 116
        canvas.write(title, self.title, 36, WHITE, CASE, width=room, align="left", face=Face.SERIF)
        if self.heat:
            self._draw_heat(canvas, geometry)
        self._draw_marks(canvas, geometry)
        # Marks cover the arrows, so these are drawn again, unless they would hide a percentage.
        if (self.atom_marks or self.empty_marks) and not self.heat:
            for port in geometry.ports.values():
                canvas.stamp(artwork.arrow(port.tab.heading), port.mouth)
        if self.paths:
            self._draw_paths(canvas, geometry)
        self._draw_markers(canvas, geometry)
        self._draw_atoms(canvas, geometry)
        return canvas.png()

    def as_text(self) -> str:
        board = BOARDS[self.board]
        passed = [board.path(self.atoms, port) for port, _ in self.rays if self.paths]
        cells = {cell: "·" for path in passed for cell in path}
        cells |= self._percentages()
        cells |= dict.fromkeys(self.empty_marks, "--")
        cells |= {cell: f"({cell})" for cell in self.atom_marks}
        cells |= {cell: cells[cell] + "+" for cell in self.proved}
        cells |= {cell: f"✗{cell}" for cell in self.guess}
        cells |= {cell: ("✓" if cell in self.guess else "@") + cell for cell in self.atoms}

        signs = {BLACK: "●", WHITE: "○"}
        ports = {
            port: each.letter or signs[each.colour] for port, each in markers(self.rays).items()
        }
        for port in self._highlighted_ports():
            ports[port] += "*"
        for port in self._ends_of(self.contradicted):
            ports[port] += "!"
        if self.suggested:
            ports[self.suggested] = "?"
        lines = [one_line(self.title), *diagram(board, cells, ports), legend(cells, ports)]
        return "\n".join(lines).rstrip()

    def _percentages(self) -> dict[str, str]:
        return {cell: percent(chance) for cell, chance in self.heat if chance}

    def _highlighted_ports(self) -> list[int]:
        last = self.rays[-1][0] if self.rays and self.newest else None
        return self._ends_of(self.followed or last)

    def _ends_of(self, port: int | None) -> list[int]:
        """Return the one or two ports of the ray that went in or came out at `port`."""
        ray = next((ray for ray in self.rays if port in ray), ())
        return [end for end in ray if isinstance(end, int)]

    def _draw_heat(self, canvas: Canvas, geometry: Geometry) -> None:
        # Colours are relative to the likeliest cell, or an early map would be all one colour.
        hottest = max(0.25, *(chance for _, chance in self.heat))
        for cell, chance in self.heat:
            if chance:
                level = round(chance / hottest * (len(HEAT) - 1))
                centre, colour = geometry.cells[cell], HEAT[level]
                ink = NIGHT if level > 2 else WHITE
                canvas.stamp(artwork.heat_tile(geometry, colour), centre)
                canvas.write(centre - 10j, cell, 18, ink, colour)
                canvas.write(
                    centre + 9j, percent(chance), NAME_SIZE, ink, colour, width=PERCENT_WIDTH
                )

    def _draw_marks(self, canvas: Canvas, geometry: Geometry) -> None:
        chances = self._percentages()
        for cell in self.empty_marks:
            canvas.stamp(artwork.empty_mark(), geometry.cells[cell])
            canvas.write(geometry.cells[cell] + 11j, chances.get(cell, cell), 18, FAINT, CASE)
        for cell in self.atom_marks:
            canvas.stamp(artwork.atom_mark(), geometry.cells[cell])
            canvas.write(
                geometry.cells[cell],
                chances.get(cell, cell),
                NAME_SIZE,
                GOLD,
                NIGHT,
                width=PERCENT_WIDTH,
            )
        for cell in self.proved:
            canvas.stamp(artwork.proved_frame(geometry), geometry.cells[cell])

    def _draw_paths(self, canvas: Canvas, geometry: Geometry) -> None:
        paths = {port: geometry.board.path(self.atoms, port) for port, _ in self.rays}
        if not self.heat:
            for cell in set().union(*paths.values()) - {*self.atom_marks, *self.empty_marks}:
                canvas.stamp(artwork.name_cover(), geometry.cells[cell])
        placed, turns = markers(self.rays), []
        for port, outcome in self.rays:
            entrance = geometry.ports[port]
            points = [entrance.mouth, *(geometry.cells[cell] for cell in paths[port])]
            if isinstance(outcome, int):
                points.append(geometry.ports[outcome].mouth)
            elif outcome == REFLECTED and paths[port]:
                points = points[: len(points) // 2 + 1]  # It goes back the way it came.
                turns.append(points[-1])
            elif outcome == REFLECTED:
                turns.append(entrance.mouth + entrance.tab.heading * 6)
            _draw_line(canvas, points, _visible_colour(placed[port].colour))
        for turn in turns:
            canvas.stamp(artwork.reflection_ring(), turn)

    def _draw_markers(self, canvas: Canvas, geometry: Geometry) -> None:
        bursts = dict.fromkeys(self._highlighted_ports(), GOLD)
        bursts |= dict.fromkeys(self._ends_of(self.contradicted), WRONG)
        for number, colour in bursts.items():
            port = geometry.ports[number]
            canvas.stamp(artwork.burst(port.tab.width / 2, colour), port.marker_centre(raised=True))
        for number, (colour, letter) in markers(self.rays).items():
            port = geometry.ports[number]
            centre = port.marker_centre(raised=number in bursts)
            _colour_tab(canvas, geometry, number, _visible_colour(colour))
            canvas.stamp(artwork.marker(colour, port.tab.width / 2), centre)
            canvas.write(centre, letter, port.tab.font_size + 4, NIGHT, colour, face=Face.SERIF)
        if self.suggested:
            port = geometry.ports[self.suggested]
            _colour_tab(canvas, geometry, self.suggested, GOLD)
            canvas.stamp(artwork.suggestion_arrow(port.tab), port.marker_centre(raised=True))
            for one, following in pairwise(geometry.board.path((), self.suggested)):
                if one in self.atoms:
                    break
                canvas.stamp(
                    artwork.lane_dot(), (geometry.cells[one] + geometry.cells[following]) / 2
                )

    def _draw_atoms(self, canvas: Canvas, geometry: Geometry) -> None:
        for cell in self.atoms:
            canvas.stamp(artwork.atom(), geometry.cells[cell])
            canvas.write(geometry.cells[cell], cell, NAME_SIZE, NIGHT, GOLD)
        for cell in self.guess:
            if cell in self.atoms:
                canvas.stamp(artwork.found_mark(), geometry.cells[cell])
            else:
                canvas.stamp(artwork.misplaced_mark(), geometry.cells[cell])
                canvas.write(geometry.cells[cell], cell, NAME_SIZE, WHITE, WRONG)


def _draw_line(canvas: Canvas, points: list[complex], colour: Colour) -> None:
    # A casing that shows which ray crosses over which, the line, and a core that hides its joints.
    for layer in ((NIGHT, 12, NIGHT), (colour, 7, NIGHT), (colour, 6, colour)):
        for start, end in pairwise(points):
            step = end - start if (end.real, end.imag) > (start.real, start.imag) else start - end
            canvas.stamp(artwork.path_segment(step, *layer), (start + end) / 2)


def _colour_tab(canvas: Canvas, geometry: Geometry, number: int, colour: Colour) -> None:
    port = geometry.ports[number]
    canvas.stamp(artwork.port_tab(port.tab, colour), port.mouth)
    canvas.stamp(artwork.arrow(port.tab.heading), port.mouth)
    canvas.write(
        port.mouth + port.tab.number_offset, str(number), port.tab.font_size, NIGHT, colour
    )


def _visible_colour(colour: Colour) -> Colour:
    """Return what stands for a marker's colour on the dark board."""
    return FAINT if colour == BLACK else colour


def percent(chance: float) -> str:
    """Return a chance in percent. Only certainty is 100%, and nothing that is possible is 0%."""
    return f"{100 if chance >= 1 else min(99, max(1, round(chance * 100)))}%"
