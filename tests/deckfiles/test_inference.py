"""What is inferred from a file, and what is asked: no column, line or sign may go unexplained."""

import json
from itertools import pairwise

import pytest

from bot.games.pensum.deckfiles import export, read_deck
from engines.pensum.cards import Card, Question
from tests.deckfiles.samples import asked, pairs, problems, read
from tests.deckfiles.test_sanity import ANIMALS, BIRD, BOTH, MANY, METAL, table

CAGES = list(zip(MANY, ANIMALS, strict=True))
CATS, DOGS = ([f"{kind} {n}" for n in range(8)] for kind in ("Cat", "Dog"))


@pytest.mark.parametrize(
    "rows",
    [
        table(["question", "answers", "", ""], MANY, CATS, ANIMALS, DOGS),
        table(["question", "correct"], MANY, CATS, "BABBABAA"),
        table(["question", "answer", "toinen", "kolmas"], MANY, CATS, ANIMALS, DOGS),
        table(["question", "answers", "avain"], MANY, [f"Cat;{a}" for a in ANIMALS], "abbababb"),
        table(["question", "eka", "toka", "answer"], MANY, CATS, ANIMALS, "12212121"),
        table(["question", "eka", "aliases", "toka"], MANY, ANIMALS, CATS, DOGS),
    ],
)
def test_unused_columns_that_could_be_options_or_keys_are_asked_about(rows):
    assert "which column has the answers" in str(read(rows).ambiguity.reason)


def test_a_key_that_counts_options_is_asked_about_unless_their_first_is_plain():
    rows = table(["question", "eka", "x1", "x2", "avain"], MANY, ANIMALS, CATS, DOGS, "12212121")
    assert "have the options" in str(read(rows).ambiguity.reason)


def test_columns_that_are_headed_alike_are_options():
    header = ["question", "kappale", "c1", "c2", "c3", "answer"]
    texts = ["A long passage to read first.", *[""] * 7]
    reading = read([*table(header, MANY, texts, CATS, ANIMALS, DOGS, "22222223")])
    assert (pairs(reading), reading.ambiguity) == ([*CAGES[:7], (MANY[7], "Dog 7")], None)


def test_options_in_a_text_must_hold_its_key():
    text = "\n".join(f"{q}\n- Cat\n- Dog\nAnswer: {a}" for q, a in CAGES)
    assert "none of the options" in str(read_deck("quiz", text).ambiguity.reason)
    wrong = text.replace("- ", "Wrong: ")
    assert (pairs(read_deck("quiz", wrong)), read_deck("quiz", wrong).ambiguity) == (CAGES, None)


@pytest.mark.parametrize("key", ['"B": "{}"', "name: {}", "[{}]", "> {}", "B) {}", "{}#3", "'{}',"])
def test_a_sign_that_all_answers_share_is_asked_about(key):
    reading = read(table([], MANY, map(key.format, ANIMALS)))
    assert "does not look like an answer" in str(reading.ambiguity.reason)


@pytest.mark.parametrize("key", ["3:5{}", "-{}", "https://example.org/{}", "{}%", "<h{}>"])
def test_the_signs_of_ordinary_answers_are_not(key):
    assert read(table([], MANY, map(key.format, range(1, 9)))).ambiguity is None


def test_options_that_kept_their_letters_are_not_taken_for_keys():
    text = "\n".join(f"{q} | A) {a} | B) Cat {n} | C) Dog {n},A" for n, (q, a) in enumerate(CAGES))
    assert "which option" in str(read_deck("quiz", text).ambiguity.reason)


def test_a_list_without_a_key_may_be_all_right():
    rows = table([], MANY, ANIMALS, CATS, DOGS)
    first, every = (read(rows, roles=c.roles) for c in read(rows).ambiguity.choices)
    assert asked(first)[0].answers == ("Emu",)
    assert asked(every)[0].answers == ("Emu", "Cat 0", "Dog 0")


def test_rows_with_stray_separators_have_no_say_in_what_the_columns_are():
    whole = [[q, "Cat", a, "Dog", key] for (q, a), key in zip(CAGES[:3], "223", strict=True)]
    torn = [[*"xyz"[:n], *whole[0]] for n in (1, 1, 2, 3)]
    reading = read([["question", "option 1", "option 2", "option 3", "answer"], *whole, *torn])
    assert [key for _question, key in pairs(reading)] == ["Emu", "Yak", "Dog"]
    assert sum("too many cells" in problem for problem in problems(reading)) == 4


