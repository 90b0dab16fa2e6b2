"""Whatever the format, cards that do not look like questions with their keys are asked about."""

import json

import pytest

from bot.games.pensum.deckfiles import Corrections, read_deck
from tests.deckfiles.samples import asked, pairs, problems, read

BIRD, METAL = "Which bird lays the largest egg?", "Which metal is liquid?"
BOTH = [(BIRD, "Ostrich"), (METAL, "Mercury")]
MANY = [f"Which animal lives in cage {letter}?" for letter in "STUVWXYZ"]
ANIMALS = ["Emu", "Yak", "Gnu", "Elk", "Owl", "Bat", "Ape", "Eel"]


def table(header, *columns):
    return [*filter(None, [header]), *zip(*columns, strict=False)]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (table(["question", "answer", "dyr"], MANY, "12312312", ANIMALS), "does not look like"),
        (table(["question", "answer"], MANY, ["easy", "hard"] * 4), "does not look like"),
        (table(["question", "answer"], MANY, ["true", "false"] * 4), "does not look like"),
        (table([], MANY, "YN" * 4), "does not look like"),
        (table([], MANY, ["Birds", "Beasts"] * 4), "again and again"),
        (table([], [f"id{7 * n}" for n in range(8)], ANIMALS), "has the questions"),
        (table([], [f"zoo,{a},open,daily" for a in ANIMALS], "STUVWXYZ"), "has the questions"),
        (table([], [f"Cat, {a}, Dog" for a in ANIMALS], ANIMALS), "has the questions"),
        (table([], MANY, [f"{a}/Cat/Dog/Pig" for a in ANIMALS]), "several options"),
        (table(["question", "answer"], MANY, [f"{a}|Cat|Dog|Pig" for a in ANIMALS]), "several"),
        (table(["question", "answer"], MANY, [f"a) {a} b) Cat" for a in ANIMALS]), "several"),
        (table([], MANY, ANIMALS, [f"Not {a}" for a in ANIMALS]), "has the answers"),
    ],
)
def test_odd_cards_are_asked_about_until_the_owner_confirms_them(rows, reason):
    ambiguity = read(rows).ambiguity
    assert reason in str(ambiguity.reason)
    confirmed = read(rows, roles=ambiguity.choices[0].roles)
    assert (confirmed.ambiguity, len(asked(confirmed))) == (None, 8)


@pytest.mark.parametrize(
    "rows",
    [
        table(["question", "answer"], MANY, ["Birds", "Beasts"] * 4),
        table(["question", "answer"], [f"What is 9 - {n}?" for n in range(5, 9)], "4321"),
        table([], [f"The {animal} can fly." for animal in ANIMALS], ["true", "false"] * 4),
        table(["question", "answer", "also"], MANY, ANIMALS, ["Cat|Dog|Pig"] * 8),
    ],
)
def test_keys_that_only_resemble_a_misreading_are_not_asked_about(rows):
    assert read(rows).ambiguity is None


def test_naming_the_encoding_confirms_nothing():
    text = "\n".join(f"{question},easy" for question in MANY).encode()
    assert read_deck("quiz", text, corrections=Corrections(encoding="utf-8")).ambiguity


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        (["Which of these is a mammal?", "Bat"], "Skipped: it needs options, and has none."),
        (["Bats eat all but which of these?", "Hay"], "Skipped: it needs options, and has none."),
        (["2", "2"], "Skipped: there is no question."),
    ],
)
def test_a_row_that_is_no_question_is_skipped_and_reported(row, problem):
    reading = read([*BOTH, ["Which of these flies: bat, cat?", "Bat"], row])
    assert (len(asked(reading)), problems(reading)) == (3, [f"Row 4: {problem}"])


@pytest.mark.parametrize(("keys", "style"), [("21", "from-1"), ("10", "from-0")])
def test_explanations_show_how_the_keys_count(keys, style):
    rows = [
        ["question", "A", "B", "C", "correct", "explanation"],
        [BIRD, "Emu", "Ostrich", "Swan", keys[0], "An ostrich egg is as heavy as a brick."],
        [METAL, "Tin", "Mercury", "Lead", keys[0], "Mercury melts far below zero."],
    ]
    reading = read(rows)
    assert (pairs(reading), reading.keys, reading.ambiguity) == (BOTH, style, None)


