"""The winding line that a track's fields lie along."""

import math
from bisect import bisect
from functools import lru_cache
from itertools import accumulate, pairwise

from bot.drawing.sketch import arc

WIDTH = 960  # Of the picture.
TOP_ROW = 196
MARGIN = 72  # From the picture's side to the road's middle, at a bend.
BREADTH = 70
END_RADIUS = 50  # The radius of the start and the finish.


class Road:
    """The line of the track, which climbs from the bottom left in rows joined by bends."""

    def __init__(self, finish: int) -> None:
        self.finish = finish
        rows = 3 if finish < 30 else 4 if finish < 46 else 6
        # Six rows wind enough without a wave, and straight ones make a much smaller file.
        self.pitch, self._wave_height = {3: (170, 15), 4: (156, 13), 6: (122, 0)}[rows]
        self.bottom_row = TOP_ROW + (rows - 1) * self.pitch
        self._points = [self.on_wave(point) for point in self._centre_line(rows)]
        self._distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(self._points))]
        self.step = (self._distances[-1] - 2 * END_RADIUS) / max(1, finish - 1)

    def centre(self, field: int) -> complex:
        if 0 < field < self.finish:
            return self.at(field)
        return self._points[0 if field <= 0 else -1]

    def at(self, field: float, aside: float = 0) -> complex:
        """Return a point `aside` from the road's middle. A field reaches 0.5 either way."""
        distance = END_RADIUS + (field - 0.5) * self.step
        index = min(max(bisect(self._distances, distance), 1), len(self._points) - 1)
        start, end = self._points[index - 1], self._points[index]
        heading = (end - start) / abs(end - start)
        return start + heading * complex(distance - self._distances[index - 1], aside)

    def outline(self, first: float, last: float, breadth: float) -> list[complex]:
        """Return the polygon of a stretch of road."""
        count = math.ceil((last - first) * self.step / 12)
        fields = [first + (last - first) * part / count for part in range(count + 1)]
        left = [self.at(field, -breadth / 2) for field in fields]
        return left + [self.at(field, breadth / 2) for field in reversed(fields)]

    def on_wave(self, point: complex) -> complex:
        """Return `point` moved by the road's wave. All rows share it, so their spacing stays."""
        return point + self._wave_height * math.sin((point.real - WIDTH / 2) / 96) * 1j

    def _centre_line(self, rows: int) -> list[complex]:
        radius = self.pitch / 2
        points = [complex(MARGIN + 26, self.bottom_row)]
        for row in range(rows):
            way = -1 if row % 2 else 1
            is_last = row == rows - 1
            start = points[-1]
            end = WIDTH / 2 + way * (WIDTH / 2 - MARGIN - (26 if is_last else radius))
            points += [start + (end - start.real) * part / 80 for part in range(1, 81)]
            if not is_last:
                points += arc(points[-1] - radius * 1j, radius, 90, 90 - way * 180, steps=72)[1:]
        return points


@lru_cache(maxsize=3)
def road_to(finish: int) -> Road:
    return Road(finish)
