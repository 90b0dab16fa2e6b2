import struct
import unicodedata
from io import BytesIO

import av
import pytest
from PIL import Image

from bot.games.pensum.deckfiles import export, read_deck, reader
from bot.games.pensum.deckfiles.limits import MAX_MEMBERS, MAX_SOUND, MAX_UNPACKED
from bot.games.pensum.deckfiles.media import key_of
from tests.deckfiles.samples import (
    SECRET,
    asked,
    picture,
    problems,
    read,
    refusal,
    saved,
    sound,
    workbook,
    zipped,
)


def sheet(*names):
    rows = [["Which is this?", f"Answer {n}", name] for n, name in enumerate(names)]
    return saved([["question", "answer", "image"], *rows])


def only(name, content):
    reading = read_deck("quiz.zip", zipped({"quiz.csv": sheet(name), name: content}))
    return reading, *reading.media.items()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_scaled_and_turned_and_loses_its_name_and_metadata(kind):
    original = picture(size=(2560, 400), kind=kind, turned=True)
    reading, (key, content) = only(f"{SECRET}.img", original)
    assert SECRET.encode() in original
    assert SECRET.encode() not in content + key.encode()
    assert (asked(reading)[0].media, key[-4:]) == (key, ".jpg")
    assert Image.open(BytesIO(content)).size == (200, 1280)


@pytest.mark.parametrize(
    ("container", "codec"),
    [("ogg", "libopus"), ("mp3", "mp3"), ("ipod", "aac"), ("wav", "pcm_s16le"), ("flac", "flac")],
)
def test_a_sound_loses_its_tags_and_is_still_heard(container, codec):
    original = sound(container, codec)
    _reading, (key, content) = only("anthem", original)
    assert SECRET.encode() in original
    assert (SECRET.encode() in content, key[-4:]) == (False, ".mp3")
    with av.open(BytesIO(content)) as heard:
        assert max(frame.to_ndarray().max() for frame in heard.decode(audio=0)) > 0.1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"Not a picture", "is no JPEG"),
        (lambda: picture()[:-300], "is no JPEG"),
        (lambda: sound("wav", "pcm_s16le", MAX_SOUND + 2), "at most 60 seconds"),
        (lambda: b"BM" + struct.pack("<4I2i2H6I", 0, 0, 54, 40, 9000, 9000, 1, 24, *[0] * 6), "50"),
    ],
)
def test_a_file_that_cannot_be_shown_costs_only_its_question(content, cause):
    members = {"quiz.csv": sheet("bad", "good.jpg"), "bad": content(), "good.jpg": picture()}
    reading = read_deck("quiz.zip", zipped(members))
    assert [question.key for question in asked(reading)] == ["Answer 1"]
    assert cause in problems(reading)[0]


def test_the_same_words_with_five_pictures_are_five_questions_and_export_to_the_same_deck():
    files = {f"{c}.png": picture(c, kind="PNG") for c in ("red", "blue", "green", "black")}
    files["tune.ogg"] = sound()
    reading = read_deck("quiz.zip", zipped({"quiz.csv": sheet(*files), **files}))
    assert (len(asked(reading)), len(reading.media), reading.problems) == (5, 5, ())
    file = export("quiz", reading.cards, reading.media)
    again = read_deck(file.name, file.content)
    assert (file.name, again.cards, again.media) == ("quiz.zip", reading.cards, reading.media)