@pytest.mark.parametrize(
    "line",
    [
        "Question {q}\nAnswer {a}\n",
        "Q: {q},A: {a}",
        "{q}-{a}",
        "{n}:{q}:{a}",
        "{q},Cat {n},{a},Dog {n},b;;;",
        "{q},Cat {n},{a},Dog {n},B) {a}: it lives there",
        "{q},a-)Cat {n},b-){a},c-)Dog {n},b",
        "{q},- Cat {n},- {a},- Dog {n},b",
        "{q},Cat,+{a},Dog",
    ],
)
def test_what_every_line_repeats_is_layout_and_not_text(line):
    text = "\n".join(line.format(n=n, q=q, a=a) for n, (q, a) in enumerate(CAGES, 1))
    reading = read_deck("quiz.txt", text)
    assert (pairs(reading), reading.ambiguity) == (CAGES, None)


def test_paragraphs_of_two_lines_need_no_question_marks():
    cards = [(f"The animal in pen {n}", animal) for n, animal in enumerate([*ANIMALS, "Who?"])]
    reading = read_deck("quiz.txt", "\n\n".join(map("\n".join, cards)))
    assert (pairs(reading), reading.ambiguity) == (cards, None)


def test_where_answers_have_their_own_lines_a_question_may_go_on_after_its_mark():
    cards = [(f"{BIRD} Name its home too.", "Ostrich, Africa"), *CAGES]
    text = "Our quiz - round one\nBirds\n" + "\n\n".join(map("\n\n".join, cards))
    assert pairs(read_deck("quiz.txt", text)) == cards


@pytest.mark.parametrize(
    "header",
    [
        ["kysely", "tulos"],
        ["english", "russian"],
        ["問題文", "解答"],
        ["word", "sana"],
        ["Fe'efe'e (Nufi)", "Français"],
    ],
)
def test_a_first_row_of_bare_words_is_a_header_in_any_language(header):
    cards = [(f"The animal in pen {n}", animal) for n, animal in enumerate(ANIMALS)]
    assert pairs(read([header, *cards])) == cards


def test_a_first_row_like_the_others_is_a_card():
    cards = list(zip(ANIMALS, reversed(ANIMALS), strict=True))
    assert pairs(read(cards)) == cards


def test_a_list_under_an_unknown_name_is_options():
    def record(question, answer):
        options = [{"metin": "No", "dogru": False}, {"metin": f"**{answer}**", "dogru": True}]
        return {"soru": question, "siklar": [*options, {"metin": "Nay", "dogru": False}]}

    reading = read_deck("quiz", json.dumps([record(*pair) for pair in BOTH]))
    assert (pairs(reading), reading.ambiguity) == (BOTH, None)


def test_rows_may_stand_in_rounds():
    assert pairs(read_deck("quiz", json.dumps([CAGES[:4], CAGES[4:]]))) == CAGES


def test_digits_before_the_options_are_keys_if_they_count_them_all_from_0():
    reading = read(table([], MANY, "01111112", CATS, ANIMALS, DOGS))
    assert (pairs(reading)[1:7], reading.ambiguity) == (CAGES[1:7], None)


def test_numbered_options_within_a_question_give_the_key_its_text():
    question = f"{METAL}\n1: Tin\n2: Mercury"
    [found] = asked(read([["question", "answer"], [question, "2"]]))
    assert (found.text, found.answers) == (question, ("Mercury", "2"))


def test_a_letter_names_the_option_under_that_letter_wherever_it_stands():
    records = [
        {"question": q, "options": {"c": "Dog", "a": "Cat", "b": a}, "correct": "b"}
        for q, a in CAGES
    ]
    assert pairs(read_deck("quiz", json.dumps(records))) == CAGES


@pytest.mark.parametrize(
    "block",
    [
        "- q: {q}\n  a:\n    - Cat\n    - correct: {a}\n    - Dog",
        "{q}\n- a) Cat\n- b) {a}\n*(Right answer: b)*",
        "{q}\n  A. Cat   B. {a}   C. Dog \t CorrectAnswer:B",
    ],
)
def test_a_key_may_stand_among_the_options_or_aside(block):
    reading = read_deck("quiz", "\n".join(block.format(q=q, a=a) for q, a in CAGES))
    assert (pairs(reading), reading.ambiguity) == (CAGES, None)


