"""Teams: several people on one seat."""

import pytest

from bot.tables.held_inputs import TEXT_AWAITED
from tests.support.discord_stage import DiscordStage
from tests.support.quiz import begin, games_with_deck, question, win
from tests.support.stage import GROUP
from tests.support.telegram_stage import TelegramStage


async def teams(stage):
    table = await stage.app.tables.get(1)
    return {table.seats[s].name: [m.name for m in table.people_at(s)] for s in table.taken_seats()}


async def points(stage):
    [board] = (await stage.say("Ann", "/leaderboard")).pictures
    return {name: int(points) for name, points, *_rest in board.rows}


async def test_people_are_spread_evenly_unless_they_pick_and_can_name_their_team(quiz):
    await quiz.say("Ann", "/pensum teams=3")
    assert "Your team is Team 2" in (await quiz.tap("Bo", "Join")).text
    await quiz.tap("Cy", "Teams")
    await quiz.tap("Cy", "Team 1 (1)")
    await quiz.tap("Bo", "Teams")
    await quiz.tap("Bo", "Name the team", fill="The Owls")
    await quiz.say("Di", "/team the owls")
    await quiz.say("Ann", "/team name=the OWLS")
    assert "no such team" in (await quiz.say("Ed", "/team 4")).text
    await quiz.restart()
    await quiz.tap("Ann", "Begin")
    await quiz.say("Bo", "/leave")
    await quiz.say("Ed", "/join")
    await quiz.tap("Di", "✚ Ed")
    assert await teams(quiz) == {"the OWLS (2)": ["Ann", "Cy"], "The Owls": ["Di", "Ed"]}


async def test_one_team_is_too_few(quiz):
    await quiz.say("Ann", "/pensum teams=2")
    await quiz.tap("Bo", "Join")
    await quiz.say("Bo", "/team 1")
    assert "two teams" in (await quiz.tap("Ann", "Begin")).text


async def test_two_hundred_people_share_fifty_pawns_in_messages_that_fit(quiz):
    quiz.admins.add("P0")
    await quiz.say("P0", "/pensum deck=sample teams=50 at=00:01")
    for number in range(1, 201):
        heard = await quiz.say(f"P{number}", "/join")
    assert "is full" in heard.text
    assert {len(people) for people in (await teams(quiz)).values()} == {4}
    assert len((await quiz.tap("P1", "Teams"))[0].buttons) == 51
    assert "Type a name after /kick" in (await quiz.say("P0", "/kick")).text
    pings = [seen for seen in await quiz.wait(60) if not seen.buttons]
    assert [seen.text.count(", ") + 1 for seen in pings] == [50] * 4


async def test_nobody_changes_team_in_mid_game(quiz):
    await begin(quiz, "Ann", "Bo", "Cy", "Di", "Ed", options="teams=2")
    assert "before the start" in (await quiz.say("Cy", "/team 2")).text
    for player, line in (("Di", "/leave"), ("Cy", "/leave"), ("Cy", "/join")):
        await quiz.say(player, line)
    assert await teams(quiz) == {"Team 1": ["Ann", "Cy", "Ed"], "Team 2": ["Bo"]}
    await quiz.dm("Cy", "/erase")
    await quiz.tap("Cy", "Erase my data")
    assert "cannot join it" in (await quiz.say("Cy", "/join")).text


@pytest.mark.parametrize("platform", [DiscordStage, TelegramStage])
async def test_a_latecomer_sees_a_pad_only_when_its_team_has_taken_them(tmp_path, platform):
    async with platform(tmp_path, games_with_deck(tmp_path)) as stage:
        await begin(stage, "Ann", "Bo", "Cy", options="teams=2")
        await question(stage)
        await stage.dm("Ann", "Swede")
        await stage.dm("Bo", "Turnip")
        for _ in range(2):
            await stage.say("Spy", "/join")
        assert stage.log.at(GROUP).text.count("Looking for a team: Spy") == 1
        assert "for the players" in (await stage.tap("Spy", "✚ Spy")).text
        assert "in the audience" in (await stage.dm("Spy", "Leek")).text
        await stage.restart()
        offer = stage.find("Bo", "✚ Spy")
        assert "Spy is on Team 1" in (await stage.tap("Cy", "✚ Spy")).at(GROUP).text
        assert "no longer waiting" in (await stage.tap("Bo", "✚ Spy", found=offer)).text
        assert "replaces “Swede”" in (await stage.dm("Spy", "Leek")).text
        assert "Turnip" not in stage.log.at("Spy").text


async def test_a_latecomer_by_code_hears_in_private_which_team_took_them(quiz):
    await begin(quiz, "Ann", "Bo", options="teams=2 pace=slow")
    await quiz.say("Ann", "/invite")
    code = (await quiz.app.tables.get(1)).invitation.code
    assert "as soon as a team" in (await quiz.dm("Cy", f"/join {code}")).at("Cy").text
    assert "Cy is on Team 2" in (await quiz.tap("Bo", "✚ Cy")).at("Cy").text
    assert "Riddle" in (await quiz.dm("Cy", "/next")).text


