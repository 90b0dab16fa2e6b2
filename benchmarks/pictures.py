"""Time every kind of picture: `python -m benchmarks.pictures [FOLDER to save them in]`.

Times are medians of CPU time. The baseline empties every cache, draws the same scene and saves
it as a default RGB PNG. The last step of that is also shown alone.
"""

import resource
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median
from time import process_time
from unittest.mock import patch

from PIL import Image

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
    def default_png(canvas: Canvas, effort: int = 0) -> bytes:
        canvas.image.putpalette(canvas.palette.data)
        return save_as_rgb(canvas.image)

    for name, module in list(sys.modules.items()):
        if name.startswith("bot."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
    with patch.object(Canvas, "png", default_png):
        draw()


def peak_mib() -> float:
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def report(name: str, draw: Callable[[], bytes]) -> None:
    png = draw()
    image = Image.open(BytesIO(png))
    warm = milliseconds(draw, runs=21)
    saving = milliseconds(lambda: save_as_rgb(image), runs=3)
    afresh = milliseconds(lambda: draw_afresh(draw), runs=3)
    size = "{}x{}".format(*image.size)
    print(
        f"{name:26}{size:>9}{len(png) / 1000:6.1f}{warm:7.1f}"
        f"{afresh:11.0f}{afresh / warm:7.1f}x{saving:13.0f}"
    )


def main() -> None:
    before = peak_mib()
    pictures = {name: scene.draw() for name, scene in SCENES.items()}
    print(f"Drawing them all raised peak memory by {peak_mib() - before:.1f} MiB.\n")
    for folder in map(Path, sys.argv[1:]):
        folder.mkdir(parents=True, exist_ok=True)
        for name, png in pictures.items():
            (folder / f"{name}.png").write_bytes(png)

    print(f"{'':26}{'pixels':>9}{'kB':>6}{'ms':>7}{'afresh ms':>11}{'gain':>8}{'RGB save ms':>13}")
    for name, scene in SCENES.items():
        report(name, scene.draw)


if __name__ == "__main__":
    main()
