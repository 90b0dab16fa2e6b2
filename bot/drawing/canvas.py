"""A palette picture that is put together from cached sprites and text, and saved as a PNG."""

from functools import lru_cache
from io import BytesIO
from typing import Literal

from PIL import Image

from bot.drawing.fonts import CAPITAL_HEIGHT, Face, advance, fit, measure, render
from bot.drawing.names import legible
from bot.drawing.palette import STEPS, Colour, Palette, ramp, remap
from bot.drawing.sketch import Sprite, threshold

MAX_SIDE = 1280  # Telegram scales down anything larger.
MAX_BYTES = 60_000
ZLIB_FAST, ZLIB_SMALL = 2, 6  # Compression levels.

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    """A picture that is being drawn. Text needs its `ink`, and the `ground` colour behind it."""

    def __init__(
        self, palette: Palette, background: Image.Image, stretch_row: int = 0, extra_rows: int = 0
    ) -> None:
        """Copy `background`, made taller by `extra_rows` copies of its row `stretch_row`."""
        self.palette = palette
        width, height = background.size
        self.image = background.crop((0, 0, width, height + extra_rows))
        if extra_rows:
            row = background.crop((0, stretch_row, width, stretch_row + 1))
            self.image.paste(
                row.resize((width, extra_rows), Image.Resampling.NEAREST), (0, stretch_row)
            )
            self.image.paste(
                background.crop((0, stretch_row, width, height)), (0, stretch_row + extra_rows)
            )

    def fill(self, corner: complex, width: float, height: float, colour: Colour) -> None:
        x, y = _pixel(corner)
        self.image.paste(self._index(colour), (x, y, x + round(width), y + round(height)))

    def stamp(self, sprite: Sprite, at: complex) -> None:
        x, y = _pixel(at + sprite.corner)
        box = (x, y, x + sprite.mask.width, y + sprite.mask.height)
        if sprite.shadow:
            darker = remap(self.image.crop(box), self.palette.shade)
            self.image.paste(darker, box, sprite.shadow)
        self.image.paste(sprite.indices, box, sprite.mask)

    def write(
        self,
        at: complex,
        text: str,
        size: int,
        ink: Colour,
        ground: Colour,
        *,
        width: float = MAX_SIDE,
        align: Align = "centre",
        face: Face = Face.SANS,
    ) -> None:
        """Write one line of any text on a patch of plain `ground`, within `width`."""
        text, size = fit(legible(text), size, width, face)
        before = measure(text, size, face) * _SHARE_BEFORE[align]
        pen = at + complex(-before, size * CAPITAL_HEIGHT / 2)
        table = ramp(self.palette, ink, ground)
        for character in text:
            if character != " ":
                self.stamp(_letter(character, face, size, table), pen)
            pen += advance(character, face) * size

    def png(self) -> bytes:
        """Return the picture as a PNG file. One over `MAX_BYTES` is compressed harder."""
        png = self._save(self.image, ZLIB_FAST)
        if len(png) > MAX_BYTES:
            png = self._save(self.image, ZLIB_SMALL)
        if len(png) > MAX_BYTES:
            png = self._save(self.image.point(self.palette.hard_edges), ZLIB_SMALL)
        return png

    def _save(self, indices: Image.Image, level: int) -> bytes:
        image, file = indices.copy(), BytesIO()
        image.putpalette(self.palette.data)
        image.save(file, "PNG", compress_level=level)
        return file.getvalue()

    def _index(self, colour: Colour) -> int:
        return ramp(self.palette, colour, colour)[0]


@lru_cache(maxsize=512)
def _letter(character: str, face: Face, size: int, table: bytes) -> Sprite:
    coverage, left, top = render(character, face, size)
    return Sprite(remap(coverage, table), threshold(coverage, 128 // STEPS), complex(left, top))


def _pixel(point: complex) -> tuple[int, int]:
    # `round` goes to the nearest even number, which would space equal steps unevenly.
    return int((point.real + 0.501) // 1), int((point.imag + 0.501) // 1)
