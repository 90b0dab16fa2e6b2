import re

import pytest

from bot.chat.adapter import Limits, TryLater
from bot.chat.incoming import Call
from bot.util.clock import DAY, HOUR
from bot.util.throttle import Rate
from tests.blackbox.support import TYPED, bob_seeks
from tests.support.discord_stage import DiscordStage
from tests.support.plain import PlainStage, buttons_of
from tests.support.quiz import KEYS, begin, games_with_deck, question
from tests.support.stage import GROUP
from tests.support.telegram_stage import TelegramStage


async def two_open_questions(stage):
    for group in (GROUP, "club"):
        for player, line in (("Ann", "/pensum deck=sample"), ("Bo", "/join"), ("Ann", "/begin")):
            await stage.say(player, line, group=group)
    await question(stage)


async def test_with_two_questions_open_the_bot_asks_and_asking_costs_no_time(quiz):
    await two_open_questions(quiz)
    await quiz.wait(28)
    heard = await quiz.dm("Bo", KEYS["A"])
    assert heard.text == "Which table is that for?"
    await quiz.wait(15)
    assert "too late" in (await quiz.say("Ann", "/answer Copenhagen", group="club")).text
    assert "face down" in (await quiz.tap("Bo", heard[0].buttons[1])).text
    assert "out of date" in (await quiz.tap("Bo", heard[0].buttons[0])).text
    heard = await quiz.wait(20)
    assert "✅ 1 right: Bo" in heard.at("club").text
    assert "No answer – Ann, Bo" in heard.at(GROUP).text


async def test_a_crash_does_not_lose_the_question_of_which_table(quiz):
    await two_open_questions(quiz)
    quiz.lost_replies = 1
    quiz.platforms["plain"].faults.append(TryLater(5))
    assert not await quiz.dm("Bo", KEYS["A"])
    assert WHICH in (await quiz.restart()).at("Bo").text


async def test_an_old_which_table_button_does_not_send_a_newer_move(quiz):
    await two_open_questions(quiz)
    [asked] = await quiz.dm("Bo", "Oslo")
    old = quiz.find("Bo", asked.buttons[0])
    await quiz.dm("Bo", KEYS["A"])
    assert "out of date" in (await quiz.tap("Bo", asked.buttons[0], found=old)).text


async def test_a_late_answer_does_not_stray_to_another_table(quiz):
    await two_open_questions(quiz)
    await quiz.say("Ann", "/addtime", group="club")
    await quiz.until("the answer is")
    assert "Which table" in (await quiz.dm("Bo", KEYS["A"])).text


async def test_a_dm_goes_to_the_one_table_that_is_asking(quiz):
    await quiz.say("Bo", "/pensum slow", group="club")
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    assert "Pensum in The group · 2" in (await quiz.dm("Bo", "Oslo")).text


@pytest.mark.parametrize("command", ["board", "join", "end", "rematch", "invite"])
@pytest.mark.parametrize("group", ["club", None])
async def test_a_forged_button_does_not_reach_another_chats_table(quiz, command, group):
    quiz.admins.add("Eve")
    await begin(quiz, "Ann", "Bo")
    forged = quiz.incoming("Eve", quiz.chat("Eve", group), Call(command, table=1), tapped=True)
    assert (await quiz.hearing(quiz.send(forged))).text == "That is for the players at this table."


async def test_a_kicked_players_old_button_no_longer_reaches_the_table(quiz):
    await begin(quiz, "Ann", "Bo", "Cy")
    await quiz.dm("Cy", "/games")
    await quiz.say("Ann", "/kick Cy")
    heard = await quiz.tap("Cy", "Pensum in The group · 1")
    assert heard.text == "That is for the players at this table."


async def test_a_group_that_was_not_invited_sees_no_reply_from_a_players_table(stage):
    await bob_seeks(stage)
    _handle, _chat, fire = stage.find("Bob", "Fire")
    elsewhere = stage.incoming("Bob", stage.chat("Bob", "club"), fire.call, tapped=True)
    [ports] = await stage.hearing(stage.send(elsewhere))
    assert "7" in ports.buttons
    assert ports.where == "Bob"


async def test_a_groups_commands_reach_only_its_own_tables(quiz):
    await begin(quiz, "Ann", "Bo")
    assert "no game here" in (await quiz.say("Ann", "/board", group="club")).text