def test_spaces_round_a_name_make_no_other_column():
    records = [{"question": BIRD, "answer": "Ostrich"}, {" question ": METAL, "answer ": "Mercury"}]
    assert pairs(read_deck("quiz", json.dumps(records))) == BOTH


def test_a_text_that_asks_far_more_questions_than_were_found_is_asked_about():
    text = "\n".join([f"Q: {BIRD}", "A: Ostrich", *(f"Note: {question}" for question in MANY)])
    assert "Only 1 of 9" in str(read_deck("quiz", text).ambiguity.reason)


@pytest.mark.parametrize("key", [ANIMALS, "B" * 8])
def test_a_mark_that_agrees_with_the_key_is_not_shown(key):
    marked = [f"{animal} ✅" for animal in ANIMALS]
    rows = table(
        ["question", "A", "B", "C", "D", "answer"], MANY, CATS, marked, DOGS, "STUVWXYZ", key
    )
    reading = read(rows, show_options=True)
    assert ([question.key for question in asked(reading)], reading.ambiguity) == (ANIMALS, None)
    assert not any("✅" in question.text for question in asked(reading))


@pytest.mark.parametrize("mark", ["{} ←", "{} (R)", "!{}"])
def test_an_unknown_mark_on_the_right_options_is_asked_about(mark):
    rows = table(["question", "A", "B", "answer"], MANY, CATS, map(mark.format, ANIMALS), "B" * 8)
    assert "give them away" in str(read(rows).ambiguity.reason)


@pytest.mark.parametrize(
    "block",
    [
        "{n}. **{q}**\n   - *Answer: {a}*",
        "{n}. {q} (2 marks)\n   > {a}",
        "{n}. {q}\nA) Cat\nB) {a}\nThe correct answer is B. It lives there.",
        "{n}. {q}\n- A. Cat\n- B. {a}\n<details>\n<summary>Show answer</summary>\n\n**B. {a}**",
        "{n}. {q} → **{a}**",
    ],
)
def test_markdown_and_the_chatter_round_it_are_no_part_of_a_card(block):
    blocks = [block.format(n=n, q=q, a=a) for n, (q, a) in enumerate(CAGES, 1)]
    reading = read_deck("quiz.md", "\n\n".join([*blocks, "Want more? Just ask!"]))
    assert (pairs(reading), reading.ambiguity) == (CAGES, None)


def test_the_keys_may_share_one_line():
    blocks = [f"{n}. {q}\nA) Cat\nB) {a}" for n, (q, a) in enumerate(CAGES, 1)]
    keys = "Answers: " + ", ".join(f"{n}-B" for n in range(1, 9))
    assert pairs(read_deck("quiz.txt", "\n\n".join([*blocks, keys]))) == CAGES


def test_a_markdown_table_may_have_bold_keys_and_broken_lines():
    rows = [f"| {q} | A) Cat<br>B) {a} | **B** |" for q, a in CAGES]
    reading = read_deck("quiz.md", "\n".join(["| Question | Options | Answer |", "|-|-|-|", *rows]))
    assert (pairs(reading), reading.ambiguity) == (CAGES, None)


WHY = "Its eggs weigh a kilo."


@pytest.mark.parametrize(
    "key", ["{} — {}", "{} ({})", "{}\nExplanation: {}", "{}<br><br><i>{}</i>"]
)
def test_a_sentence_after_the_key_is_its_note(key):
    [found] = asked(read([["question", "answer"], [BIRD, key.format("Ostrich", WHY)]]))
    assert (found.answers, found.note) == (("Ostrich",), WHY)


@pytest.mark.parametrize("key", ["Help - The Beatles", "Washington (D.C.)", "Emu - a bird, too."])
def test_a_key_may_have_a_dash_or_brackets_of_its_own(key):
    assert pairs(read([["question", "answer"], [BIRD, key]])) == [(BIRD, key)]


