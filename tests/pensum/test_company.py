"""A team's pad, the audience, and what everybody gets afterwards."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.quiz import KEYS, begin, face, question
from tests.support.stage import GROUP, Heard

UNSURE = "Copenhagen Smith"


async def teams(stage):
    """Ann and Cy against Bo and Di."""
    await begin(stage, "Ann", "Bo", "Cy", "Di", options="teams=2")
    await question(stage)


async def test_a_team_shares_a_pad_that_no_other_team_and_no_leaver_sees(quiz):
    await teams(quiz)
    await quiz.dm("Ann", "Turnip")
    await quiz.dm("Bo", "pass")
    assert "Your team has written “Turnip”" in (await quiz.tap("Cy", "Answer")).at("Cy").text
    await quiz.wait(9)
    assert "replaces “Turnip” on your team's pad" in (await quiz.dm("Cy", "Swede")).text
    await quiz.say("Cy", "/leave")
    await quiz.dm("Ann", "Parsnip")
    heard = Heard()
    for player in ("Cy", "Di"):
        heard += await quiz.dm(player, "/board") + await quiz.tap(player, "Answer")
    assert "You have left" in heard.text and "Parsnip" not in heard.text
    assert {seen.where for seen in quiz.log if "Turnip" in seen.text} == {"Ann", "Cy"}
    assert "“Parsnip” – Team 1" in (await quiz.until("the answer is")).at(GROUP).text


async def test_nobody_votes_on_their_own_teams_answer(quiz):
    await teams(quiz)
    await quiz.dm("Ann", UNSURE)
    await quiz.until("The others decide", within=200)
    assert "your own answer" in (await quiz.say("Cy", "/vote 0 1")).text
    assert "Team 1: grade -3" in (await quiz.tap("Di", "👎 Refuse 1")).text


@pytest.mark.parametrize("platform", ["plain", "other"])
async def test_anyone_can_play_along_learns_nothing_early_and_is_offered_a_seat(quiz, platform):
    quiz.on_other = {"Ann", "Bo", "Wes", "Zed"} if platform == "other" else set()
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    receipts = []
    for watcher, answer in (("Wes", KEYS["A"]), ("Zed", "Turnip")):
        await quiz.tap(watcher, "Answer")
        [receipt] = await quiz.dm(watcher, answer)
        receipts.append((receipt.text.replace(answer, ""), receipt.buttons))
    assert receipts[0] == receipts[1] and receipts[0][1] == ("Join",)
    await quiz.restart()
    assert "You're in" in (await quiz.tap("Zed", "Join")).text
    assert (await quiz.app.tables.get(1)).member(quiz.chat("Zed").owner).home.group == GROUP
    await quiz.say("Ann", "/last")
    heard = await quiz.until("Best of the audience")
    assert "Best of the audience: Wes, with 1 right" in heard.text and not heard.at("Wes")


async def test_the_audience_is_only_for_those_who_can_see_the_chat(quiz):
    quiz.on_other = {"Ann", "Bo", "Wes"}
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    handle, chat, answer = quiz.find("Wes", "Answer")
    for payload in ("1A", "1A~", "1A~000000"):
        guessed = replace(answer, call=replace(answer.call, payload=payload))
        assert "for the players" in (await quiz.tap("Wes", "", found=(handle, chat, guessed))).text
    await quiz.say("Wes", "/answer")
    assert "Riddle" in (await quiz.tap("Wes", "Go on in private")).text


async def test_a_watcher_neither_slips_past_a_lock_nor_outlasts_erasure(quiz):
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    await quiz.tap("Wes", "Answer", fill="Turnip")
    await quiz.say("Ann", "/lock")
    assert "closed this table" in (await quiz.say("Wes", "/join")).text
    await quiz.dm("Wes", "/erase")
    await quiz.tap("Wes", "Erase my data")
    assert "Wes" not in str(await quiz.app.tables.get(1))


async def test_afterwards_all_get_the_recap_and_the_host_a_sheet_in_which_text_is_text(quiz):
    await begin(quiz, "Ann", "Bo", options="topics=1")
    await face(quiz, Ann=..., Bo='=HYPERLINK("x")')
    await face(quiz, Ann="Turnip")
    await quiz.wait(60)
    await quiz.restart()
    [recap] = (await quiz.tap("Wes", "Recap")).at(GROUP).pictures
    assert recap.highlights[0][0] == "Hardest question: 0 of 1 knew “Jupiter”" and recap.draw()
    assert "Only the host" in (await quiz.tap("Bo", "Answers (host)")).text
    await quiz.tap("Ann", "Answers (host)")
    book = ZipFile(BytesIO(quiz.files[0].content))
    assert b"=HYPERLINK" in book.read("xl/sharedStrings.xml")
    assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


async def test_nobody_is_offered_to_take_over_a_game_that_is_over(quiz):
    await begin(quiz, "Ann", "Bo", options="topics=1")
    await face(quiz, Ann="Turnip", Bo="pass")
    await quiz.wait(700)
    assert "Only the host" in (await quiz.tap("Bo", "Answers (host)")).text


async def test_a_latecomer_is_not_promised_an_award_for_the_open_card(quiz):
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    await quiz.say("Cy", "/join")
    for line in ("/answer", KEYS["A"]):
        heard = await quiz.dm("Cy", line)
        assert "just for fun" in heard.text
        assert "awards" not in heard.text


async def test_an_old_button_shows_somebody_who_has_left_a_team_nothing_of_its_pad(quiz):
    await begin(quiz, "Ann", "Bo", "Cy", "Di", options="teams=2 pace=slow")
    [games] = await quiz.dm("Cy", "/games")
    await quiz.say("Cy", "/leave")
    assert "Riddle" in (await quiz.dm("Ann", "/next")).text
    shown = (await quiz.tap("Cy", games.buttons[0])).text
    assert "Sample" in shown and "Riddle" not in shown