async def test_games_lists_my_move_first_and_takes_me_there(quiz):
    await quiz.say("Bo", "/pensum slow", group="club")
    await begin(quiz, "Ann", "Bo", options="pace=slow")
    [listing] = await quiz.dm("Bo", "/games")
    assert listing.buttons == ("Pensum in The group · 2", "Pensum in The club · 1")
    assert "Your move. Time is up in 24 hours" in listing.text
    assert "Start" in (await quiz.tap("Bo", listing.buttons[0]))[0].buttons


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/pensun", "Did you mean /pensum?"),
        ("/zzz", "/help lists them"),
        ("x" * 4000, "too long"),
        ("", "only read text"),
        ("/vote 1 ²", "use the buttons"),
        ("/board now", "takes nothing"),
    ],
)
async def test_bad_input_gets_a_reason_and_changes_nothing(quiz, line, reason):
    await begin(quiz, "Ann", "Bo")
    await question(quiz)
    before = await quiz.app.db.rows("SELECT * FROM tables")
    assert reason in (await quiz.dm("Bo", line)).text
    assert await quiz.app.db.rows("SELECT * FROM tables") == before


@pytest.mark.parametrize("stage_of_game", ["none", "lobby", "asking", "paused", "over"])
async def test_every_typed_command_gets_an_answer(quiz, stage_of_game):
    steps = {
        "lobby": ["/pensum computers=1"],
        "asking": ["/begin", "/turn"],
        "paused": ["/skip", "/pause"],
        "over": ["/end"],
    }
    for name, lines in steps.items() if stage_of_game != "none" else ():
        for line in lines:
            await quiz.say("Ann", line)
        if name == stage_of_game:
            break
    last = ("end", "leave")
    for name in sorted(quiz.app.commands, key=lambda name: name in last):
        assert await quiz.say("Ann", f"/{name}"), name


async def test_a_flood_is_slowed_without_hurting_others(tmp_path):
    async with PlainStage(tmp_path, limits=Limits(person=Rate(5, 10))) as stage:
        for _ in range(20):
            await stage.dm("Eve", "/help")
        assert len(stage.log) == 6
        assert "too fast" in stage.log[-1].text
        assert "/pensum" in (await stage.dm("Ann", "/help")).text
        await stage.wait(10)
        assert "/pensum" in (await stage.dm("Eve", "/help")).text


WITH_BOB, WITH_CY = "Black Box+ with Bob · 1", "Black Box+ with Cy · 2"
WHICH = "Which table is that for?"


async def match_with(stage, opponent):
    """A slow match by DM, in which Ann has hidden last and may seek."""
    heard = await stage.dm(opponent, "/blackbox opponent=human pace=slow")
    await stage.dm("Ann", re.search(r"/join \w+", heard.text)[0])
    await stage.dm(opponent, "/hide random")
    await stage.dm("Ann", f"/hide {TYPED}")


@pytest.fixture
async def matches(quiz):
    await match_with(quiz, "Bob")
    await match_with(quiz, "Cy")
    return quiz


def board_of(stage, name):
    """The handle of that table's newest board in Ann's inbox."""
    table = int(name.split()[-1])
    return next(
        handle
        for handle, (_chat, where, message) in reversed(stage.screen.items())
        if where == "Ann" and any(b.call.table == table for b in buttons_of(message))
        if message.picture
    )


async def reply(stage, name, line):
    return (await stage.dm("Ann", line, replied_to=board_of(stage, name))).at("Ann")


async def test_only_a_player_with_several_tables_sees_their_names(matches):
    assert WITH_CY in (await matches.dm("Ann", "3")).text
    assert "Black Box+" not in (await matches.dm("Cy", "3")).text
    await matches.restart()
    assert WITH_CY in (await matches.dm("Ann", "4")).text
    await matches.dm("Bob", "/resign")
    assert "Black Box+" not in (await matches.dm("Ann", "5")).text


async def test_tables_are_named_by_opponent_or_kind_and_never_alike(matches):
    await match_with(matches, "Cy")
    await matches.dm("Ann", "/puzzle 12")
    [listing] = await matches.dm("Ann", "/games")
    assert listing.buttons == (WITH_BOB, WITH_CY, "Black Box+ with Cy · 3", "Puzzle 12 · 4")


async def test_long_names_do_not_cut_off_what_tells_two_tables_apart(quiz):
    for _ in range(2):
        await quiz.say("Ann", "/pensum slow")
        for letter in "XYZ":
            await quiz.tap(letter * 32, "Join")
    [asked] = await quiz.say("Ann", "/begin")
    assert [label[-4:] for label in asked.buttons] == [" · 1", " · 2"]


async def test_a_ray_goes_to_the_board_replied_to_and_else_to_the_one_last_used(matches):
    assert (await matches.dm("Ann", "3")).text.startswith(WITH_CY)
    assert (await reply(matches, WITH_BOB, "4")).text.startswith(WITH_BOB)
    await matches.dm("Cy", "5")
    await matches.restart()
    for line in ("5", "/ray 6", "/mark C4", "/ray 99"):
        assert (await matches.dm("Ann", line)).text.startswith(WITH_BOB)