@pytest.mark.parametrize(
    "record",
    [{"answer": "Ostrich", "solution": WHY}, {"answer": {"text": "Ostrich", "explanation": WHY}}],
)
def test_a_worked_solution_is_the_note_and_not_the_key(record):
    [found] = asked(read_deck("quiz", json.dumps([{"question": BIRD, **record}])))
    assert (found.answers, found.note) == (("Ostrich",), WHY)


@pytest.mark.parametrize("again", [True, False])
def test_a_row_for_each_option_is_asked_about(again):
    rows = [row for q, a in CAGES for row in ([q, "Cat", 0], [q * again, a, 1])]
    assert "row of its own" in str(read([["question", "answer", "score"], *rows]).ambiguity.reason)


@pytest.mark.parametrize(
    "rows",
    [
        table(["question", "answer"], "12345678", ANIMALS),
        table([], MANY, "12345678"),
        table(["question", "answer", "points", "answer"], MANY, CATS, "0" * 8, ANIMALS),
        table(["question", "correct answer", "other answers"], MANY, ANIMALS, ["Cat|Dog|Pig"] * 8),
    ],
)
def test_a_header_does_not_vouch_for_row_numbers_or_for_options(rows):
    assert read(rows).ambiguity


def test_a_round_s_heading_is_a_topic_and_a_total_is_no_question():
    reading = read([["question", "answer"], ["Round 2", "Zoo"], *CAGES[:5], ["Total points", 5]])
    assert (pairs(reading), reading.cards[0].topic) == (CAGES[:5], "Zoo")
    assert problems(reading) == ["Row 8: Skipped: there is no question."]


def test_one_name_may_head_all_the_options():
    for name in ("options", "answers"):
        rows = table(["question", name, "", "", "key"], MANY, CATS, ANIMALS, DOGS, "B" * 8)
        assert (pairs(read(rows)), read(rows).ambiguity) == (CAGES, None)


def test_the_rows_numbers_may_lack_a_name():
    reading = read(table(["question", "answer"], "12345678", MANY, ANIMALS))
    assert (pairs(reading), reading.ambiguity) == (CAGES, None)


def test_a_first_row_with_an_id_and_a_letter_is_no_header():
    rows = table([], [f"Q{n}" for n in range(1, 9)], MANY, ANIMALS, CATS, DOGS, "A" * 8)
    assert pairs(read(rows)) == CAGES


def test_a_line_that_cannot_be_read_takes_no_other_with_it():
    text = f"{BIRD} Ostrich\nName the best pet. Cat\n{METAL} Mercury"
    reading = read_deck("quiz.txt", text)
    assert (pairs(reading), problems(reading)) == (BOTH, ["Row 2: Skipped: there is no answer."])


def test_the_lines_of_a_text_that_are_not_used_are_quoted():
    text = "\n".join([*map("\n".join, CAGES), "The nearest star is", "The Sun"])
    assert problems(read_deck("quiz.txt", text)) == [
        "Row 15: Not used: “Eel The nearest star is The Sun”.",
        "Row 15: Skipped: there is no answer.",
    ]


@pytest.mark.parametrize(
    "rows",
    [
        [("True or false: bats are blind", "False"), ("True or false: emus run", "True")],
        [("Term for a young cat", "Kitten"), ("Term for a young dog", "Puppy")],
        [("Brazil", "Portuguese"), ("Egypt", "Arabic"), *pairwise(ANIMALS)],
        [("ryg", "back"), *pairwise(ANIMALS)],
        [*CAGES, ("Cat (French)", "chat"), ("Date?", "1066"), ("Time (in German)", "Zeit")],
        [(BIRD, "Star Wars - The Empire Strikes Back."), (METAL, "Mercury")],
    ],
)
def test_rows_that_only_resemble_layout_are_read_as_written(rows):
    assert pairs(read(rows)) == rows


