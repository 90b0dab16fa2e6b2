"""Drawing and encoding every kind of picture, against drawing it afresh.

Times are medians of CPU time. The baseline empties every cache, draws the same scene and saves
it as a default RGB PNG. The last step of that is also shown alone.
"""

import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median
from time import process_time
from unittest.mock import patch

from PIL import Image

from benchmarks.figures import row, verdict
from bot.drawing.canvas import Canvas
from tests.pictures.samples import SCENES


def milliseconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = process_time()
        work()
        times.append(process_time() - start)
    return median(times) * 1000


def save_as_rgb(image: Image.Image) -> bytes:
    file = BytesIO()
    image.convert("RGB").save(file, "PNG")
    return file.getvalue()


def draw_afresh(draw: Callable[[], bytes]) -> None:
    def default_png(canvas: Canvas) -> bytes:
        canvas.image.putpalette(canvas.palette.data)
        return save_as_rgb(canvas.image)

    for name, module in list(sys.modules.items()):
        if name.startswith("bot."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
    with patch.object(Canvas, "png", default_png):
        draw()


def report(name: str, draw: Callable[[], bytes], runs: int) -> tuple[float, int]:
    png = draw()
    image = Image.open(BytesIO(png))
    warm = milliseconds(draw, runs=7 * runs)
    saving = milliseconds(lambda: save_as_rgb(image), runs)
    afresh = milliseconds(lambda: draw_afresh(draw), runs)
    times = (f"{each:.1f} ms" for each in (warm, afresh, saving))
    row(name, *times, f"{afresh / warm:.1f}x", f"{len(png) / 1000:.1f} kB")
    return afresh / warm, len(png)


def run(folder: Path, quick: bool) -> None:
    row("", "time", "afresh", "its saving", "gain", "size")
    results = [report(name, scene.draw, 1 if quick else 3) for name, scene in SCENES.items()]
    gains, sizes = zip(*results, strict=True)
    verdict(f"at least 5x faster ({min(gains):.1f}x)", min(gains) >= 5)
    verdict(f"at most 60 kB ({max(sizes) / 1000:.1f})", max(sizes) <= 60_000)