async def test_a_ray_is_asked_about_if_another_board_has_come_up_since(matches):
    await matches.wait(HOUR)
    await matches.dm("Ann", "3")
    assert "running out" in (await matches.wait(19.5 * HOUR)).at("Ann").text
    assert (await matches.dm("Ann", "4")).text == WHICH


@pytest.mark.parametrize("line", [f"/guess {TYPED}", "/resign", "/leave"])
async def test_a_final_move_is_asked_about_unless_it_is_a_reply(matches, line):
    [asked] = await matches.dm("Ann", line)
    assert (asked.text, asked.buttons) == (WHICH, (WITH_BOB, WITH_CY))
    before = len(matches.log.at("Bob")), len(matches.log.at("Cy"))
    await reply(matches, WITH_BOB, line)
    assert len(matches.log.at("Bob")) > before[0]
    assert len(matches.log.at("Cy")) == before[1]


async def test_hiding_is_asked_about(quiz):
    for opponent in ("Bob", "Cy"):
        await quiz.say(opponent, "/blackbox slow")
        await quiz.tap("Ann", "Join")
    assert (await quiz.dm("Ann", TYPED)).text == WHICH


@pytest.mark.parametrize("line", ["7", f"/guess {TYPED}"])
async def test_a_reply_to_a_finished_game_does_not_slip_to_the_next(matches, line):
    board = board_of(matches, WITH_CY)
    await matches.dm("Cy", "/resign")
    assert "is over" in (await matches.dm("Ann", line, replied_to=board)).text


async def test_a_guess_does_not_slip_from_a_table_that_was_just_paused(matches):
    await matches.dm("Cy", "/pause")
    assert (await matches.dm("Ann", f"/guess {TYPED}")).text == WHICH


async def test_a_number_is_asked_about_only_if_it_could_be_an_answer_or_a_port(matches):
    await begin(matches, "Ann", "Bob")
    await question(matches)
    [asked] = await matches.dm("Ann", "12")
    assert asked.buttons == ("Pensum in The group · 3", WITH_BOB, WITH_CY)
    assert "“1969”" in (await matches.dm("Ann", "1969")).text
    assert "“Oslo”" in (await reply(matches, WITH_BOB, "Oslo")).text
    assert (await reply(matches, WITH_BOB, "12")).text.startswith(WITH_BOB)


@pytest.mark.parametrize(("line", "left_for"), [("/daily", 2 * HOUR), ("/puzzle", 0.8 * DAY)])
async def test_a_game_left_lying_stays_out_of_the_way_but_can_be_given_up(quiz, line, left_for):
    await quiz.wait(23 * HOUR)
    await match_with(quiz, "Bob")
    await quiz.dm("Ann", line)
    await quiz.wait(left_for)
    for move in ("3", "/board", "/guess"):
        assert (await quiz.dm("Ann", move)).text.startswith(WITH_BOB)
    assert "whenever you like" in (await quiz.dm("Ann", "/games")).text.splitlines()[-1]
    assert (await quiz.dm("Ann", "/resign")).text == WHICH


@pytest.mark.parametrize("line", ["lol", "ok", "👍", "tak!"])
async def test_chatter_with_no_question_open_gets_no_reply(quiz, line):
    assert not await quiz.dm("Ann", line)
    await match_with(quiz, "Bob")
    await begin(quiz, "Ann", "Bob", options="pace=slow")
    assert not await quiz.dm("Ann", line)


@pytest.mark.parametrize("platform", [DiscordStage, TelegramStage])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_first_private_message_reaches_the_groups_table(tmp_path, platform, restart):
    async with platform(tmp_path, games_with_deck(tmp_path)) as stage:
        await begin(stage, "Ann", "Bo")
        await question(stage)
        if restart:
            await stage.restart()
        assert not await stage.dm("Cy", "lol")
        for player in ("Ann", "Bo"):
            assert KEYS["A"] in (await stage.dm(player, KEYS["A"])).at(player).text


async def test_yesterdays_unfinished_card_does_not_ask_for_todays_next_question(quiz):
    await quiz.wait(23 * HOUR)
    await quiz.dm("Ann", "/daily pensum")
    await quiz.wait(2 * HOUR)
    await begin(quiz, "Ann", "Bob", options="pace=slow")
    assert "Riddle" in (await quiz.dm("Ann", "/next")).text


async def test_a_claim_goes_to_the_one_table_that_can_be_claimed(stage):
    for rival in ("Bob", "Cy"):
        await stage.say("Ann", "/blackbox slow")
        await stage.tap(rival, "Join")
        if rival == "Bob":
            await stage.dm("Ann", "/hide random")
    await stage.wait(DAY + HOUR)  # Against Cy, Ann is late herself.
    assert "Bob ran out of time" in (await stage.dm("Ann", "/claim")).text