def test_a_header_may_ask_something_and_answers_may_end_in_semicolons():
    rows = table(["Question", "Answer", "May we use your name?"], MANY, [f"{a};" for a in ANIMALS])
    assert pairs(read(rows)) == [(question, f"{answer};") for question, answer in CAGES]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("The capital of Peru\nLima\n{q}\nOstrich\n{r}\nMercury", BOTH[1]),
        ("1. Who?\nAnswer: I\n2. {q}\nAnswer: Ostrich\n3. {r} Mercury", BOTH[1]),
        ("1. Who? I\n2. {q} Ostrich\n\n{r} Mercury", BOTH[1]),
        ("Q: Who?\nA: I\nQ: {q}\nA: Ostrich\nQ: Seats?\nA: 1A, 1B, 1C", ("Seats?", "1A, 1B, 1C")),
        (
            "Q: Who?\nA: I\nQ: {q}\nA: Ostrich\nQ: Eyes?\n*A) Vitamin A: retinol\nB) Try",
            ("Eyes?", "Vitamin A: retinol"),
        ),
    ],
)
def test_a_text_that_mixes_layouts_loses_no_question(text, last):
    found = pairs(read_deck("quiz.txt", text.format(q=BIRD, r=METAL)))
    assert (len(found), found[-1]) == (3, last)


def test_a_long_line_of_keys_may_end_with_a_full_stop():
    blocks = [f"{n}. Who is in pen {n}?\nA) Cat\nB) Dog {n}" for n in range(1, 61)]
    keys = ", ".join(f"{n} B" for n in range(1, 61))
    assert len(asked(read_deck("quiz.txt", "\n\n".join([*blocks, f"{keys}."])))) == 60


def test_a_header_of_unknown_words_is_reported():
    rows = [["Hamlet", "Shakespeare"], *((animal, f"The {animal} family") for animal in ANIMALS)]
    assert problems(read(rows)) == ["Row 1: Skipped: it looks like a header."]


def test_an_export_keeps_notes_that_are_numbers():
    card = Card("?", tuple(Question(str(n), (ANIMALS[n],), note="476") for n in range(1, 6)))
    assert read_deck("deck.xlsx", export("deck", [card], {}).content).cards == (card,)


def test_an_option_s_label_is_not_its_text():
    def records(name):
        return [
            {
                "question": question,
                "correct": "B",
                "answers": [{"option": a, name: key if a == "B" else "No"} for a in "ABC"],
            }
            for question, key in CAGES
        ]

    assert pairs(read_deck("quiz", json.dumps(records("value")))) == CAGES
    assert read_deck("quiz", json.dumps(records("teksti"))).ambiguity


def test_bare_names_before_long_descriptions_may_be_the_answers():
    clues = [f"This animal has lived in pen {n} since the zoo opened. " * 2 for n in range(8)]
    rows = table([], ANIMALS, clues)
    swapped = read(rows, roles=read(rows).ambiguity.choices[0].roles)
    assert [key for _question, key in pairs(swapped)] == ANIMALS


def test_jeopardy_needs_no_header():
    clues = [f"This animal has lived in pen {n} for years." for n in range(8)]
    reading = read(table([], clues, [f"What is {animal}?" for animal in ANIMALS]))
    assert (pairs(reading), reading.ambiguity) == (list(zip(clues, ANIMALS, strict=True)), None)


def test_a_header_may_have_another_separator_than_its_rows():
    assert pairs(read_deck("quiz", "\n".join(["Question,Answer", *map(";".join, CAGES)]))) == CAGES


def test_a_column_of_ids_raises_no_doubt():
    ids = [f"bdcf38e3-a118-499d-bab9-35c0b380199{n}" for n in range(8)]
    assert read(table([], MANY, ANIMALS, ids)).ambiguity is None


def test_options_that_one_row_alone_has_do_not_decide_where_the_keys_are():
    rows = [[q, "0", a, f"Cat {n}", f"Dog {n}"] for n, (q, a) in enumerate(CAGES)]
    rows[0] += ["1", "Ant", "Emu", "Bee"]
    text = "\n".join(cell for row in rows for cell in row)
    assert read_deck("quiz", text).ambiguity


@pytest.mark.parametrize("key", ["**Ostrich**", "`Ostrich`"])
def test_markdown_round_a_key_is_dropped_and_survives_an_export(key):
    assert pairs(read([["question", "answer"], [BIRD, key]])) == BOTH[:1]
    card = Card("Birds", (Question(BIRD, (key,)),))
    assert read_deck("deck.xlsx", export("deck", [card], {}).content).cards == (card,)


def test_json_may_be_indented_with_no_break_spaces():
    text = json.dumps([{"question": q, "answer": a} for q, a in BOTH], indent="\xa0")
    assert pairs(read_deck("quiz", text.replace(": ", ":\xa0"))) == BOTH


