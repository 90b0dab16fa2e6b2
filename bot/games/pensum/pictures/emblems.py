"""Small drawings of school things."""

from bot.drawing.sketch import Sketch, arc, polar
from bot.games.pensum.pictures.colours import BLUE, CHALK, DUST, GOLD, INK, RED, SLATE


def mortarboard(sketch: Sketch, centre: complex, size: float) -> None:
    def points(*shape: complex) -> list[complex]:
        return [centre + point * size for point in shape]

    sketch.polygon(points(-0.52, 0.52, 0.52 + 0.6j, 0.25 + 0.72j, -0.25 + 0.72j, -0.52 + 0.6j), INK)
    sketch.line(points(-0.6 + 0.24j, 0.5j, 0.6 + 0.24j), GOLD, size / 14)
    sketch.polygon(points(-1, -0.42j, 1, 0.42j), INK, grow=1)
    sketch.line(points(0, 0.78 + 0.08j, 0.78 + 0.5j), RED, size / 14)
    sketch.polygon(points(0.78 + 0.42j, 0.89 + 0.8j, 0.67 + 0.8j), RED, grow=1)


def school(sketch: Sketch, centre: complex) -> None:
    sketch.box(centre + 12j, 64, 30, CHALK)
    sketch.polygon((centre + point for point in (-37 - 2j, -28 - 15j, 28 - 15j, 37 - 2j)), RED)
    sketch.box(centre + 4j, 24, 46, CHALK)
    sketch.polygon((centre + point for point in (-17 - 18j, -35j, 17 - 18j)), RED)
    sketch.disc(centre - 7j, 6, BLUE)
    sketch.box(centre + 18j, 12, 20, BLUE, radius=4)
    for side in (-22, 22):
        sketch.box(centre + side + 10j, 9, 11, BLUE)


def globe(sketch: Sketch, centre: complex) -> None:
    tilt = polar(1, 22)
    meridian = [complex(point.real * 0.45, point.imag) for point in arc(0, 21, 0, 360)]
    sketch.ring(centre, 23, DUST, 3)
    sketch.line((centre + point * tilt for point in meridian), DUST, 2.5)
    sketch.line((centre - 21 * tilt, centre + 21 * tilt), DUST, 2.5)
    sketch.line(arc(centre, 29, -68, 112), DUST, 3)
    sketch.line((centre + 29j, centre + 38j, centre - 13 + 38j, centre + 13 + 38j), DUST, 3)


def flask(sketch: Sketch, centre: complex) -> None:
    glass = (-11 - 22j, -7 - 22j, -7 - 2j, -24 + 32j, 24 + 32j, 7 - 2j, 7 - 22j, 11 - 22j)
    sketch.line((centre + point for point in glass), DUST, 3)
    sketch.polygon((centre + point for point in (-15 + 15j, 15 + 15j, 24 + 32j, -24 + 32j)), DUST)
    for bubble, radius in ((3 - 31j, 4), (1 + 5j, 3)):
        sketch.disc(centre + bubble, radius, DUST)


def laurel(sketch: Sketch, centre: complex, radius: float) -> None:
    """Two branches that rise on either side of `centre`."""
    leaf = (0, 0.3 + 0.19j, 0.65 + 0.17j, 1, 0.65 - 0.17j, 0.3 - 0.19j)
    for side in (1, -1):
        shapes = [[polar(radius, 80 - 5 * part) for part in range(23)]]
        for angle in range(70, -31, -20):
            for splay in (-34, 34) if angle > -30 else (0,):
                way = polar(radius * 0.4, angle - 90 + splay)
                shapes.append([polar(radius, angle) + point * way for point in leaf])
        stem, *leaves = (
            [centre + complex(side * point.real, point.imag) for point in shape] for shape in shapes
        )
        sketch.line(stem, SLATE, 2)
        for outline in leaves:
            sketch.polygon(outline, SLATE)
