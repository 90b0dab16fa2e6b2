"""Writing, correcting and trying a deck in private, with no file."""

import pytest

from bot.games.pensum.cards import known, own
from bot.games.pensum.deckfiles import read_deck
from bot.store.serialisation import from_json
from engines.pensum.cards import Card
from tests.deckfiles.samples import picture, sound
from tests.support.discord_stage import DiscordStage
from tests.support.quiz import begin, deck, question
from tests.support.telegram_stage import TelegramStage

TEN = "\n".join(f"{n}. In which year did the {n}th games open? {2000 + n}" for n in range(4, 14))
TWO = "Which bird is largest? Ostrich|Common ostrich\nWhich metal flows? Mercury"


async def cards(stage):
    db = stage.app.db
    found = await db.value("SELECT id FROM pensum_decks WHERE name NOT NULL")
    return [from_json(record, Card) for record in await own.records(db, found)]


async def keys(stage):
    return [[question.key for question in card.questions] for card in await cards(stage)]


async def test_ten_pasted_questions_are_a_deck_in_one_message(stage):
    heard = await stage.dm("Ann", TEN)
    assert "Added 10 questions to quiz 1 – 2 cards" in heard.text
    assert "In which year did the 13th games open? → 2013" in heard.text
    assert "/pensum deck=quiz 1" in (await stage.tap("Ann", "Done")).text
    assert "Added" not in (await stage.dm("Ann", "Is it on? Yes")).text
    assert "quiz 1 (2 cards" in (await stage.dm("Ann", "/pensum deck=quiz 1")).text


async def test_lines_fill_the_last_card_until_a_new_topic_and_can_be_taken_back(stage):
    stage.admins.add("Ann")
    await stage.say("Ann", "/deck pub")
    await stage.tap("Ann", "Write it")
    await stage.dm("Ann", TWO)
    await stage.restart()
    await stage.dm("Ann", "# Owls")
    await stage.dm("Ann", "Which owl is white? Snowy")
    await stage.dm("Ann", TEN)
    assert list(map(len, await keys(stage))) == [2, 5, 5, 1]
    await stage.tap("Ann", "Undo")
    assert "has that already" in (await stage.dm("Ann", "Which metal flows? Hg")).text
    assert "with its answer" in (await stage.dm("Ann", "Thanks, that is all")).text
    assert await keys(stage) == [["Ostrich", "Mercury"], ["Snowy"]]
    assert [card.topic for card in await cards(stage)] == ["pub", "Owls"]
    assert "pub (2 cards" in (await stage.say("Bo", "/pensum deck=pub")).text


@pytest.mark.parametrize(
    ("text", "answer"),
    [('Who sang "Help!", and when, roughly?', "Beatles, 1965"), ("Go on; to be or?", "not to be")],
)
@pytest.mark.parametrize("apart", [False, True])
async def test_the_punctuation_of_a_typed_question_makes_no_columns(stage, text, answer, apart):
    await stage.dm("Ann", "/deck pub")
    await stage.tap("Ann", "Write it")
    for message in (text, answer) if apart else (f"{text} {answer}",):
        await stage.dm("Ann", message)
    [card] = await cards(stage)
    assert [(q.text, q.key) for q in card.questions] == [(text, answer)]


async def test_a_question_and_its_answer_may_come_in_two_messages(stage):
    await stage.say("Ann", "/pensum")
    await stage.dm("Ann", TWO)
    await stage.dm("Ann", "# Peace")
    await stage.dm("Ann", "Which bird is it?")
    assert "its answer" in (await stage.dm("Ann", "Which bird stands for peace?")).text
    await stage.restart()
    await stage.dm("Ann", "Dove|Pigeon")
    await stage.dm("Ann", "What is this bird?", upload=("bird.jpg", picture()))
    await stage.dm("Ann", "Crane")
    await stage.dm("Ann", "Thanks")
    card = (await cards(stage))[-1]
    assert card.topic == "Peace"
    assert [(q.text, q.answers, bool(q.media)) for q in card.questions] == [
        ("Which bird stands for peace?", ("Dove", "Pigeon"), False),
        ("What is this bird?", ("Crane",), True),
    ]
    assert "as the quizmaster in a group" in (await stage.tap("Ann", "Done")).text


async def test_an_answer_is_not_asked_for_while_a_game_could_take_it_as_a_ray(stage):
    await stage.dm("Ann", "/daily")
    await stage.dm("Ann", TWO)
    assert "with its answer after it" in (await stage.dm("Ann", "How many seas?")).text


