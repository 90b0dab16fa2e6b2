"""Uploads: the preview and its buttons, the caps and quotas, and where media are kept."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from time import sleep

import pytest

from bot.chat.command import UserError
from bot.chat.incoming import Call, Upload
from bot.games.pensum.cards import importing, known, quota
from bot.games.pensum.cards.folder import Folder
from bot.games.pensum.deckfiles import read_deck
from bot.games.registry import games
from bot.store.database import back_up
from bot.util.child_process import ChildFailed, in_child_process
from bot.util.clock import DAY
from tests.deckfiles.samples import picture, saved, zipped
from tests.support.plain import PlainStage
from tests.support.quiz import begin, deck

QUESTIONS = [["Which bird is largest?", "Emu", "Ostrich"], ["Which metal flows?", "Tin", "Mercury"]]
OPEN_COUNT = saved([["Question", "A", "B", "C", "Key"], *([*q, "None", "1"] for q in QUESTIONS)])
HEADLESS = saved([[question, key] for question, _wrong, key in QUESTIONS])


def flags(*colours):
    rows = [["Which colour?", colour, f"{colour}.jpg"] for colour in colours]
    files = {f"{colour}.jpg": picture(colour) for colour in colours}
    return zipped({"flags.csv": saved([["question", "answer", "media"], *rows]), **files})


async def count(stage, table):
    return await stage.app.db.value(f"SELECT count(*) FROM pensum_{table}")


async def erase(stage, player):
    await stage.dm(player, "/erase")
    await stage.tap(player, "Erase my data")


def shown_media(stage):
    return [message.media for *_, message in stage.screen.values() if message.media]


async def test_our_own_header_is_saved_at_once_and_previewed_in_the_senders_language(
    stage, monkeypatch
):
    monkeypatch.undo()
    stage.langs["Ann"] = "da"
    content = "question,answer\nHvor ligger Århus?,Jylland\nUden svar?,".encode("cp1252")
    heard = await stage.dm("Ann", "", upload=("ours.csv", content))
    for part in ("Hvor ligger Århus? → Jylland", "“answer”", "Windows-1252", "Række 3"):
        assert part in heard.text
    assert await count(stage, "cards") == 1


async def test_inferred_columns_are_confirmed_first_and_the_previewer_knows_the_cards(stage):
    heard = await stage.dm("Ann", "", upload=("ours.csv", HEADLESS))
    assert "Which metal flows? → Mercury" in heard.text
    assert (await count(stage, "decks"), await count(stage, "known")) == (0, 1)
    save = stage.find("Ann", "Save")
    assert "is ready" in (await stage.tap("Ann", "Save")).text
    assert "no longer waiting" in (await stage.tap("Ann", "", found=save)).text
    assert (await count(stage, "decks"), await count(stage, "pending_files")) == (1, 0)


async def test_a_picture_round_without_words_is_previewed_and_saved(stage):
    rows = [["red.jpg", "Red"], ["blue.jpg", "Blue"]]
    files = {name: picture(colour) for name, colour in rows}
    upload = ("round.zip", zipped({"round.csv": saved(rows), **files}))
    assert "→ Blue" in (await stage.dm("Ann", "", upload=upload)).text
    assert "is ready" in (await stage.tap("Ann", "Save")).text
    assert await count(stage, "media") == 2


async def test_a_file_that_cannot_be_told_is_saved_only_after_the_choice(stage):
    heard = await stage.dm("Ann", "", upload=("ours.csv", OPEN_COUNT))
    assert "Save" not in heard[0].buttons
    assert "→ Ostrich" in (await stage.tap("Ann", "Answer 0 is the first option")).text
    await stage.restart()
    assert "→ Ostrich" in (await stage.tap("Ann", "Save")).text


async def test_columns_are_corrected_by_buttons_across_a_restart(stage):
    await stage.dm("Ann", "", upload=("ours.csv", saved(QUESTIONS)))
    assert "3. Not used: Ostrich" in (await stage.tap("Ann", "Change columns")).text
    await stage.tap("Ann", "3")
    await stage.restart()
    await stage.tap("Ann", "Right answer")
    assert "Which metal flows? → Mercury" in (await stage.tap("Ann", "Save")).text


async def test_only_its_sender_saves_an_upload_and_only_while_an_admin(stage):
    stage.admins |= {"Ann", "Bo"}
    await stage.say("Ann", "/deck", upload=("ours.csv", HEADLESS))
    save = stage.find("Ann", "Save")
    assert "no longer waiting" in (await stage.tap("Bo", "", found=save)).text
    stage.admins.remove("Ann")
    assert "Only an admin" in (await stage.tap("Ann", "Save")).text
    assert not await count(stage, "decks")


async def test_a_replacement_that_is_cancelled_or_left_changes_nothing(stage):
    await stage.dm("Ann", "", upload=("ours.csv", deck(3)))
    assert "replaces ours – 3 cards" in (await stage.dm("Ann", "", upload=("ours", deck(1)))).text
    await stage.tap("Ann", "Cancel")
    await stage.dm("Ann", "", upload=("ours", deck(1)))
    await stage.restart(after=2 * DAY)
    assert (await count(stage, "cards"), await count(stage, "pending_files")) == (3, 0)


async def test_a_file_is_downloaded_only_when_its_turn_comes(stage):
    fetched, release = [], asyncio.Event()

    async def send(player):
        async def read():
            fetched.append(player)
            await release.wait()
            return deck(1)

        incoming = stage.incoming(player, stage.chat(player), Call("deck"))
        await stage.send(replace(incoming, upload=Upload("ours.csv", 1, read)))

    both = asyncio.gather(send("Ann"), send("Bo"))
    assert "Your own decks" in (await stage.dm("Ann", "/deck")).text
    assert len(fetched) == 1
    release.set()
    await both
    assert await count(stage, "decks") == 2


@pytest.mark.parametrize(
    ("work", "seconds"), [(partial(bytearray, 2**29), 30), (partial(sleep, 30), 0.2)]
)
def test_a_child_process_is_held_to_its_caps(work, seconds):
    with pytest.raises(ChildFailed):
        in_child_process(work, memory=2**28, seconds=seconds)


async def test_a_file_past_the_caps_is_refused_with_the_cause(stage, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setattr(importing, "SECONDS", 0)
    assert "too much memory or time" in (await stage.dm("Ann", "", upload=("a", deck(1)))).text


async def test_a_small_file_that_grows_past_the_quota_adds_nothing(stage):
    answers = ", ".join(f"{n:02}" + "x" * 198 for n in range(31))
    lines = [f"First?: &a [{answers}]", *(f"Q{n}?: *a" for n in range(5_000))]
    heard = await stage.dm("Ann", "", upload=("big.yaml", "\n".join(lines).encode()))
    assert "have 30 of their 30 MB left" in heard.text
    assert (await count(stage, "cards"), await count(stage, "known")) == (0, 0)


async def test_the_quotas_count_media_and_give_back_what_is_replaced(stage, monkeypatch):
    await stage.dm("Ann", "", upload=("one.zip", flags("red", "blue")))
    used = await quota.used(stage.app.db, "plain:Ann")
    assert used > await stage.app.db.value("SELECT size FROM pensum_decks")
    monkeypatch.setattr(quota, "OWNER_BYTES", used + 100)
    assert "MB left" in (await stage.dm("Ann", "", upload=("two.zip", flags("green")))).text
    await stage.dm("Ann", "", upload=("one.zip", flags("green")))
    assert "is replaced" in (await stage.tap("Ann", "Replace")).text
    monkeypatch.setattr(quota, "DATABASE_BYTES", 50_000)
    assert "no room" in (await stage.dm("Bo", "", upload=("three.csv", deck(1)))).text


async def test_media_are_shown_backed_up_exported_and_kept_for_a_game_under_way(
    stage, tmp_path, monkeypatch
):
    monkeypatch.undo()
    stage.admins.add("Ann")
    await stage.say("Ann", "/deck", upload=("sample.zip", flags("red", "blue")))
    back_up(stage.path, tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        files = dict(copy.execute("SELECT * FROM pensum_files"))
    await stage.say("Ann", "/deckexport sample")
    assert read_deck(stage.files[-1].name, stage.files[-1].content).media == files
    await begin(stage, "Bo", "Cy")
    await stage.say("Ann", "/deckremove sample !")
    await stage.until("Which colour?")
    key = shown_media(stage)[0].key
    assert await stage.app.media(key) == files[key]
    await stage.say("Bo", "/end")
    assert not await count(stage, "files")


async def test_erasure_takes_media_and_waiting_uploads_but_not_what_another_deck_shows(stage):
    await stage.dm("Ann", "", upload=("one.zip", flags("red", "blue")))
    await stage.dm("Ann", "", upload=("two.csv", HEADLESS))
    await stage.dm("Bo", "", upload=("one.zip", flags("red")))
    await erase(stage, "Ann")
    assert (await count(stage, "files"), await count(stage, "pending_files")) == (1, 0)


async def test_erasing_ones_data_does_not_make_one_ranked_with_known_cards(stage):
    stage.admins.add("Ann")
    await stage.say("Ann", "/deck", upload=("ours.csv", deck(1)))
    card = await stage.app.db.value("SELECT id FROM pensum_cards")
    await erase(stage, "Ann")
    await stage.restart(after=DAY)
    db = stage.app.db
    assert "Ann" not in await db.value("SELECT owner FROM pensum_known")
    assert await known.by_whom(db, card, ["plain:Ann", "plain:Bo"]) == ["plain:Ann"]
    await stage.say("Ann", "/deckremove ours !")
    await stage.restart(after=DAY)
    assert not await count(stage, "known")


def test_the_operator_is_told_of_inferred_columns_only(tmp_path, caplog):
    (tmp_path / "bare.csv").write_bytes(HEADLESS)
    (tmp_path / "named.csv").write_bytes(b"question,answer\n" + HEADLESS)
    assert Folder(tmp_path).decks.keys() == {"bare", "named"}
    assert caplog.messages == [
        "Deck bare.csv has inferred columns. Question: column 1; Right answer: column 2"
    ]


async def test_the_operators_zip_is_served_and_a_file_that_needs_a_choice_is_not(tmp_path, caplog):
    (folder := tmp_path / "decks").mkdir()
    (folder / "sample.zip").write_bytes(flags("red", "blue"))
    (folder / "unclear.csv").write_bytes(OPEN_COUNT)
    async with PlainStage(tmp_path, games(folder)) as stage:
        assert "no deck called" in (await stage.say("Bo", "/pensum deck=unclear")).text
        await begin(stage, "Bo", "Cy")
        await stage.until("Which colour?")
        key = shown_media(stage)[0].key
        assert await stage.app.media(key) == read_deck("", flags("red")).media[key]
    assert "unclear.csv is left out" in caplog.text


async def test_a_decks_media_count_against_the_room_that_the_bot_has_left(stage, monkeypatch):
    monkeypatch.setattr(quota, "DATABASE_BYTES", 5_000_000)
    await quota.check(stage.app.db, "plain:Ann", 100, {"small.jpg": bytes(1_000)})
    with pytest.raises(UserError, match="no room"):
        await quota.check(stage.app.db, "plain:Ann", 100, {"large.jpg": bytes(5_000_000)})


async def test_a_deck_whose_words_fit_the_quota_is_refused_if_its_media_do_not(stage, monkeypatch):
    monkeypatch.setattr(quota, "OWNER_BYTES", 10_000)
    await quota.check(stage.app.db, "plain:Ann", 100, {"fits.jpg": bytes(9_900)})
    with pytest.raises(UserError, match="MB left"):
        await quota.check(stage.app.db, "plain:Ann", 100, {"large.jpg": bytes(9_901)})