async def test_a_teams_points_go_to_those_who_stayed_and_came_in_time(quiz):
    await begin(quiz, "Ann", "Bo", "Cy", "Di", "Ed", options="teams=2 track=short")
    await quiz.say("Ed", "/leave")
    await quiz.say("Ann", "/pause")
    await quiz.wait(600)
    await quiz.say("Ann", "/resume")
    await quiz.say("Flo", "/join")
    assert "Flo is on Team 1" in (await quiz.tap("Cy", "✚ Flo")).text
    await win(quiz, "Cy", "Bo")
    assert await points(quiz) == {"Ann": 3, "Cy": 3, "Bo": 0, "Di": 0, "Ed": 0}


async def test_a_host_who_thins_out_another_team_wins_nothing(quiz):
    await begin(quiz, "Ann", "Bo", "Cy", "Di", options="teams=2 track=short")
    await quiz.say("Ann", "/kick Di")
    await win(quiz, "Cy", "Bo")
    assert await points(quiz) == {"Bo": 0}


async def test_without_forms_a_team_is_named_by_the_next_private_line(tmp_path):
    async with TelegramStage(tmp_path) as stage:
        await stage.say("Ann", "/pensum teams=2")
        await stage.tap("Bo", "Join")
        await stage.tap("Bo", "Teams")
        assert "Bo is on Owls" in (await stage.tap("Bo", "Name the team", fill="Owls")).text
        assert "not begun" in (await stage.dm("Bo", "Larks")).text
        await stage.tap("Bo", "Name the team")
        await stage.wait(TEXT_AWAITED + 1)
        assert "not begun" in (await stage.dm("Bo", "Larks")).text
        await stage.dm("Bo", "/daily")
        assert "/team name=" in (await stage.tap("Bo", "Name the team")).text


EGG, MARS = "Which bird lays the largest egg?", "Which planet is red? Mars"
DECK_PROMPTS = {
    "writing": (),
    "half a question": (EGG,),
    "correcting": (f"{EGG} Ostrich", "tap Questions", "tap ✏️ A"),
    "trying": (f"{EGG} Ostrich", "tap Done", "tap Try a card"),
    "renaming": (f"{EGG} Ostrich", "tap Done", "tap Rename"),
}


@pytest.fixture
async def lobby(tmp_path):
    async with TelegramStage(tmp_path, games_with_deck(tmp_path)) as stage:
        await stage.say("Bo", "/pensum deck=sample teams=2")
        for label in ("Join", "Teams"):
            await stage.tap("Ann", label)
        yield stage


async def prompt_for_a_deck(stage, prompt):
    for step in ("/deck friday", "tap Write it", *DECK_PROMPTS[prompt]):
        act = stage.tap if step.startswith("tap ") else stage.dm
        await act("Ann", step.removeprefix("tap "))


@pytest.mark.parametrize("name", ["Quizzly Bears", "Who? Us"])
@pytest.mark.parametrize("prompt", DECK_PROMPTS)
async def test_a_name_asked_for_last_gets_the_line_and_the_older_prompt_lapses(lobby, prompt, name):
    await prompt_for_a_deck(lobby, prompt)
    await lobby.tap("Ann", "Name the team")
    await lobby.restart()
    assert f"Ann is on {name}" in (await lobby.dm("Ann", name)).text
    assert "not begun" in (await lobby.dm("Ann", "Emu")).text
    still_open = prompt not in ("trying", "renaming")
    assert ("Added 1 question" in (await lobby.dm("Ann", MARS)).text) == still_open
    assert list(await teams(lobby)) == ["Team 1", name]


@pytest.mark.parametrize("prompt", DECK_PROMPTS)
async def test_a_name_asked_for_first_does_not_wait_behind_a_deck(lobby, prompt):
    await lobby.tap("Ann", "Name the team")
    await prompt_for_a_deck(lobby, prompt)
    await lobby.dm("Ann", "/deckdone")
    assert "not begun" in (await lobby.dm("Ann", MARS)).text
    assert list(await teams(lobby)) == ["Team 1", "Team 2"]


async def test_a_name_that_comes_too_late_does_not_go_to_an_older_prompt(lobby):
    await prompt_for_a_deck(lobby, "renaming")
    await lobby.tap("Ann", "Name the team")
    await lobby.wait(TEXT_AWAITED + 1)
    assert "not begun" in (await lobby.dm("Ann", "Quizzly Bears")).text


@pytest.mark.parametrize("between", ["two\nlines", "/puzzle 1"])
async def test_a_name_is_not_waited_for_after_another_message_or_in_a_game(lobby, between):
    await lobby.tap("Ann", "Name the team")
    for line in (between, MARS):
        await lobby.dm("Ann", line)
    assert list(await teams(lobby)) == ["Team 1", "Team 2"]


async def test_a_line_for_a_deck_does_not_become_the_name_that_was_asked_for_earlier(tmp_path):
    async with TelegramStage(tmp_path) as stage:
        await stage.say("Ann", "/pensum teams=2")
        await stage.say("Ann", "/team")
        await stage.tap("Ann", "Name the team")
        await stage.wait(5)
        await stage.dm("Ann", "/deckwrite")
        heard = await stage.dm("Ann", "Largest bird: Ostrich")
        assert heard.at("Ann") and "Ann is on" not in heard.text
        assert "Ostrich" not in stage.log.at(GROUP).text