async def test_a_deck_is_renamed_by_somebody_who_sits_in_a_lobby(stage):
    await stage.say("Ann", "/pensum")
    await stage.dm("Ann", TWO)
    await stage.tap("Ann", "Done")
    await stage.tap("Ann", "Rename")
    assert "/pensum deck=Birds" in (await stage.dm("Ann", "Birds")).text


async def test_a_typed_deck_is_renamed_unless_the_name_is_taken_or_no_name(stage):
    await stage.dm("Ann", "", upload=("taken.csv", deck(1)))
    await stage.dm("Ann", TEN)
    await stage.tap("Ann", "Done")
    await stage.tap("Ann", "Rename")
    assert "Another deck is called taken" in (await stage.dm("Ann", "Taken")).text
    assert "letters or digits" in (await stage.dm("Ann", "🎉")).text
    assert "/pensum deck=Old games" in (await stage.dm("Ann", "Old games!")).text
    assert "no deck called" in (await stage.dm("Ann", "/deck quiz 1")).text
    assert "Old games (2 cards" in (await stage.dm("Ann", "/pensum deck=old games")).text


@pytest.mark.parametrize("where", ["say", "dm"])
async def test_a_deck_keeps_its_name_while_a_lobby_waits_for_it(stage, where):
    stage.admins.add("Ann")
    send = getattr(stage, where)
    await send("Ann", "/deck", upload=("pub.csv", deck(2)))
    await stage.say("Ann" if where == "dm" else "Bo", "/pensum deck=pub")
    await send("Ann", "/deck pub")
    assert "A table has that deck" in (await stage.tap("Ann", "Rename")).text


async def test_pasted_options_without_a_key_are_asked_about(stage):
    await stage.dm("Ann", "Which flies?\nBat\nCod\nEel\nWhich swims?\nCod\nBat\nOwl")
    await stage.tap("Ann", "It is right as shown")
    assert "Added 2 questions" in (await stage.tap("Ann", "Save")).text
    assert await keys(stage) == [["Bat", "Cod"]]


async def test_a_question_is_corrected_or_removed_and_the_deck_exports_as_it_is(stage):
    await stage.dm("Ann", TWO)
    await stage.tap("Ann", "Questions")
    assert "Which bird is largest? Ostrich|Common" in (await stage.tap("Ann", "✏️ A")).text
    stale = stage.find("Ann", "Remove the question")
    await stage.dm("Ann", "Which bird is tallest? Ostrich")
    assert "has changed" in (await stage.tap("Ann", "", found=stale)).text
    await stage.tap("Ann", "✏️ A")
    await stage.dm("Ann", "", upload=("bird.jpg", picture()))
    await stage.tap("Ann", "✏️ B")
    await stage.tap("Ann", "Remove the question")
    [card] = await cards(stage)
    assert [(q.text, q.media[-4:]) for q in card.questions] == [("Which bird is tallest?", ".jpg")]
    await stage.dm("Ann", "/deckexport quiz 1")
    assert read_deck(stage.files[-1].name, stage.files[-1].content).cards == (card,)
    await stage.tap("Ann", "✏️ A")
    assert "it is gone" in (await stage.tap("Ann", "Remove the question")).text
    assert not await stage.app.db.rows("SELECT * FROM pensum_files")


async def test_an_edit_leaves_a_game_its_cards_and_those_who_knew_the_card_still_do(stage):
    stage.admins |= {"Ann", "Bo", "Cy"}
    await stage.say("Ann", "/deck", upload=("sample.csv", deck(1)))
    await begin(stage, "Cy", "Di")
    await stage.say("Bo", "/deck sample")
    for label in ("Questions", "✏️ A"):
        await stage.tap("Bo", label)
    await stage.dm("Bo", "What is new? This")
    [card] = await cards(stage)
    people = ["plain:Ann", "plain:Bo", "plain:Di"]
    assert await known.by_whom(stage.app.db, card.id, people) == people[:2]
    assert "Riddle 1A" in (await stage.until("Time is up")).text
    await stage.say("Cy", "/deck sample")
    await stage.tap("Cy", "Export")
    assert "What is new" not in stage.log.but("Bo").text


async def test_a_player_cannot_read_or_try_the_deck_that_they_play_with(stage):
    stage.admins.add("Ann")
    await stage.say("Ann", "/deck", upload=("sample.csv", deck(2)))
    await begin(stage, "Ann", "Bo")
    for label in ("Questions", "Try a card"):
        assert "after the game" in (await stage.tap("Ann", label)).text


