"""The recap of a game: the race topic by topic, then the hardest question and the awards."""

import textwrap
from dataclasses import dataclass

from bot.drawing.canvas import Canvas
from bot.drawing.fonts import Face
from bot.drawing.plaintext import one_line, table
from bot.drawing.sketch import Sketch, backdrop
from bot.games.pensum.pictures.colours import (
    CHALK,
    DUST,
    GOLD,
    GRAIN,
    INK,
    PAPER,
    RECAP_PALETTE,
    SLATE,
    WOOD,
    seat_colour,
)
from bot.games.pensum.pictures.pieces import draw_token
from bot.games.pensum.pictures.seats import with_initials

WIDTH, MARGIN = 960, 44
LEFT, RIGHT, TOP, BOTTOM = 96, 640, 130, 580  # The chart's edges.
LEDGE = 650  # The blackboard's lower edge.
LINE_HEIGHT, LETTERS_IN_A_LINE = 38, 52
MOST_RUNNERS = 8  # More lines cannot be told apart on a phone.
MOST_HIGHLIGHTS = 6
TOKEN_SIZE = 42
LEAST_FIELDS = 10


@dataclass(frozen=True)
class Runner:
    """One seat's line in the chart."""

    name: str
    colour: int  # The seat's number.
    fields: tuple[int, ...]  # At the start, and after each topic.
    computer: bool = False


@dataclass(frozen=True)
class RecapScene:
    """What the recap's picture shows."""

    title: str
    finish: int
    finish_label: str
    runners: tuple[Runner, ...]  # The winner first.
    highlights: tuple[tuple[str, str], ...]  # A heading and its text, such as an award's.

    def draw(self) -> bytes:
        runners = self.runners[:MOST_RUNNERS]
        highlights = self._wrapped()
        height = (
            LEDGE + 56 + sum(LINE_HEIGHT * (1 + len(text)) + 8 for _heading, text in highlights)
        )
        chart = Chart(self.finish, runners)

        def paint(sketch: Sketch) -> None:
            sketch.box(complex(WIDTH, height) / 2, WIDTH - 6, height - 6, WOOD, radius=8)
            sketch.box(complex(WIDTH, LEDGE + 16) / 2, WIDTH - 32, LEDGE - 16, SLATE, radius=6)
            sheet = height - LEDGE - 19
            sketch.box(complex(WIDTH / 2, LEDGE + 16 + sheet / 2), WIDTH - 6, sheet, PAPER)
            chart.draw_lines(sketch)

        canvas = Canvas(RECAP_PALETTE, backdrop(RECAP_PALETTE, (WIDTH, height), GRAIN, paint))
        canvas.write(WIDTH / 2 + 62j, self.title, 46, CHALK, SLATE, width=860, face=Face.SERIF)
        initials = {runner.colour: letters for letters, runner in with_initials(self.runners)}
        chart.draw_labels(canvas, self.finish_label, initials)
        pen, room = complex(MARGIN, LEDGE + 54), WIDTH - 2 * MARGIN
        for heading, text in highlights:
            canvas.write(pen, heading, 24, GRAIN, PAPER, width=room, align="left")
            for line in text:
                pen += LINE_HEIGHT * 1j
                canvas.write(pen - 4j, line, 30, INK, PAPER, width=room, align="left")
            pen += (LINE_HEIGHT + 8) * 1j
        return canvas.png()

    def _wrapped(self) -> list[tuple[str, list[str]]]:
        """The highlights in lines. Only the first, which is the question, has room for two."""
        return [
            (heading, textwrap.wrap(text, LETTERS_IN_A_LINE, max_lines=2, placeholder="…"))
            if index == 0
            else (heading, [text])
            for index, (heading, text) in enumerate(self.highlights[:MOST_HIGHLIGHTS])
        ]

    def as_text(self) -> str:
        race = table([(r.name, *map(str, r.fields[1:])) for r in self.runners], left=0)
        highlights = (one_line(f"{heading}: {text}") for heading, text in self.highlights)
        return "\n".join([one_line(self.title), *race, *highlights])


class Chart:
    """A line for each pawn, with the topics across and the fields up."""

    def __init__(self, finish: int, runners: tuple[Runner, ...]) -> None:
        self._finish, self._runners = finish, runners
        self._topics = max(1, *(len(runner.fields) - 1 for runner in runners))
        furthest = max(max(runner.fields) for runner in runners)
        # In a short quiz, a chart up to the finish would press all the lines together.
        self._highest = max(furthest, finish if 2 * furthest > finish else LEAST_FIELDS)

    def _at(self, topic: float, field: int) -> complex:
        x = LEFT + (RIGHT - LEFT) * topic / self._topics
        return complex(x, BOTTOM - (BOTTOM - TOP) * field / self._highest)

    def _name_places(self) -> list[complex]:
        """Where each token goes: level with its line's end, or as near as there is room."""
        heights: list[float] = []
        for index, runner in enumerate(self._runners):
            lowest = BOTTOM - (len(self._runners) - 1 - index) * (TOKEN_SIZE + 4)
            highest = heights[-1] + TOKEN_SIZE + 4 if heights else TOP
            heights.append(min(lowest, max(highest, self._at(0, runner.fields[-1]).imag)))
        return [complex(RIGHT + 62, height) for height in heights]

    def draw_lines(self, sketch: Sketch) -> None:
        sketch.line(
            (self._at(0, self._highest), self._at(0, 0), self._at(self._topics, 0)), DUST, 3
        )
        if self._finish <= self._highest:
            sketch.line((self._at(0, self._finish), self._at(self._topics, self._finish)), GOLD, 3)
        for runner, place in reversed(list(zip(self._runners, self._name_places(), strict=True))):
            points = [self._at(topic, field) for topic, field in enumerate(runner.fields)]
            sketch.line((points[-1], place), DUST, 2)
            sketch.line(points, seat_colour(runner.colour), 6)
            sketch.disc(points[-1], 8, seat_colour(runner.colour))

    def draw_labels(self, canvas: Canvas, finish_label: str, initials: dict[int, str]) -> None:
        top = min(self._finish, self._highest)
        for field in (0, top // 2, top):
            canvas.write(self._at(0, field) - 14, str(field), 26, CHALK, SLATE, align="right")
        if top == self._finish:
            beside_finish = self._at(0, top) + 12 + 22j
            canvas.write(beside_finish, finish_label, 24, GOLD, SLATE, width=150, align="left")
        every = 1 + (self._topics - 1) // 14
        for topic in range(every, self._topics + 1, every):
            canvas.write(self._at(topic, 0) + 32j, str(topic), 26, CHALK, SLATE)
        for runner, place in zip(self._runners, self._name_places(), strict=True):
            own = initials[runner.colour]
            draw_token(canvas, place, TOKEN_SIZE, runner.colour, own, runner.computer, SLATE)
            canvas.write(place + 30, runner.name, 28, CHALK, SLATE, width=200, align="left")