def test_an_explanation_that_names_two_options_shows_nothing():
    rows = [[q, "Emu", "Yak", "Gnu", "1", "Not the emu, nor the yak."] for q in MANY]
    assert read([["question", "A", "B", "C", "correct", "note"], *rows]).ambiguity


def test_the_template_of_quizizz_counts_from_1():
    header = ["Question Text", "Question Type", "Option 1", "Option 2", "Option 3"]
    rows = [[q, "Multiple Choice", "No", a, "Nay", 2] for q, a in BOTH]
    reading = read([[*header, "Correct Answer"], *rows])
    assert (pairs(reading), reading.ambiguity) == (BOTH, None)


def test_alternatives_that_hold_the_key_are_options_and_not_right():
    records = [{"question": q, "answer": a, "alternatives": ["No", a]} for q, a in BOTH]
    found = asked(read_deck("quiz", json.dumps(records)))
    assert [question.answers for question in found] == [("Ostrich",), ("Mercury",)]


def test_a_key_may_be_the_id_of_its_option():
    def record(question, answer, first):
        options = [{"a_id": first, "caption": "No"}, {"a_id": first + 1, "caption": answer}]
        return {"question": question, "options": options, "correct": first + 1}

    text = json.dumps([record(*BOTH[0], 0), record(*BOTH[1], 70)])
    assert pairs(read_deck("quiz", text)) == BOTH


def test_options_are_always_shown_in_a_language_that_the_bot_does_not_know():
    rows = [["question", "answer", "wrong"], ["Mikä näistä lentää?", "Lepakko", "Kissa"]]
    assert ") Kissa" in asked(read(rows))[0].text


@pytest.mark.parametrize(
    "layout",
    [
        "'{q}','Ostrich'\n'{r}','Mercury'",
        "'question'; 'answer'\n'{q}'; 'Ostrich'\n'{r}'; 'Mercury'",
        '"question,answer"\n"{q},Ostrich"\n"{r},Mercury"',
        "{q}/////Ostrich\n{r}/////Mercury",
        "{q}:Ostrich\n{r}:Mercury:Hg",
        "{q}Ostrich\n{r}Mercury",
        "Our quiz\nBirds\n{q}\nEmu\nOstrich\nB\nMetals\n{r}\nMercury\nTin\nA",
        "1) {q}\n2) {r}\n\nANSERS\n\n1) Ostrich\n2) Mercury",
        "{q}\tOstrich//Struthio\n{r}\tMercury",
        "2\n1\n{q}\na) Emu\nb) Ostrich\n2\n2\n{r}\na) Mercury\nb) Tin\n1",
        "{q}\nB\nEmu\nOstrich\n{r}\nA\nMercury\nTin",
        "question|options|key\n{q}|Emu:::Ostrich|B\n{r}|Mercury:::Tin|A",
        "---\nquiz:\n- {q}: Ostrich\n- {r}: Mercury",
        "[{{'q': '{q}', 'a': 'Ostrich'}},\n{{'q': '{r}', 'a': 'Mercury'}},\n]",
        "question,accepted answers\n{q},Ostrich\n{r},Mercury|Hg",
        "# Like so:\n# Q: a question\n# A: its answer\n\nQ: {q}\nA: Ostrich\nQ: {r}\nA: Mercury",
        "Question 1\n{q}\nA) Emu\nB) Ostrich\nQuestion 2\n{r}\nA) Mercury\nB) Tin\n\n"
        "Answers\n1. B - It is huge.\n2. A - It flows.",
        "1. Birds\n2. Metals\n\n# Nature\n1. {q}\n2. {r}\n\n# Answers\n1. Ostrich\n2. Mercury",
    ],
)
def test_a_file_as_it_was_typed_or_saved_gives_its_questions(layout):
    reading = read_deck("quiz", layout.format(q=BIRD, r=METAL))
    assert (pairs(reading), reading.ambiguity) == (BOTH, None)