def test_a_key_may_stand_above_its_question():
    blocks = [f"{k}\n{q}\n\nA: Cat {k}\nB: Dog {k}" for k, q in zip("ABBA", MANY, strict=False)]
    found = pairs(read_deck("quiz.txt", "\n\n".join(blocks)))
    assert found == list(zip(MANY, ["Cat A", "Dog B", "Dog B", "Cat A"], strict=False))


def test_a_letter_may_name_one_of_the_bare_lines_above_it():
    text = "\n\n".join(f"{q}\nCat\n{a}\nDog\nCorrect=B" for q, a in CAGES)
    assert pairs(read_deck("quiz.txt", text)) == CAGES


def test_an_unused_list_beside_the_answer_is_asked_about():
    for name in ("answer", "e"):
        records = [{"q": q, "o": [a, f"Cat {a}", f"Dog {a}"], name: f"See {a}"} for q, a in CAGES]
        assert read_deck("quiz", json.dumps(records)).ambiguity


def test_a_sum_does_not_start_with_its_number():
    text = "Q: Who?\nA: I\n\n90 : 6 = ?\nAnswer: 15\n\n9 - 6 = ?\nAnswer: 3"
    assert pairs(read_deck("quiz.txt", text))[1:] == [("90 : 6 = ?", "15"), ("9 - 6 = ?", "3")]


def test_a_header_with_an_unknown_column_of_texts_is_confirmed_first():
    header = ["question", "answer", "muu"]
    assert read(table(header, MANY, ANIMALS, CATS)).inferred
    assert not read(table(header, MANY, ANIMALS, "7" * 8)).inferred


def test_an_explanation_without_spaces_shows_how_the_keys_count():
    rows = [[f"問{n}は？", "犬", "猫", "鳥", "2", "答えは猫です。"] for n in range(4)]
    reading = read([["question", "A", "B", "C", "correct", "note"], *rows])
    assert (reading.keys, reading.ambiguity) == ("from-1", None)


@pytest.mark.parametrize(
    "beside", [{}, {"feedback": "That is what the keeper says."}, {"image": "pictures/one.png"}]
)
@pytest.mark.parametrize("name", ["txt", "mot"])
def test_an_options_text_is_not_its_flag_or_its_explanation(name, beside):
    def choices(key):
        return [{name: key, "correct": "true"} | beside, {name: "Cat"} | beside]

    records = [{"question": question, "choices": choices(key)} for question, key in CAGES]
    assert pairs(read_deck("quiz.json", json.dumps(records))) == CAGES


def test_an_options_text_below_the_options_is_the_key():
    mixed = [*CAGES[:4], *zip(MANY[4:], "7896", strict=True)]
    text = "\n\n".join(f"{q}\na. Cat\nb. {a}\nc. Dog\n{a}" for q, a in mixed)
    reading = read_deck("quiz", text)
    assert (pairs(reading), reading.ambiguity) == (mixed, None)


def test_an_answer_in_small_letters_may_touch_its_question_mark():
    small = [(question, key.lower()) for question, key in CAGES]
    assert pairs(read_deck("quiz.txt", "\n".join(map("".join, small)))) == small


def test_an_empty_option_casts_no_doubt_on_how_the_keys_count():
    header = ["question", "option 1", "option 2", "option 3", "answer"]
    reading = read(table(header, MANY, CATS, ["", *ANIMALS[1:]], DOGS, "22222223"))
    assert (pairs(reading), reading.ambiguity) == ([*CAGES[1:7], (MANY[7], "Dog 7")], None)


def test_single_quotes_may_stand_only_round_the_cells_that_need_them():
    worded = [(f"Today, {q}" if n < 2 else q, a) for n, (q, a) in enumerate(CAGES)]
    lines = [f"Zoo,'{q}',{a}" if "," in q else f"Zoo,{q},{a}" for q, a in worded]
    assert pairs(read_deck("quiz.csv", "\n".join(["topic,question,answer", *lines]))) == worded


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_text_full_of_signs_is_not_taken_for_utf_16(encoding, end):
    signs = [(f"Wh³ch an¹mal l¿ves ³n c¹ge {n}?", key) for n, key in enumerate(ANIMALS)]
    text = "\n".join(map(";".join, signs)) + end
    assert pairs(read_deck("quiz.csv", text.encode(encoding))) == signs
