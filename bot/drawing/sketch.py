"""Anti-aliased shapes: drawn at double size, scaled down and quantised to a palette.

A point is a complex number, x + y * 1j with y down, so that multiplying turns it.
"""

import cmath
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw

from bot.drawing.palette import Colour, Palette

SCALE = 2  # Four samples to a pixel, so that every edge is exactly one of the palette's blends.
STRIP = 48  # Rows of a background that are sketched at a time, to keep the memory small.


def polar(length: float, degrees: float) -> complex:
    """Return the point at an angle clockwise from east."""
    return cmath.rect(length, math.radians(degrees))


def arc(centre: complex, radius: float, start: float, end: float, steps: int = 24) -> list[complex]:
    """Return points along a circle, between two angles in degrees."""
    return [
        centre + polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)
    ]


def star(centre: complex, outer: float, inner: float, points: int) -> list[complex]:
    """Return the corners of a star that points up."""
    return [
        centre + polar(inner if corner % 2 else outer, corner * 180 / points - 90)
        for corner in range(2 * points)
    ]


class Sketch:
    """A rectangle to draw shapes in. What is left blank stays transparent."""

    def __init__(self, corner: complex, size: tuple[int, int], ground: Colour) -> None:
        self._corner = corner
        blank = (*ImageColor.getrgb(ground), 0)
        self._image = Image.new("RGBA", (size[0] * SCALE, size[1] * SCALE), blank)
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        self._draw.ellipse(self._box(centre, 2 * radius, 2 * radius), fill=colour)

    def ring(self, centre: complex, radius: float, colour: Colour, width: float) -> None:
        box = self._box(centre, 2 * radius, 2 * radius)
        self._draw.ellipse(box, outline=colour, width=round(width * SCALE))

    def box(
        self, centre: complex, width: float, height: float, colour: Colour, radius: float = 0
    ) -> None:
        self._draw.rounded_rectangle(self._box(centre, width, height), radius * SCALE, fill=colour)

    def polygon(self, points: Iterable[complex], colour: Colour, grow: float = 0) -> None:
        """Fill a polygon, widened by `grow` on every side, which rounds its corners."""
        corners = list(points)
        self._draw.polygon([self._xy(corner) for corner in corners], fill=colour)
        if grow:
            self.line([*corners, corners[0]], colour, 2 * grow)

    def line(self, points: Iterable[complex], colour: Colour, width: float) -> None:
        """Draw a line with round ends and joints."""
        for start, end in pairwise(points):
            self._draw.line([self._xy(start), self._xy(end)], colour, round(width * SCALE))
            self.disc(start, width / 2, colour)
            self.disc(end, width / 2, colour)

    def colours(self) -> Image.Image:
        return self._image.convert("RGB").reduce(SCALE)

    def coverage(self) -> Image.Image:
        """Return how much of each pixel is drawn on, from 0 to 255."""
        return self._image.getchannel("A").reduce(SCALE)

    def _xy(self, point: complex) -> tuple[int, int]:
        point = (point - self._corner) * SCALE
        return round(point.real), round(point.imag)

    def _box(self, centre: complex, width: float, height: float) -> tuple[int, int, int, int]:
        half = complex(width, height) / 2
        (left, top), (right, bottom) = self._xy(centre - half), self._xy(centre + half)
        return left, top, max(left, right - 1), max(top, bottom - 1)


Paint = Callable[[Sketch], None]
"""A function that draws shapes in the sketch that it is given."""


@dataclass(frozen=True)
class Sprite:
    """A small image with a mask, to be stamped on a canvas."""

    indices: Image.Image
    mask: Image.Image
    corner: complex  # From the point that it is stamped at.
    shadow: Image.Image | None = None  # Where it darkens what lies under it.


def sprite(palette: Palette, reach: int, ground: Colour, paint: Paint) -> Sprite:
    """Return what `paint` draws within `reach` of 0, with its edge blended into `ground`."""
    indices, coverage, corner = _render_cropped(palette, reach, ground, paint)
    return Sprite(indices, threshold(coverage, 24), corner)


def outlined_sprite(palette: Palette, reach: int, outline: Colour, paint: Paint) -> Sprite:
    """Return a sprite with a dark outline, whose edge is smooth on any ground."""
    indices, coverage, corner = _render_cropped(palette, reach, outline, paint)
    return Sprite(indices, threshold(coverage, 180), corner, shadow=threshold(coverage, 70))


def backdrop(palette: Palette, size: tuple[int, int], ground: Colour, paint: Paint) -> Image.Image:
    """Return what `paint` draws on `ground`, as a whole picture for a canvas to start from."""
    image = Image.new("L", size)
    for top in range(0, image.height, STRIP):
        sketch = Sketch(top * 1j, (image.width, STRIP), ground)
        paint(sketch)
        image.paste(palette.quantise(sketch.colours()), (0, top))
    return image


def threshold(coverage: Image.Image, least: int) -> Image.Image:
    """Return a mask of the pixels that are covered at least this much, out of 255."""
    return coverage.point([0] * least + [255] * (256 - least), "1")


def _render_cropped(
    palette: Palette, reach: int, ground: Colour, paint: Paint
) -> tuple[Image.Image, Image.Image, complex]:
    """Return the indices, coverage and top left corner of what `paint` draws."""
    corner = -complex(reach, reach)
    sketch = Sketch(corner, (2 * reach, 2 * reach), ground)
    paint(sketch)
    coverage = sketch.coverage()
    box = coverage.getbbox() or (0, 0, 1, 1)
    indices = palette.quantise(sketch.colours().crop(box))
    return indices, coverage.crop(box), corner + complex(box[0], box[1])