def test_single_quotes_hold_separators_and_apostrophes():
    text = "'In Oz, who's green?','The witch'\n'Who wrote it, then?','O''Baum, Frank'"
    assert pairs(read_deck("quiz", text)) == [
        ("In Oz, who's green?", "The witch"),
        ("Who wrote it, then?", "O'Baum, Frank"),
    ]


def test_a_question_without_a_question_mark_is_not_the_answer_to_the_round_before():
    rounds = f"1. {BIRD}\n2. {METAL}\n\n1. Who am I?\n2. Spell owl backwards.\n\n"
    text = rounds + "Answers\n1. Ostrich\n2. Mercury\n\n1. You\n2. Lwo"
    assert [key for _q, key in pairs(read_deck("quiz", text))] == [
        "Ostrich",
        "Mercury",
        "You",
        "Lwo",
    ]


@pytest.mark.parametrize(
    "layout", ["1) {} Answer: B", "1) {} (Answer: B)", "question,answer\n{},B"]
)
def test_options_within_a_question_stay_there_and_give_the_key_its_text(layout):
    question = "The larger bird is: A) Emu B) Ostrich"
    [found] = asked(read_deck("quiz", layout.format(question)))
    assert (found.text, found.answers) == (question, ("Ostrich", "B"))


def test_an_answer_left_empty_does_not_take_the_next_question():
    reading = read_deck("quiz", f"1. {BIRD}\nAnswer:\n2. {METAL}\nAnswer:\nMercury")
    assert (pairs(reading), problems(reading)) == (
        BOTH[1:],
        ["Row 1: Skipped: there is no answer."],
    )


@pytest.mark.parametrize("before", ["12345678", [100, 200, 300, 400, 500, 600, 50, 5], ANIMALS])
def test_a_nameless_column_before_the_questions_is_not_taken_for_answers_unasked(before):
    assert "has the answers" in str(read(table([], before, MANY)).ambiguity.reason)


def test_a_table_whose_questions_come_at_even_steps_is_still_a_table():
    rows = [
        (question if n % 3 == 0 else f"The animal in pen {n}", animal)
        for n, (question, animal) in enumerate(zip(MANY[:6], ANIMALS, strict=False))
    ]
    assert pairs(read_deck("quiz", "\n".join(map(";".join, rows)))) == rows


def test_questions_that_are_whole_rows_are_asked_about():
    rows = [[f"Cage {animal};1;2;Cat;Dog", animal] for animal in ANIMALS]
    text = "\n".join(f"Q: {question}\nA: {answer}" for question, answer in rows)
    assert "has the questions" in str(read_deck("quiz", text).ambiguity.reason)


def test_commas_in_the_lines_between_questions_make_no_table():
    questions = ["Which animal, of all, is in cage R?", *MANY[:4]]
    text = "\n".join(f"{q}\n{a}, Cairo" for q, a in zip(questions, ANIMALS, strict=False))
    found = pairs(read_deck("quiz", text))
    assert found == [(q, f"{a}, Cairo") for q, a in zip(questions, ANIMALS, strict=False)]


def test_among_single_answers_a_long_list_is_all_right_answers():
    lists = [["Emu"], ["Yak", "Ox", "Cow", "Bull"], ["Gnu"]]
    records = [{"question": q, "answer": a} for q, a in zip(MANY, lists, strict=False)]
    found = asked(read_deck("quiz", json.dumps(records)))
    assert [list(question.answers) for question in found] == lists


def test_lists_of_options_without_a_key_never_become_right_answers():
    lists = [["Yes", "No"], ["Yak", "Ox", "Cow", "Bull"], ["Gnu", "Elk", "Owl", "Bat"]]
    records = [{"question": q, "answers": a} for q, a in zip(MANY, lists, strict=False)]
    reading = read_deck("quiz", json.dumps(records))
    assert reading.ambiguity


def test_portuguese_is_not_taken_for_italian():
    rows = [["pergunta", "resposta", "errada"], ["Qual destes voa, e quando?", "Morcego", "Gato"]]
    reading = read(rows)
    assert (reading.cards[0].lang, ") Gato" in asked(reading)[0].text) == ("en", True)


