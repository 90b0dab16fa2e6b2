import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from bot.drawing.fonts import fit
from bot.games.blackbox.pictures import BoardScene, pair_letters
from bot.games.blackbox.pictures.colours import BLACK, CELL, PAIRS, WHITE
from bot.games.blackbox.pictures.geometry import geometry_of
from bot.games.blackbox.pictures.scene import PERCENT_WIDTH
from engines.blackbox import ABSORBED, BOARDS, HEX, REFLECTED
from tests.pictures.samples import board

both_boards = pytest.mark.parametrize("name", BOARDS)


def colours_at(scene, *points):
    image = Image.open(BytesIO(scene.draw())).convert("RGB")
    pixels = (image.getpixel((round(point.real), round(point.imag))) for point in points)
    return [f"#{bytes(pixel).hex()}" for pixel in pixels]


def test_a_pair_keeps_its_letter_whichever_end_is_fired_again():
    rays = [(4, ABSORBED), (3, 30), (5, REFLECTED), (30, 3), (1, 24)]
    assert pair_letters(rays) == {3: "A", 30: "A", 1: "B", 24: "B"}


def test_all_27_pairs_have_their_own_letter_and_none_looks_like_a_digit():
    letters = set(pair_letters(HEX.outcomes([]).items()).values())
    assert len(letters) == 27
    assert all(letter.isalpha() and letter not in "IO" for letter in letters)


@both_boards
def test_numbers_and_markers_are_clear_of_each_other(name):
    ports = geometry_of(name).ports.values()
    centres = [
        centre
        for port in ports
        for centre in (port.mouth + port.tab.number_offset, port.marker_centre())
    ]
    width = max(port.tab.width for port in ports)
    assert min(abs(a - b) for a, b in combinations(centres, 2)) >= width


@both_boards
def test_markers_are_black_white_or_a_coloured_pair(name):
    scene = BoardScene(name, "", ((2, ABSORBED), (5, REFLECTED), (7, 20)), newest=False)
    beside_letters = [geometry_of(name).ports[port].marker_centre() + 12 for port in (2, 5, 7, 20)]
    assert colours_at(scene, *beside_letters) == [BLACK, WHITE, PAIRS[0], PAIRS[0]]


def test_a_path_turns_before_the_atom():
    scene = BoardScene("square", "", ((3, 30),), atoms=("D4",), paths=True)
    centres = [geometry_of("square").cells[cell] for cell in ("B3", "C3", "C2")]
    assert colours_at(scene, *centres, centres[1] + 22) == [PAIRS[0]] * 3 + [CELL]


@both_boards
def test_every_field_shows_in_the_picture_and_its_text(name):
    plain = board(name, 3)
    changes = [
        {},
        {"newest": False},
        {"suggested": 6},
        {"atom_marks": ("C4",)},
        {"empty_marks": ("C4",)},
        {"empty_marks": ("C4",), "proved": ("C4",)},
        {"followed": plain.rays[0][0]},
        {"contradicted": plain.rays[0][0]},
        {"heat": (("C4", 0.3),)},
        {"atoms": ("C4",)},
        {"guess": ("C4",)},
        {"atoms": ("C4",), "guess": ("C4",)},
        {"atoms": ("C4",), "paths": True},
    ]
    scenes = [replace(plain, **change) for change in changes]
    assert len({scene.draw() for scene in scenes}) == len(changes)
    assert len({scene.as_text() for scene in scenes}) == len(changes)


@both_boards
def test_the_text_names_every_cell_and_port_once_on_a_full_board(name):
    scene = replace(board(name, len(BOARDS[name].ports)), title="")
    words = re.findall(r"\b[A-I]\d\b|\b\d+", scene.as_text())
    assert sorted(words) == sorted([*BOARDS[name].cells, *map(str, BOARDS[name].ports)])


def test_a_chance_is_never_rounded_to_certainty():
    text = BoardScene("square", "", heat=(("A1", 0.999), ("B1", 0.001), ("C1", 1.0))).as_text()
    assert re.findall(r"\d+%", text) == ["99%", "1%", "100%"]


def test_certainty_fits_in_a_cell():
    assert fit("100%", 22, PERCENT_WIDTH)[0] == "100%"


@both_boards
def test_each_ports_arrow_runs_along_its_ray(name):
    ports = geometry_of(name).ports.values()
    along = [port.mouth + port.tab.heading * reach for port in ports for reach in (-9, 0, 9)]
    assert set(colours_at(BoardScene(name, ""), *along)) == {WHITE}