async def test_a_card_is_tried_alone_with_the_real_judge(stage):
    stage.admins |= {"Ann", "Bo"}
    content = b"question,answer,note\nWhich bird?,Ostrich,It runs.\nWhich metal?,Mercury,\nWho?,Me,"
    await stage.say("Ann", "/deck", upload=("ours.csv", content))
    await stage.say("Bo", "/deck ours")
    assert "Ostrich" not in (await stage.tap("Bo", "Try a card")).text
    heard = await stage.dm("Bo", "an ostritch")
    assert all(part in heard.text for part in ("✅", "It runs.", "Which metal?"))
    assert "does not count as Mercury" in (await stage.dm("Bo", "tin")).text
    assert "whole card" in (await stage.tap("Bo", "Show the answer")).text
    assert await known.by_whom(stage.app.db, (await cards(stage))[0].id, ["plain:Bo"])


async def test_a_writers_answer_at_a_table_is_an_answer_even_on_two_lines(quiz):
    await quiz.dm("Ann", TWO)
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    assert "Copenhagen" in (await quiz.dm("Ann", "hmm\nCopenhagen")).text
    assert await keys(quiz) == [["Ostrich", "Mercury"]]


@pytest.mark.parametrize("platform", [DiscordStage, TelegramStage])
async def test_a_deck_is_written_previewed_and_tried_on_each_platform(platform, tmp_path):
    def sent(name, content, kind):
        return (name, content, kind) if platform is TelegramStage else (name, content)

    async with platform(tmp_path) as stage:
        await stage.dm("Ann", "Which colour? Red", upload=sent("Red.jpg", picture(), "photo"))
        voice = sent("voice-message.ogg", sound(), "voice")
        assert "send its question" in (await stage.dm("Ann", "", upload=voice)).text
        assert "What is this? → A whistle" in (await stage.dm("Ann", "A whistle")).text
        assert "Added 10" in (await stage.dm("Ann", TEN)).text
        await stage.tap("Ann", "Done")
        assert (await stage.tap("Ann", "Try a card")).pictures
        assert "✅" in (await stage.dm("Ann", "red")).text
        assert [q.media[-4:] for q in (await cards(stage))[0].questions[:3]] == [".jpg", ".mp3", ""]

        await stage.dm("Ann", "/deck", upload=("ours.csv", b"Which flies?,Cod,Bat\nWho?,You,Me"))
        for label in ("Change columns", "3", "Right answer"):
            await stage.tap("Ann", label)
        assert "Which flies? → Bat" in (await stage.tap("Ann", "Save")).text


@pytest.mark.parametrize("platform", [DiscordStage, TelegramStage])
async def test_a_groups_deck_is_written_in_private_for_as_long_as_one_is_admin(platform, tmp_path):
    async with platform(tmp_path) as stage:
        stage.admins.add("Ann")
        await stage.say("Ann", "/deck")
        if platform is TelegramStage:
            await stage.tap("Ann", "Go on in private")
        await stage.tap("Ann", "Write a deck")
        assert "Added 2" in (await stage.dm("Ann", TWO)).text
        assert "quiz 1 (1 card" in (await stage.say("Bo", "/pensum deck=quiz 1")).text
        stage.admins.remove("Ann")
        await stage.wait(600)
        assert "Only an admin" in (await stage.dm("Ann", TEN)).text


async def test_a_quizmaster_by_a_discord_role_writes_in_private_too(tmp_path):
    async with DiscordStage(tmp_path) as stage:
        stage.admins.add("Ann")
        stage.people.role("Hosts", "Bo")
        await stage.say("Ann", "/quizmasters role=Hosts")
        await stage.say("Bo", "/deck")
        await stage.tap("Bo", "Write a deck")
        assert "Added 2" in (await stage.dm("Bo", TWO)).text
        assert "quiz 1" in (await stage.say("Ann", "/deck")).text


async def test_a_preview_and_a_card_show_the_other_answers_that_count(stage):
    rows = "Which bird is largest?,Ostrich,Emu,Swan\nWhich planet is red?,Mars,Venus,Earth"
    content = f"Question,Option 1,Option 2,Option 3\n{rows}".encode()
    await stage.dm("Ann", "", upload=("pub.csv", content))
    shown = "→ Ostrich · Also right: Emu, Swan"
    assert shown in (await stage.tap("Ann", "All of them are right")).text
    await stage.tap("Ann", "Save")
    assert shown in (await stage.tap("Ann", "Questions")).text


async def test_many_other_answers_are_cut_short_and_an_options_letter_is_none(stage):
    heard = await stage.dm("Ann", f"{TWO}\nName a vowel? A|E|I|O|U")
    assert "→ A · Also right: E, I and 2 others" in heard.text
    content = b"Question,Answer,Wrong 1,Wrong 2\nWhich of these is a bird?,Emu,Cod,Elk"
    heard = await stage.dm("Bo", "", upload=("pub.csv", content))
    assert ") Emu" in heard.text and "→ Emu" in heard.text and "Also right" not in heard.text