@pytest.mark.parametrize(
    "layout",
    [
        "1. {q}\n   1. Emu\n   2. Ostrich\n\n2. {r}\n   1.Mercury\n   2. Tin\n\n"
        "# Answers\n1. 2\n2. 1",
        "```json\n// Ours\n[{{'q': '{q}', 'a': 'Ostrich'}}, {{'q': '{r}', 'a': 'Mercury'}}]\n```\n",
        "## 1. {q}\n\n- Emu? No\n- Ostrich ✅\n\n## 2. {r}\n\n- Mercury ✅\n- Tin?",
        "## 1. Birds\n\n{q}\n\n- [ ] A. Emu\n- [x] B. Ostrich\n\n"
        "## 2. Metals\n\n{r}\n\n- [x] A. Mercury\n- [ ] B. Tin",
        "1] {q}\n- Emu\n- Ostrich\n\n<details><summary>Answer</summary>\nAnswer: B\n</details>\n\n"
        "2] {r}\n\n<details>\n<summary>Show it</summary>\n\nMercury\n</details>",
        "term,question,answer\n2,{q},Ostrich\n2,{r},Mercury",
        "Trivia question: {q}\nAnswer: Ostrich\n\nQuiz question: {r}\nAnswer: Mercury",
        "// Ours\nconst quiz = [\n{{q: '{q}', a: 'Ostrich'}},\n{{q: '{r}', a: 'Mercury'}},\n];\n",
    ],
)
def test_odder_layouts_give_their_questions(layout):
    reading = read_deck("quiz.md", layout.format(q=BIRD, r=METAL))
    assert (pairs(reading), reading.ambiguity, reading.questions) == (BOTH, None, 2)


def test_among_options_that_are_letters_none_is_taken_for_the_key():
    assert read_deck("quiz", "Which letter is a vowel?\nx\ny\nz\nb\no").ambiguity


def test_a_column_before_the_questions_is_not_offered_as_an_option():
    points = [5, 70, 9, 12, 40, 8, 31, 66]
    rows = table([], points, MANY, ANIMALS, *([f"{a}{n}" for a in ANIMALS] for n in "yz"))
    assert read(rows).ambiguity.choices[0].roles == {"3": "answer", "4": "option", "5": "option"}


def test_a_layout_that_leaves_many_questions_without_answers_is_asked_about():
    lines = map(" ".join, zip(MANY, ["", "", "", *ANIMALS], strict=False))
    assert "Only 5 of 8" in str(read_deck("quiz", "\n".join(lines)).ambiguity.reason)


def test_fenced_lines_are_part_of_the_question_above_them():
    code = "a: int = 2\n\nprint(a)"
    text = f"1. What is printed?\n```py\n{code}\n```\n- 1\n- 2 ✅\n\n2. {BIRD}\n- Emu\n- Ostrich ✅"
    found = [(question.text, question.key) for question in asked(read_deck("quiz.md", text))]
    assert found == [("What is printed?\na: int = 2\nprint(a)", "2"), BOTH[0]]


def test_flags_beside_the_options_name_the_right_one():
    def record(question, answer):
        flags = {"answer_a_correct": "false", "answer_b_correct": "true"}
        return {"question": question, "answers": {"a": "No", "b": answer}, "correct_answers": flags}

    reading = read_deck("quiz", json.dumps([record(*pair) for pair in BOTH]))
    assert (pairs(reading), reading.ambiguity) == (BOTH, None)


def test_the_pictures_of_options_are_not_the_question_s_and_plain_repeats_raise_no_doubt():
    header = ["question", "A", "B", "C", "correct", "image 1", "image 2", "image 3"]
    row = [BIRD, "Ostrich", "Emu", "Hen", "A", *(f"https://example.org/{n}.png" for n in "abc")]
    reading = read([header, row, row, row])
    assert ([(q.key, q.media) for q in asked(reading)], reading.ambiguity) == (
        [("Ostrich", "")],
        None,
    )