@pytest.mark.parametrize(
    "raw", ["Blå Å.JPG".encode("cp850"), unicodedata.normalize("NFD", "Blå Å.JPG").encode()]
)
def test_a_zip_from_windows_or_macos_works(raw):
    stand_in = "x" * len(raw)
    members = {
        "Quiz/Quiz.xlsx": workbook(Quiz=[["question", "answer", "media"], ["?", "A", "blå å.jpg"]]),
        "Quiz/readme.txt": b"Have fun",
        "Quiz/~$Quiz.xlsx": b"",
        "Quiz/.DS_Store": b"",
        "__MACOSX/Quiz/._Quiz.xlsx": b"",
        f"Quiz/Pictures/{stand_in}": picture(),
    }
    reading = read_deck("Quiz.zip", zipped(members).replace(stand_in.encode(), raw))
    assert (len(reading.media), reading.problems) == (1, ())


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        (lambda: {"quiz.csv": b"", "big": bytes(MAX_UNPACKED + 1)}, "unpacks to more than 50 MB"),
        (lambda: dict.fromkeys(map(str, range(MAX_MEMBERS + 1)), b""), "more than 5000 files"),
        (lambda: {"one.csv": b"", "two.xlsx": b""}, "one.csv, two.xlsx"),
        (lambda: {"red.jpg": picture()}, "no file of questions"),
    ],
)
def test_an_unusable_zip_is_refused(members, cause):
    assert cause in refusal(zipped(members()))


def test_a_link_in_the_media_column_or_at_a_questions_end_is_its_media():
    link = "https://example.org/flag.png"
    rows = [["Whose flag?", "Peru", link, "Red and white."], [f"Which flag? {link}", "Peru"]]
    one, two = asked(read([["question", "answer", "media", "note"], *rows]))
    assert (one.media, one.note) == (link, "Red and white.")
    assert (two.text, two.media) == ("Which flag?", link)


def test_a_question_is_kept_without_a_missing_picture_only_if_it_can_do_without():
    rows = [["Whose flag is this?", "Peru", "a.png"], ["Where do llamas live?", "Peru", "http://b"]]
    reading = read([["question", "answer", "picture"], *rows])
    assert [(q.text, q.media) for q in asked(reading)] == [("Where do llamas live?", "")]
    assert [problem[:14] for problem in problems(reading)] == ["Row 2: Skipped", "Row 3: Kept wi"]


def test_pictures_pasted_into_cells_are_named():
    def fill(_book, page):
        for row, colour in enumerate(("red", "blue"), 1):
            page.insert_image(row, 2, "x.png", {"image_data": BytesIO(picture(colour, kind="PNG"))})

    rows = [["question", "answer"], ["Which colour?", "Red"], ["Which colour?", "Blue"]]
    assert "ZIP" in refusal(workbook(fill, Quiz=rows))


def test_only_a_deck_in_the_box_may_name_a_bundled_picture(tmp_path, monkeypatch):
    (tmp_path / "red.png").write_bytes(content := picture(kind="PNG"))
    monkeypatch.setattr(reader, "BUNDLED_PICTURES", tmp_path)
    [(key, shown)] = read_deck("art.csv", sheet("red.png"), subject="art").media.items()
    assert (key[-4:], shown) == (".png", content)
    assert not read_deck("art.csv", sheet("red.png")).cards


def test_a_sound_that_is_named_like_an_exported_one_still_loses_its_tags():
    original = sound("mp3", "mp3")
    _reading, (_key, content) = only(key_of(original, ".mp3"), original)
    assert SECRET.encode() in original and SECRET.encode() not in content


@pytest.mark.parametrize("header", [["image", "answer"], ["question_image", "correct_answer"], []])
def test_a_picture_round_needs_no_words(header):
    names = {"my emu.png": "Emu", "IMG_2.png": "Yak", "c.png": "Owl"}
    pictures = {name: picture(size=(40 + n, 40)) for n, name in enumerate(names)}
    rows = saved([*filter(None, [header]), *names.items()])
    reading = read_deck("quiz.zip", zipped({"quiz.csv": rows, **pictures}))
    assert reading.ambiguity is None
    assert [(q.text, q.key) for q in asked(reading)] == [
        ("What is this?", key) for key in names.values()
    ]
    assert {question.media for question in asked(reading)} == reading.media.keys()
    assert len(reading.media) == 3


def test_file_endings_may_be_what_is_asked():
    rows = [[".png", "A picture"], [".mp3", "A sound"], [".gif", "An animation"]]
    assert [question.text for question in asked(read(rows))] == [".png", ".mp3", ".gif"]
