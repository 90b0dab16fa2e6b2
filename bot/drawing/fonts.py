"""The bundled typefaces: measuring and rendering their glyphs."""

from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

CAPITAL_HEIGHT = 0.68  # Of the size. Text is centred on its capitals and digits.
SMALLEST_SIZE = 18  # Smaller text cannot be read on a phone.

_freetype = Lock()  # A FreeType face serves one thread at a time.


class Face(StrEnum):
    SANS = "FiraSans-Bold.ttf"
    SERIF = "Alegreya-ExtraBold.ttf"


class Glyph(NamedTuple):
    coverage: Image.Image
    left: int  # From the pen, on the baseline.
    top: int


def render(text: str, face: Face, size: int) -> Glyph:
    """Return how much of each pixel `text` covers."""
    with _freetype:
        font = _font(face, size)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        coverage = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(coverage).text((-left, -top), text, fill=255, font=font, anchor="ls")
    return Glyph(coverage, left, top)


@lru_cache(maxsize=2048)
def advance(character: str, face: Face) -> float:
    """Return how far a character moves the pen, as a share of the size."""
    if character == " ":
        return 0.25  # Wider than the serif's own, which closes up when the picture is small.
    with _freetype:
        return _font(face, 1000).getlength(character) / 1000


def measure(text: str, size: int, face: Face = Face.SANS) -> float:
    """Return the width of `text` in pixels."""
    return size * sum(advance(character, face) for character in text)


@lru_cache(maxsize=2048)
def has_glyph(character: str) -> bool:
    """Return whether the fonts can draw `character`. Both faces have the same characters."""
    return character == " " or render(character, Face.SANS, 24).coverage.getbbox() is not None


def fit(text: str, size: int, width: float, face: Face = Face.SANS) -> tuple[str, int]:
    """Return the text and size that fit `width`: up to a quarter smaller, and then cut short."""
    natural = measure(text, size, face)
    if natural <= width:
        return text, size
    # Even sizes only, so that fewer glyphs need rendering and more of them repeat in the file.
    smallest = min(size, max(SMALLEST_SIZE, size // 8 * 6))
    size = max(smallest, int(size * width / natural) // 2 * 2)
    if measure(text, size, face) > width:
        while text and measure(text + "…", size, face) > width:
            text = text[:-1]
        text = text.rstrip() + "…"
    return text, size


@lru_cache(maxsize=6)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # By path, so that all sizes share one mapping of the file.
    path = str(files("data") / "fonts" / face)
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