@pytest.mark.parametrize(
    "row",
    [
        ["Zoo", "Which animal has a pouch? Koala", "Yak", "Gnu"],
        ["Zoo", "Which animal has a pouch?Koala", "Yak", "Gnu"],
        ["Which animal has a pouch?", "Koala", "Yak", "Gnu"],
    ],
)
def test_a_row_that_lacks_a_cell_does_not_get_a_wrong_option_as_its_key(row):
    whole = [
        ["Zoo", question, key, "Cat", "Dog"] for question, key in zip(MANY, ANIMALS, strict=True)
    ]
    short = ["Who am I?", "Do I purr? Say yes or no.", "yes", "no"]
    reading = read([["category", "question", "correct", "wrong 1", "wrong 2"], *whole, short, row])
    assert [question.key for question in asked(reading)] == [*ANIMALS, "yes"]
    assert problems(reading) == [
        "Row 11: Skipped: too few cells. A separator or a cell is missing."
    ]


@pytest.mark.parametrize("row", [["slides/eggs.tex", "Emu"], ["Whose egg?", "slides/eggs.tex"]])
def test_a_slide_s_path_is_neither_question_nor_answer(row):
    path = ("Where does a Rust program start?", "src/main.rs")
    reading = read([["question", "answer"], *BOTH, path, row])
    assert pairs(reading) == [*BOTH, path]
    assert problems(reading) == [
        "Row 5: Skipped: “slides/eggs.tex” is a file, where text should be."
    ]


def test_settings_beside_the_questions_are_no_questions():
    def records(*some):
        return [{"frage": question, "antwort": answer} for question, answer in some]

    names = {animal.lower(): f"All about the {animal}" for animal in ANIMALS}
    tree = {"kategorien": names, "fragen": records(BOTH[0]), "bonus": records(BOTH[1])}
    reading = read_deck("quiz", json.dumps(tree))
    assert (pairs(reading), reading.ambiguity, problems(reading)) == (BOTH, None, [])


def test_true_and_false_are_asked_and_accepted_in_the_deck_s_language():
    records = [{"frage": "Ein Wal ist ein Fisch.", "richtig": False}]
    (question,) = asked(read_deck("quiz", json.dumps(records), lang="de"))
    assert question.text == "Wahr oder falsch? Ein Wal ist ein Fisch."
    assert question.answers == ("Falsch", "False", "nein")


@pytest.mark.parametrize("between", [",", "\n"])
@pytest.mark.parametrize("mark", ["*", " (correct)", " *CORRECT*"])
def test_a_mark_names_the_right_option_where_no_header_names_the_options(between, mark):
    rows = [[BIRD, "Emu", "Ostrich" + mark, "Hen"], [METAL, "Tin", "Zinc", "Mercury" + mark]]
    reading = read_deck("quiz.txt", "\n\n".join(map(between.join, rows)))
    assert (pairs(reading), reading.ambiguity) == (BOTH, None)


def test_a_mark_that_outlived_the_other_options_is_no_part_of_the_key():
    kept = [("Which grade is above A?", "A*"), ("Which organ has three lobes?", "Lung (right)")]
    assert pairs(read([(BIRD, "Ostrich *CORRECT*"), *kept])) == [BOTH[0], *kept]


def test_letters_after_the_options_are_the_key_though_a_difficulty_follows():
    others = [[f"{animal}{n}" for animal in ANIMALS] for n in "yz"]
    reading = read(table([], MANY, ANIMALS, *others, "ABAAAAAA", "21321321"))
    assert reading.ambiguity is None
    assert [key for _question, key in pairs(reading)] == ["Emu", "Yaky", *ANIMALS[2:]]


def test_a_round_keeps_its_name_whatever_its_list_is_called():
    tiles = [{"question": question, "answer": answer} for question, answer in BOTH]
    reading = read_deck("quiz", json.dumps({"board": [{"name": "Nature", "tiles": tiles}]}))
    assert [card.topic for card in reading.cards] == ["Nature"]


