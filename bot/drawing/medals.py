"""Gold, silver and bronze, for the first three places of any list."""

from functools import lru_cache

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import SMALLEST_SIZE
from bot.drawing.palette import Colour, Palette
from bot.drawing.sketch import Sketch, Sprite, sprite, star

METALS = ("#ffc940", "#cdd5e0", "#e39a62")


def draw_place(
    canvas: Canvas, at: complex, place: int, radius: int, ink: Colour, ground: Colour, dark: Colour
) -> None:
    """Write `place` in `ink`, or in `dark` on a medal."""
    if 1 <= place <= len(METALS):
        metal = METALS[place - 1]
        canvas.stamp(_medal(canvas.palette, metal, radius, dark, ground), at)
        ink, ground = dark, metal
    canvas.write(at, str(place), max(SMALLEST_SIZE, round(radius * 1.15)), ink, ground)


@lru_cache(maxsize=24)
def _medal(palette: Palette, metal: Colour, radius: int, rim: Colour, ground: Colour) -> Sprite:
    def paint(sketch: Sketch) -> None:
        edge = star(0, radius - 2, radius * 0.84 - 2, 12)
        sketch.polygon(edge, rim, grow=3)
        sketch.polygon(edge, metal, grow=1)

    return sprite(palette, radius + 3, ground, paint)
