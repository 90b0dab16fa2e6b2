"""Plates that carry a name or a label on the board, and finding room for them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import fit, measure
from bot.drawing.names import legible
from bot.drawing.palette import Colour
from bot.drawing.sketch import Sketch, Sprite, outlined_sprite
from bot.games.pensum.pictures.colours import INK, TRACK_PALETTE
from bot.games.pensum.pictures.road import WIDTH

HEIGHT = 32


class Area(NamedTuple):
    """A rectangle in the picture."""

    centre: complex
    width: float
    height: float

    def overlaps(self, other: "Area") -> bool:
        apart = 2 * (self.centre - other.centre)
        return (
            abs(apart.real) < self.width + other.width
            and abs(apart.imag) < self.height + other.height
        )


class Plate(NamedTuple):
    """A short text on a rounded rectangle."""

    text: str
    size: int
    width: int

    @classmethod
    def of(cls, text: str, ending: str = "") -> "Plate":
        """Return a plate for `text`, which may be cut short, and `ending`, which is not."""
        text, size = fit(legible(text), 24, 140)
        text += ending
        return cls(text, size, round(measure(text, size) / 8) * 8 + 24)

    def inside(self, place: complex) -> complex:
        """Return `place`, moved sideways if the plate would stick out of the picture."""
        half = self.width / 2 + 4
        return complex(min(max(place.real, half), WIDTH - half), place.imag)

    def first_free(self, places: Iterable[complex], taken: Sequence[Area]) -> complex | None:
        """Return the first of `places` where the plate overlaps nothing that is `taken`."""
        for place in map(self.inside, places):
            if not any(map(Area(place, self.width, HEIGHT).overlaps, taken)):
                return place
        return None

    def draw(self, canvas: Canvas, at: complex, ink: Colour, colour: Colour) -> Area:
        canvas.stamp(_blank(colour, self.width), at)
        canvas.write(at, self.text, self.size, ink, colour)
        return Area(at, self.width, HEIGHT)


@lru_cache(maxsize=48)
def _blank(colour: Colour, width: int) -> Sprite:
    def paint(sketch: Sketch) -> None:
        sketch.box(0, width, HEIGHT, INK, radius=10)
        sketch.box(0, width - 4, HEIGHT - 4, colour, radius=8)

    return outlined_sprite(TRACK_PALETTE, width // 2 + 2, INK, paint)