@pytest.mark.parametrize(
    ("key", "answers"),
    [
        ("P(rain|cloud)", ("P(rain|cloud)",)),
        ("lamp {on | off} [-q|-v]", ("lamp {on | off} [-q|-v]",)),
        ("Mars (planet)|Ares (god)", ("Mars (planet)", "Ares (god)")),
        ("Smiley|:)", ("Smiley", ":)")),
    ],
)
def test_a_bar_separates_answers_only_outside_brackets(key, answers):
    (question,) = asked(read([["question", "answer"], ["How is it written?", key]]))
    assert question.answers == answers


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ("Yak|Ant|Cat", "Ant|Cat|Yak"),
        ("Yak|Ant|Cat", "Ant, Cat, Yak"),
        ("Cow|Hen+Chick|Calf", "Cow+Calf|Hen+Chick"),
    ],
)
def test_options_to_be_ordered_or_paired_are_skipped_and_reported(options, key):
    rows = [[BIRD, "Emu|Ostrich|Hen", "Ostrich"], ["Sort the animals.", options, key]]
    reading = read([["question", "options", "answer"], *rows])
    assert pairs(reading) == BOTH[:1]
    assert problems(reading) == [f"Row 3: Skipped: the answer “{key}” is none of the options."]


@pytest.mark.parametrize(
    "row", [["2,5", "2", "5"], ["Red, white", "Red, blue", "Red"], ["Red and blue", "Red", "Blue"]]
)
def test_a_key_may_resemble_its_wrong_answers(row):
    reading = read([["question", "answer", "wrong 1", "wrong 2"], ["What is on the flag?", *row]])
    assert pairs(reading) == [("What is on the flag?", row[0])]


def test_labelled_lines_of_a_program_are_asked_about():
    calls = [f"add({{\n  question: '{text}',\n  answer: '{key}'\n}});" for text, key in BOTH]
    assert "not look like" in str(read_deck("quiz", "\n".join(calls)).ambiguity.reason)


@pytest.mark.parametrize(
    "rows",
    [
        table(["Statement", "Degree difficulty"], MANY, [f"0.{n}3" for n in range(8)]),
        table(["Question", "Keywords", "Zoo keeper"], MANY, MANY, ANIMALS),
        table(["Question", "Set by", "Points"], MANY, ANIMALS, "11223311"),
    ],
)
def test_a_column_that_the_header_calls_something_else_is_not_taken_for_the_key(rows):
    assert "which column has the answers" in str(read(rows).ambiguity.reason)


def test_a_lone_column_of_words_is_the_key_under_any_name():
    reading = read(table(["Question", "Animal"], MANY, ANIMALS))
    assert (reading.ambiguity, pairs(reading)) == (None, list(zip(MANY, ANIMALS, strict=True)))


def test_settings_beside_the_questions_are_no_word_list():
    settings = {"time_limit": 9, "maxRounds": 7, "show_keys": True, "teams": 5, "auto_next": False}
    squares = [{"preguntas": [{"pregunta": text, "respuesta": key}]} for text, key in BOTH]
    reading = read_deck("quiz", json.dumps({"ajustes": settings, "casillas": squares}))
    assert (pairs(reading), problems(reading)) == (BOTH, [])


def test_options_that_the_question_repeats_are_shown_once():
    row = ["Which of these flies? A. Emu B. Owl C. Yak", "Yak", "Emu", "Owl", "Owl"]
    (question,) = asked(read([["question", "option 1", "option 2", "option 3", "answer"], row]))
    first, *options = question.text.split("\n")
    assert first == "Which of these flies?"
    assert f"{question.answers[1]}) Owl" in options


def test_options_are_known_in_the_languages_that_questions_are():
    options = [{"možnost": "Emu", "správně": False}, {"možnost": "Ostrich", "správně": True}]
    reading = read_deck("quiz", json.dumps([{"otázka": BIRD, "možnosti": options}]))
    assert (reading.ambiguity, pairs(reading)) == (None, BOTH[:1])


