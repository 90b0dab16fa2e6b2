import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.drawing.fonts import Face, fit, has_glyph, measure, render
from bot.drawing.names import initials, legible


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Søren Łukasz Nguyễn", "Søren Łukasz Nguyễn"),
        ("Αλέξανδρος Дмитрий", "Αλέξανδρος Дмитрий"),
        ("Zoe\u0308", "Zoë"),
        ("さくら", "sakura"),
        ("𝓐𝓭𝓪", "Ada"),
        ("Ada 🦊", "Ada"),
        ("🦊🎲", "fox"),
        ("A\u202ed\x00a\nB", "Ada B"),
        ("\u200b", "?"),
    ],
)
def test_a_name_is_kept_where_the_font_has_it_and_spelt_where_not(name, drawn):
    assert legible(name) == drawn


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text())
def test_no_text_leaves_a_character_that_a_font_lacks(text):
    for character in legible(text).replace(" ", ""):
        assert all(render(character, face, 24).coverage.getbbox() for face in Face)


def test_a_missing_character_is_told_from_a_present_one():
    assert [has_glyph(character) for character in "ßЖ中🦊"] == [True, True, False, False]


def test_namesakes_get_different_initials():
    assert initials(["Anna Berg", "Anna", "Anders", "X"]) == ["AB", "An", "Ad", "X"]
    assert len(set(initials(["Bo"] * 50))) == 50


def test_a_label_shrinks_before_it_is_cut():
    assert fit("Gennemsnit", 32, 150) == ("Gennemsnit", 26)
    text, size = fit("Gennemsnit" * 9, 32, 150)
    assert text.endswith("…")
    assert measure(text, size) <= 150
