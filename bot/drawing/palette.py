"""A picture's few colours, and the blends between them that smooth its edges."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from PIL import Image, ImageColor

Colour = str  # "#rrggbb"
Rgb = tuple[int, ...]

STEPS = 4  # From one colour to another. More would look no better and make larger files.


class Palette:
    """The colours of one kind of picture. Its images are of mode L and hold indices into this."""

    def __init__(self, inks_on: Mapping[Colour, Iterable[Colour]]) -> None:
        """`inks_on` gives, for each ground, the colours that are drawn on it."""
        self._ramps = [
            [_blend(_rgb(ink), _rgb(ground), step / STEPS) for step in range(STEPS + 1)]
            for ground, inks in inks_on.items()
            for ink in inks
        ]
        self._colours = list(dict.fromkeys(colour for steps in self._ramps for colour in steps))
        self.data = bytes(channel for colour in self._colours for channel in colour)

    def quantise(self, image: Image.Image) -> Image.Image:
        """Return the indices for an RGB image."""
        # Made anew each time, as Pillow hangs half a megabyte of look-up table on it.
        holder = Image.new("P", (1, 1))
        holder.putpalette(self.data)
        indexed = image.quantize(palette=holder, dither=Image.Dither.NONE)
        return Image.frombytes("L", image.size, indexed.tobytes())

    def indices(self, colours: list[Rgb]) -> bytes:
        """Return the index of the nearest palette colour to each of `colours`."""
        row = Image.new("RGB", (len(colours), 1))
        row.putdata(colours)
        return self.quantise(row).tobytes()

    @cached_property
    def hard_edges(self) -> bytes:
        """The table from each blend's index to that of the nearer of its two colours."""
        index = {colour: number for number, colour in enumerate(self._colours)}
        table = bytearray(range(256))
        for steps in self._ramps:
            for step, colour in enumerate(steps):
                table[index[colour]] = index[steps[0 if step < STEPS / 2 else -1]]
        return bytes(table)

    @cached_property
    def shade(self) -> bytes:
        """The table from each index to that of the same colour in shadow."""
        darker = [_blend((20, 24, 36), colour, 0.5) for colour in self._colours]
        return self.indices(darker).ljust(256, b"\0")


@lru_cache(maxsize=256)
def ramp(palette: Palette, ink: Colour, ground: Colour) -> bytes:
    """Return the table from a pixel's coverage by `ink`, 0 to 255, to its index."""
    shares = [step / STEPS for step in range(STEPS + 1)]
    steps = palette.indices([_blend(_rgb(ink), _rgb(ground), share) for share in shares])
    return bytes(steps[round(coverage * STEPS / 255)] for coverage in range(256))


def remap(image: Image.Image, table: bytes) -> Image.Image:
    """Map each pixel through `table`. On small images this is much faster than `Image.point`."""
    return Image.frombytes("L", image.size, image.tobytes().translate(table))


def _rgb(colour: Colour) -> Rgb:
    return ImageColor.getrgb(colour)


def _blend(ink: Rgb, ground: Rgb, share: float) -> Rgb:
    return tuple(round(a * share + b * (1 - share)) for a, b in zip(ink, ground, strict=True))
