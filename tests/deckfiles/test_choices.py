from collections import Counter

import pytest

from bot.games.pensum.deckfiles.choices import posed
from tests.deckfiles.samples import asked, read

BIRDS = ["Owl", "Bat", "Wren", "Rook"]


@pytest.mark.parametrize(
    "question",
    [
        "Which of these is a mammal?",
        "Which animal is NOT a bird?",
        "All lay eggs except:",
        "Hvilket af følgende dyr er et pattedyr?",
        "Welk van deze dieren is een zoogdier?",
        "Welches dieser Tiere ist ein Säugetier?",
        "Lequel est un mammifère ?",
        "Quale di questi è un mammifero?",
    ],
)
def test_a_question_that_needs_its_options_keeps_them_and_accepts_the_letter(question):
    text, (key, letter) = posed(question, ["Bat"], BIRDS)
    first, *options = text.split("\n")
    assert (first, key) == (question, "Bat")
    assert sorted(option[3:] for option in options) == sorted(BIRDS)
    assert f"{letter}) Bat" in options


def test_a_question_that_stands_alone_loses_its_options():
    assert posed("Which mammal flies?", ["Bat"], BIRDS) == ("Which mammal flies?", ["Bat"])


def test_a_sentence_is_chosen_and_not_typed():
    assert ") To hear the echo" in posed("Why squeak?", ["To hear the echo"], ["For fun"])[0]


def test_position_tells_nothing():
    letters = Counter(posed(f"Which of these {n}?", ["Bat"], BIRDS)[1][1] for n in range(400))
    assert all(70 < letters[letter] < 130 for letter in "ABCD")
    assert posed("Which one?", ["Bat"], BIRDS)[0] == posed("Which one?", ["Owl"], BIRDS[::-1])[0]


def test_all_of_the_above_stands_last():
    text, answers = posed("What flies?", ["All of the above"], ["Owl", "Bat"])
    assert (text.split("\n")[-1], answers[1]) == ("C) All of the above", "C")


def test_options_that_are_letters_are_numbered():
    text, (_key, label) = posed("Which of these is a vowel?", ["A"], ["B", "C", "D"])
    assert f"\n{int(label)}) A" in text


def test_a_true_or_false_question_says_so_once():
    text, answers = posed("Bats lay eggs.", ["False"], ["True"])
    assert (text, answers) == ("True or false? Bats lay eggs.", ["False", "no"])
    assert posed(text, ["False"], ["True"])[0] == text


def test_true_may_be_an_ordinary_answer():
    assert posed("What is 1 in Boolean logic?", ["True"], [])[0] == "What is 1 in Boolean logic?"


@pytest.mark.parametrize(
    ("correct", "keys"), [("2 B b 2 1", "4 4 4 4 2"), ("2 4 6 4 2", "2 4 6 4 2")]
)
def test_the_correct_column_holds_the_options_text_or_its_place(correct, keys):
    header = ["Question - max 120 characters", "Answer 1", "Answer 2", "Answer 3", "Correct answer"]
    rows = [[f"Sum {n}?", "2", "4", "6", answer] for n, answer in enumerate(correct.split())]
    assert [q.key for q in asked(read([header, *rows]))] == keys.split()