@pytest.mark.parametrize(
    "cell",
    [
        "{'a': 'Emu, small', 'b': 'Ostrich', 'c': \"Bewick's swan\"}",
        '{"B":"Ostrich","C":"Bewick\'s swan","A":"Emu, small"}',
        "{a: Emu, small, b: Ostrich, c: Bewick's swan}",
        "Emu, small ~Ostrich ~Bewick's swan",
    ],
)
def test_options_may_share_a_cell_under_their_letters(cell):
    reading = read([["question", "key", "options"], [BIRD, "b", cell]], show_options=True)
    (question,) = asked(reading)
    assert (reading.ambiguity, question.key) == (None, "Ostrich")
    offered = {line[3:] for line in question.text.split("\n")[1:]}
    assert offered == {"Emu, small", "Ostrich", "Bewick's swan"}


def test_tildes_that_mean_about_part_no_options():
    rows = [["question", "key", "options"], ["How tall is an emu?", "b", "~1 m,~2 m,~3 m"]]
    assert pairs(read(rows)) == [("How tall is an emu?", "~2 m")]


def test_an_answer_may_list_its_spellings():
    records = [{"text": BIRD, "answers": [{"text": ["Ostrich", "Struthio"]}]}]
    (question,) = asked(read_deck("quiz", json.dumps({"questions": records})))
    assert (question.text, question.answers) == (BIRD, ("Ostrich", "Struthio"))


def test_stanzas_may_have_a_title_and_a_subtitle():
    stanzas = [f"{text}\nCat\n{key}*\nDog\nCow" for text, key in zip(MANY, ANIMALS, strict=True)]
    reading = read_deck("quiz", "\n".join(["Zoo", "", "Easy", *stanzas]))
    assert (reading.ambiguity, pairs(reading)) == (None, list(zip(MANY, ANIMALS, strict=True)))


def test_a_tag_beside_the_separator_is_no_part_of_it():
    reading = read_deck("quiz", "\n".join(f"{text}|<p>{key}</p>" for text, key in BOTH))
    assert pairs(reading) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{n}. {text}\nA{n}. {key}\n" for n, (text, key) in enumerate(BOTH, 1)),
        f"{BIRD}\nA Emu\nB Ostrich\nC Hen\nB\n{METAL}\nA Mercury\nB Tin\nC Lead\nA",
        f"question,A,B,C,answer\n{BIRD},A Emu,B Ostrich,C Hen,B Ostrich\n"
        f"{METAL},A Mercury,B Tin,C Lead,A Mercury",
        f"question,A,B,C,answer\n{BIRD},A.7,B.Ostrich,C.A hen,B.Ostrich\n"
        f"{METAL},A.Mercury,B.Tin,C.9,A.Mercury",
    ],
)
def test_a_label_is_no_part_of_the_key(text):
    reading = read_deck("quiz", text)
    assert (reading.ambiguity, pairs(reading)) == (None, BOTH)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("question,A,B,C,answer\nWhich key is it in?,A major,B flat,C sharp,C", "C sharp"),
        ("Which key has no sharps?\nA minor\nB minor\nC minor\nA", "A minor"),
        (
            "question,A,B,C,answer\nWho wrote of Pooh?,A.A. Milne,B.B. King,C.S. Lewis,A",
            "A.A. Milne",
        ),
    ],
)
def test_what_only_resembles_a_label_stays_in_the_key(text, key):
    assert [question.key for question in asked(read_deck("quiz", text))] == [key]


@pytest.mark.parametrize(
    "text",
    [
        f"question,answers\n{BIRD},Ostrich;;Emu;;Hen\n{METAL},Mercury;;Tin;;Lead",
        f"1. {BIRD}\noptions: A.Emu  B.Ostrich\n\n2. {METAL}\noptions: A.Tin  B.Mercury",
    ],
)
def test_all_of_the_options_are_never_the_key(text):
    assert "several options" in str(read_deck("quiz", text).ambiguity.reason)


def test_a_lone_column_of_choices_may_be_the_letters_of_those_in_the_question():
    rows = [[f"{BIRD}\nA) Emu\nB) Ostrich", "B"], [f"{METAL}\nA) Mercury\nB) Tin", "A"]]
    reading = read([["question", "choices"], *rows])
    assert (reading.ambiguity, [q.key for q in asked(reading)]) == (None, ["Ostrich", "Mercury"])
