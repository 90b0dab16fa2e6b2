"""Sprites for a player: pawn, footprint and token. A computer's have a square head."""

from functools import cache, lru_cache

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import SMALLEST_SIZE
from bot.drawing.palette import Colour, Palette
from bot.drawing.sketch import Sketch, Sprite, outlined_sprite, sprite
from bot.games.pensum.pictures.colours import CHALK, INK, PAPER, TRACK_PALETTE, seat_colour

HEAD = -38j  # From a pawn's foot.


@cache
def pawn(colour: Colour, computer: bool) -> Sprite:
    def paint(sketch: Sketch) -> None:
        body = (-6 - 22j, 6 - 22j, 9 - 9j, 17 - 2j, 17 + 2j, -17 + 2j, -17 - 2j, -9 - 9j)
        sketch.polygon(body, INK, grow=5)
        sketch.polygon(body, colour, grow=2)
        if computer:
            sketch.line((HEAD, HEAD - 27j), INK, 4)
            sketch.disc(HEAD - 28j, 6, INK)
            sketch.disc(HEAD - 28j, 3.5, colour)
        _head(sketch, HEAD, 46, 44 if computer else 46, colour, computer, outline=3)

    return outlined_sprite(TRACK_PALETTE, 76, INK, paint)


@cache
def crowd() -> Sprite:
    """A stack of heads, which stands in for the pawns that a field has no room for."""

    def paint(sketch: Sketch) -> None:
        for offset in (5 + 9j, 0):
            _head(sketch, HEAD + offset, 50, 46, CHALK, computer=False, outline=3)

    return outlined_sprite(TRACK_PALETTE, 66, INK, paint)


@cache
def footprint(colour: Colour, radius: int) -> Sprite:
    def paint(sketch: Sketch) -> None:
        sketch.disc(0, radius, INK)
        sketch.disc(0, radius - 1.5, colour)

    return sprite(TRACK_PALETTE, radius + 1, PAPER, paint)


def token_width(size: int) -> int:
    """Return the width of a token `size` high, which must have room for two initials."""
    return max(size, 34)


def draw_token(
    canvas: Canvas,
    at: complex,
    size: int,
    seat: int,
    initials: str,
    computer: bool,
    ground: Colour = PAPER,
) -> None:
    """Draw a pawn's head alone, for a list."""
    colour, width = seat_colour(seat), token_width(size)
    canvas.stamp(_token(canvas.palette, colour, width, size, computer, ground), at)
    canvas.write(at, initials, max(SMALLEST_SIZE, size // 2), INK, colour, width=width)


@lru_cache(maxsize=96)
def _token(
    palette: Palette, colour: Colour, width: int, height: int, computer: bool, ground: Colour
) -> Sprite:
    return sprite(
        palette, width, ground, lambda sketch: _head(sketch, 0, width, height, colour, computer, 2)
    )


def _head(
    sketch: Sketch,
    centre: complex,
    width: int,
    height: int,
    colour: Colour,
    computer: bool,
    outline: int,
) -> None:
    radius = 5 if computer else height / 2
    if computer:
        sketch.box(centre, width + 6, height / 3, INK, radius=2)
    sketch.box(centre, width, height, INK, radius)
    sketch.box(centre, width - 2 * outline, height - 2 * outline, colour, radius - outline)
