"""The track, with everyone's pawn and last move."""

from dataclasses import dataclass

from bot.drawing.canvas import MAX_SIDE, Canvas
from bot.drawing.fonts import Face
from bot.drawing.plaintext import one_line, table
from bot.games.pensum.pictures.classroom import (
    classroom,
    draw_formulas,
    erase_number,
    ledge,
    register_top,
)
from bot.games.pensum.pictures.colours import BLUE, CHALK, GOLD, INK, RED, SLATE, TRACK_PALETTE
from bot.games.pensum.pictures.pawns import (
    SMALL_TABLE,
    Pawn,
    draw_moves,
    draw_names,
    draw_pawns,
)
from bot.games.pensum.pictures.plates import Area, Plate
from bot.games.pensum.pictures.register import Register
from bot.games.pensum.pictures.road import WIDTH, Road, road_to
from bot.games.pensum.pictures.seats import with_initials
from engines.pensum.grades import shown

TITLE = Area(complex(WIDTH / 2, 60), 720, 56)


@dataclass(frozen=True)
class TrackScene:
    """What the track's picture shows."""

    finish: int
    exams: tuple[tuple[int, int], ...]  # Each one's field and grade.
    pawns: tuple[Pawn, ...]
    title: str
    start_label: str
    finish_label: str
    exam_label: str

    def draw(self) -> bytes:
        road, background = road_to(self.finish), classroom(self.finish, self.exams)
        pawns = self._standings()
        register = Register(pawns, room=MAX_SIDE - background.height)
        canvas = Canvas(
            TRACK_PALETTE, background, stretch_row=register_top(road), extra_rows=register.height
        )
        canvas.write(TITLE.centre, self.title, 48, CHALK, SLATE, width=TITLE.width, face=Face.SERIF)
        small, exams = len(pawns) <= SMALL_TABLE, dict(self.exams)
        for field in {pawn.field for pawn in self.pawns}:
            erase_number(canvas, road, exams, field)
        # At a big table the footprints would run together, so only the leaders leave any.
        draw_moves(canvas, road, list(pawns.values())[: None if small else 3], exams)
        drawn = draw_pawns(canvas, road, pawns)
        floor = Area(complex(WIDTH / 2, ledge(road) + 60), WIDTH, 80)
        taken = [TITLE, floor, *(each.area for each in drawn)]
        self._draw_signs(canvas, road, taken)
        if small:
            draw_names(canvas, drawn, taken)
        draw_formulas(canvas, road, taken)
        register.draw(canvas, register_top(road))
        return canvas.png()

    def as_text(self) -> str:
        exams = ", ".join(f"{field} ({shown(grade)})" for field, grade in self.exams)
        key = (
            f"{self.start_label} 0 · | {self.exam_label} {exams}"
            f" · {self.finish_label} {self.finish}"
        )
        rows = [
            (
                pawn.name,
                self._lane(pawn),
                pawn.move,
                "" if pawn.grade is None else f"({shown(pawn.grade)})",
            )
            for pawn in self._standings().values()
        ]
        return "\n".join([one_line(self.title), *table(rows, left=0), one_line(key)])

    def _standings(self) -> dict[str, Pawn]:
        """Return the pawns by their initials, leader first."""
        named = with_initials(self.pawns)
        return dict(sorted(named, key=lambda each: (-each[1].field, -(each[1].grade or 0))))

    def _draw_signs(self, canvas: Canvas, road: Road, taken: list[Area]) -> None:
        """Label the start, the finish and the exams. This goes over the pawns, to stay readable."""
        signs = [
            (0, Plate.of(self.start_label), CHALK, BLUE),
            (self.finish, Plate.of(self.finish_label), INK, GOLD),
        ]
        for field, plate, ink, colour in signs:
            taken.append(plate.draw(canvas, plate.inside(road.centre(field) + 48j), ink, colour))

        for field, grade in self.exams:
            centre, plate = road.centre(field), Plate.of(self.exam_label, f" {shown(grade)}+")
            # On a bend the field below is a neighbour, and there is room inside the bend.
            inward = centre + (plate.width / 2 + 46) * (1 if centre.real < WIDTH / 2 else -1)
            places = (centre + 48j, inward, inward + 44j, inward - 44j, centre - 54j)
            numbers = [Area(road.centre(field + step), 40, 30) for step in (-1, 1)]
            place = plate.first_free(places, taken + numbers) or plate.first_free(places, taken)
            taken.append(plate.draw(canvas, place or plate.inside(places[0]), CHALK, RED))

    def _lane(self, pawn: Pawn) -> str:
        """Return the track in one character a field, with the pawn and its last move."""
        fields = ["·"] * (self.finish + 1)
        low, high = sorted((pawn.came_from, pawn.field))
        for field in range(low, min(high, self.finish) + 1):
            fields[field] = ">" if pawn.field > pawn.came_from else "<"
        for field, _ in self.exams:
            fields[field] = "|"
        fields[min(pawn.field, self.finish)] = "■" if pawn.computer else "●"
        return "".join(fields)
