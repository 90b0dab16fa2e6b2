"""Pawns on the road: where they stand, how they got there, and whose they are."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.drawing.canvas import Canvas
from bot.drawing.palette import Colour
from bot.games.pensum.pictures import pieces
from bot.games.pensum.pictures.colours import CHALK, INK, seat_colour
from bot.games.pensum.pictures.pieces import HEAD
from bot.games.pensum.pictures.plates import Area, Plate
from bot.games.pensum.pictures.road import Road

SMALL_TABLE = 12  # Up to this many pawns have their names and moves on the board.

# From a field's centre to the pawns' feet, by how many stand on it.
FOOT_OFFSETS = {
    1: (22j,),
    2: (-22 + 22j, 22 + 22j),
    3: (-23 + 24j, 23 + 24j, -12j),
    4: (-23 + 24j, 23 + 24j, -23 - 16j, 23 - 16j),
}
LANES = (24, -24)  # Footprints keep to the road's edges, clear of the fields' numbers.


@dataclass(frozen=True)
class Pawn:
    """A seat's place on the track, and its last move."""

    name: str
    colour: int  # The seat's number.
    field: int  # May be past the finish.
    came_from: int
    grade: int | None = None  # The last topic's.
    computer: bool = False

    @property
    def move(self) -> str:
        moved = self.field != self.came_from
        return f"{self.came_from} › {self.field}" if moved else str(self.field)


class DrawnPawn(NamedTuple):
    """Where a pawn was drawn."""

    foot: complex
    pawn: Pawn | None  # None for the one that counts those who did not fit.

    @property
    def area(self) -> Area:
        return Area(self.foot - 28j, 44, 62)


def draw_moves(canvas: Canvas, road: Road, pawns: Sequence[Pawn], exams: Collection[int]) -> None:
    """Dot each pawn's last move along the road. Moves that share a lane alternate their dots."""
    moves = [(pawn, min(pawn.field, road.finish)) for pawn in pawns if pawn.field != pawn.came_from]
    per_field = round(road.step / 17)
    lanes: list[dict[int, list[Colour]]] = [defaultdict(list) for _ in LANES]
    origins = {}
    for pawn, end in moves:
        low, high = sorted((pawn.came_from * per_field, end * per_field))
        steps = range(max(low, per_field * 2 // 3), min(high, road.finish * per_field - 3) + 1)
        lane = min((0, 1), key=lambda each: sum(len(lanes[each].get(step, ())) for step in steps))
        for step in steps:
            lanes[lane][step].append(seat_colour(pawn.colour))
        if 0 < pawn.came_from < road.finish and pawn.came_from not in exams:
            origin = pawn.came_from * per_field
            while (lane, origin) in origins:
                origin += 1
            origins[lane, origin] = seat_colour(pawn.colour)
    for aside, colours_at in zip(LANES, lanes, strict=True):
        for step, colours in colours_at.items():
            if round(step / per_field) not in exams:
                dot = pieces.footprint(colours[step % len(colours)], 6)
                canvas.stamp(dot, road.at(step / per_field, aside))
    for (lane, step), colour in origins.items():
        canvas.stamp(pieces.footprint(colour, 10), road.at(step / per_field, LANES[lane]))


def draw_pawns(canvas: Canvas, road: Road, pawns: Mapping[str, Pawn]) -> list[DrawnPawn]:
    """Draw `pawns`, given by their initials, on their fields. A crowded field shows a count."""
    fields = defaultdict(list)
    for initials, pawn in pawns.items():
        fields[min(pawn.field, road.finish)].append(initials)

    labelled_feet: list[tuple[complex, str]] = []
    for field, here in fields.items():
        hemmed_in = len(pawns) > SMALL_TABLE and (field - 1 in fields or field + 1 in fields)
        room = 2 if hemmed_in else 4
        shown = here if len(here) <= room else [*here[: room - 1], f"+{len(here) - room + 1}"]
        feet = (road.centre(field) + offset for offset in FOOT_OFFSETS[len(shown)])
        labelled_feet += zip(feet, shown, strict=True)

    for foot, label in sorted(labelled_feet, key=lambda each: each[0].imag):
        if owner := pawns.get(label):
            colour = seat_colour(owner.colour)
            canvas.stamp(pieces.pawn(colour, owner.computer), foot)
        else:
            colour = CHALK
            canvas.stamp(pieces.crowd(), foot)
        canvas.write(foot + HEAD, label, 22, INK, colour, width=40)
    return [DrawnPawn(foot, pawns.get(label)) for foot, label in labelled_feet]


def draw_names(canvas: Canvas, drawn: Sequence[DrawnPawn], taken: list[Area]) -> None:
    """Put a name beside each pawn that has room for it. The register names them all."""
    for each in drawn:
        if each.pawn:
            plate = Plate.of(each.pawn.name)
            if place := plate.first_free(_places(each.foot + HEAD, plate.width), taken):
                taken.append(plate.draw(canvas, place, INK, seat_colour(each.pawn.colour)))


def _places(head: complex, width: int) -> Iterator[complex]:
    """Yield the places for a plate that touch a pawn, best first."""
    lean, beside = width / 2 - 20, width / 2 + 23
    yield from (head + shift - 39j for shift in (0, -lean, lean))
    yield from (head + shift - 8j for shift in (-beside, beside))
    yield from (head + shift + 60j for shift in (0, -lean, lean))
    yield from (head + shift + 26j for shift in (-beside, beside))
