from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from bot.drawing.names import initials
from bot.games.pensum.pictures import Pawn, Runner
from bot.games.pensum.pictures.colours import seat_colour
from bot.games.pensum.pictures.road import BREADTH, road_to
from tests.pictures.samples import EXAMS, NAMES, diploma, recap, track


@pytest.mark.parametrize("finish", EXAMS)
def test_fields_do_not_overlap(finish):
    centres = map(road_to(finish).centre, range(finish + 1))
    assert min(abs(a - b) for a, b in combinations(centres, 2)) > BREADTH


@pytest.mark.parametrize(("field", "stands_on"), [(0, 0), (9, 9), (13, 13), (31, 24)])
def test_a_pawn_stands_on_its_field_or_the_finish(field, stands_on):
    image = Image.open(BytesIO(track(24, [Pawn("Ada", 1, field, field)]).draw())).convert("RGB")
    body = road_to(24).centre(stands_on) + 16j
    colour = bytes(image.getpixel((round(body.real), round(body.imag))))
    assert f"#{colour.hex()}" == seat_colour(1)


def test_the_last_of_twenty_on_one_field_is_still_named():
    pawns = [Pawn(name, seat, 9, 5, 4) for seat, name in enumerate(NAMES[:20])]
    renamed = [*pawns[:-1], replace(pawns[-1], name="Jürgen van Dam")]
    assert track(24, pawns).draw() != track(24, renamed).draw()


def test_the_track_in_text_shows_exams_moves_and_grades_leader_first():
    pawns = [Pawn("Bo", 0, 3, 6, -3, computer=True), Pawn("Ada", 1, 9, 7, 2)]
    assert track(24, pawns).as_text().splitlines() == [
        "Topic 4",
        "Ada  ·······>>●·······|·······  7 › 9  (02)",
        "Bo   ···■<<<··|·······|·······  6 › 3  (-3)",
        "Start 0 · | Exam 9 (4), 17 (4) · Finish 24",
    ]


@pytest.mark.parametrize(("count", "topics"), [(1, 1), (8, 40), (25, 14), (26, 3), (50, 40)])
def test_a_diploma_shows_the_last_grade_of_the_last_graduate(count, topics):
    scene = diploma(count, topics)
    *others, last = scene.graduates

    def ending_on(grade):
        changed = replace(last, grades=(*last.grades[:-1], grade))
        return replace(scene, graduates=(*others, changed))

    assert len({ending_on(grade).draw() for grade in (None, 0, 12)}) == 3
    assert ending_on(2).as_text().endswith(" 02")


def test_a_recap_shows_a_change_in_the_middle_of_the_race():
    scene = recap(4, 7)
    first, *others = scene.runners
    stumbled = replace(first, fields=(*first.fields[:3], 0, *first.fields[4:]))
    changed = replace(scene, runners=(stumbled, *others))
    assert changed.draw() != scene.draw()
    assert changed.as_text() != scene.as_text()


def test_a_short_quizs_recap_is_scaled_to_its_race_and_not_to_the_finish():
    scene = recap(2, 2)
    short = replace(scene, runners=tuple(replace(r, fields=(0, 4, 11)) for r in scene.runners))
    assert replace(short, finish=64).draw() == short.draw() != replace(short, finish=12).draw()


def test_a_recap_gives_initials_by_seat_as_the_board_does(monkeypatch):
    drawn = {}
    monkeypatch.setattr(
        "bot.games.pensum.pictures.recap.draw_token",
        lambda _canvas, _at, _size, seat, letters, *_rest: drawn.update({seat: letters}),
    )
    winner_first = (Runner("Anders", 1, (0, 9)), Runner("Anna", 0, (0, 4)))
    replace(recap(2, 2), runners=winner_first).draw()
    assert [drawn[0], drawn[1]] == list(initials(["Anna", "Anders"]))
