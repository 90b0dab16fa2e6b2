"""Planned nights, and the quizmasters who may plan them. The stage starts on a Friday, at 00:00."""

from datetime import UTC, datetime
from unittest.mock import AsyncMock

import pytest

from bot.chat.adapter import TryLater
from bot.chat.command import UserError
from bot.chat.i18n import use_language
from bot.tables.lobby import plans
from bot.util.clock import DAY, HOUR, MINUTE
from tests.blackbox.support import bob_seeks
from tests.support.discord_stage import DiscordStage
from tests.support.quiz import begin, deck, face, games_with_deck, win
from tests.support.stage import GROUP, NEW_YEAR
from tests.support.telegram_stage import TelegramStage


async def plan(stage, options="at=20:00", *players):
    stage.admins.add("Ann")
    heard = await stage.say("Ann", f"/pensum deck=sample {options}")
    for player in players:
        await stage.tap(player, "Join")
    return heard


def spans(stage, kind):
    messages = [message for _chat, _where, message in stage.screen.values()]
    return [span.value for message in messages for span in message.text.spans if span.kind == kind]


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("20:00", "2027-01-01 20:00"),
        ("0:30", "2027-01-02 00:30"),
        ("8 pm", "2027-01-01 20:00"),
        ("fri 20:00", "2027-01-01 20:00"),
        ("Friday, 0.30", "2027-01-08 00:30"),
        ("tomorrow 7:30 pm", "2027-01-02 19:30"),
        ("2027-03-05 20:00", "2027-03-05 20:00"),
    ],
)
def test_a_start_is_read_in_the_groups_zone(typed, start):
    assert plans.written(plans.read_start(typed, "Europe/Copenhagen", NEW_YEAR)) == start


@pytest.mark.parametrize(
    ("lang", "typed", "day"),
    [
        ("da", "i morgen 20:00", 2),
        ("da", "I dag kl. 20", 1),
        ("de", "Freitag 20 Uhr", 1),
        ("nl", "morgen om 20.00 uur", 2),
        ("fr", "aujourd’hui à 20h", 1),
        ("it", "domani alle 20", 2),
        ("en", "Sunday at 8 pm", 3),
    ],
)
def test_a_start_is_read_as_each_language_says_it(lang, typed, day):
    with use_language(lang):
        assert plans.read_start(typed, None, NEW_YEAR) == datetime(2027, 1, day, 20)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("fri", "can't read"),
        ("t 20:00", "can't read"),
        ("25:00", "can't read"),
        ("2027-02-30 20:00", "can't read"),
        ("2026-12-31 20:00", "has passed"),
        ("9999-12-31 20:00", "ahead at most"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(typed, reason):
    with use_language("en"), pytest.raises(UserError, match=reason):
        plans.read_start(typed, None, NEW_YEAR)


async def test_a_night_waits_pings_and_begins_five_minutes_later(quiz):
    quiz.admins.add("Ann")
    await quiz.say("Ann", "/quizmasters", options={"ping": "plain:77"})
    [lobby] = await plan(quiz, "at=mon 20:00", "Bo")
    assert "Monday 2027-01-04 20:00 (UTC)" in lobby.text and "Begin" not in lobby.buttons
    assert spans(quiz, "date") == [str(round(NEW_YEAR + 3 * DAY + 20 * HOUR))]
    await quiz.restart()
    assert all(seen.edit for seen in await quiz.wait(3 * DAY + 20 * HOUR - 2))
    assert "Only the host" in (await quiz.say("Bo", "/end")).text
    assert "is not away" in (await quiz.say("Bo", "/takeover")).text
    ping, lobby = await quiz.wait(2)
    assert "It begins in 5 minutes" in ping.text and "Begin" in lobby.buttons
    assert spans(quiz, "mention") == ["plain:Ann", "plain:Bo"]
    assert spans(quiz, "role")[-1] == "plain:77"
    assert "Topic 1" in (await quiz.wait(5 * MINUTE)).text


async def test_a_night_blocks_no_game_and_waits_for_one_that_runs(quiz):
    await plan(quiz, "at=00:01", "Bo")
    assert "Topic 1" in (await begin(quiz, "Cy", "Di", options="seconds=300")).text
    assert "when the game here ends" in (await quiz.wait(7 * MINUTE)).text
    assert (await quiz.app.tables.get(1)).state is None
    await quiz.say("Cy", "/end")
    assert "Topic 1" in (await quiz.wait(MINUTE)).text


async def test_a_weekly_night_keeps_its_hour_and_stops_after_three_empty_ones(quiz):
    quiz.admins.add("Ann")
    await quiz.say("Ann", "/settings timezone=Copenhagen")
    await plan(quiz, "at=2027-03-19 20:00 repeat=weekly")
    starts = []
    for table in (1, 2, 3):
        at = (await quiz.app.tables.get(table)).plan.at
        starts.append(f"{datetime.fromtimestamp(at, UTC):%m-%d %H:%M}")
        heard = await quiz.wait(at + 5 * MINUTE - quiz.now)
        assert heard.text.count("Too few came") == 1
    assert starts == ["03-19 19:00", "03-26 19:00", "04-02 18:00"]
    assert "plan no more" in heard.text and not await quiz.app.tables.open_ids()


async def test_next_weeks_lobby_opens_when_the_game_is_over(quiz):
    await plan(quiz, "at=00:01 repeat=weekly teams=2", "Bo")
    await quiz.wait(6 * MINUTE)
    assert await quiz.app.tables.open_ids() == [1]
    heard = await quiz.say("Ann", "/end")
    assert "Friday 2027-01-08 00:01 (UTC), and every week" in heard[-1].text
    assert "Team 1: Ann\nTeam 2: –" in heard[-1].text


@pytest.mark.parametrize(("away", "news"), [(50 * MINUTE, "It's time"), (20 * DAY, "is off")])
async def test_after_an_outage_a_night_starts_late_or_is_called_off_once(quiz, away, news):
    await plan(quiz, "at=00:10 repeat=weekly", "Bo")
    heard = await quiz.restart(after=away)
    heard += await quiz.restart()
    assert heard.text.count(news) == 1
    [table] = await quiz.app.tables.open_by("plain:Ann")
    assert plans.written(table.plan.start) in ("2027-01-01 00:10", "2027-01-22 00:10")
    assert ("Topic 1" in (await quiz.wait(5 * MINUTE + 2)).text) == (news == "It's time")


async def test_a_night_is_planned_moved_and_cancelled_by_buttons(quiz):
    quiz.admins.add("Ann")
    await quiz.say("Ann", "/start")
    taps = ("Pensum: more ways", "More", "Start time", "Saturday 2, 20:00", "Repeat", "weekly")
    for label in (*taps, "Open the table"):
        await quiz.tap("Ann", label)
    assert "Only the host" in (await quiz.tap("Bo", "Move")).text
    for label in ("Move", "+ 7 days", "− 15 minutes"):
        assert not (await quiz.tap("Ann", label)).at(GROUP)
    assert "moved to Saturday 2027-01-09 19:45" in (await quiz.tap("Ann", "Move it")).text
    assert "all that follow" in (await quiz.tap("Ann", "Cancel the night")).text
    assert "is closed" in (await quiz.tap("Ann", "Cancel it")).text
    assert not await quiz.app.tables.open_ids()


async def test_an_invitation_lasts_until_the_night(quiz):
    await plan(quiz, "at=thu 20:00")
    await quiz.say("Ann", "/invite")
    code = (await quiz.app.tables.get(1)).invitation.code
    await quiz.wait(6 * DAY)
    await quiz.say("Bo", f"/join {code}", group="club")
    assert "Bo" in (await quiz.wait(20 * HOUR)).at("club")[-2].text


async def test_nights_are_planned_by_admins_and_the_quizmasters_they_name(quiz):
    async def may_plan(player, **how):
        return "Only an admin" not in (await quiz.say(player, "/pensum at=20:00", **how)).text

    quiz.admins.add("Ann")
    await quiz.say("Bo", "/pensum")
    assert not await may_plan("Bo")
    assert "Only an admin" in (await quiz.say("Bo", "/quizmasters")).text
    assert "Mention them" in (await quiz.say("Ann", "/quizmasters person=Bo")).text
    await quiz.say("Ann", "/quizmasters", options={"role": "plain:5"})
    await quiz.tap("Ann", "✚ Bo")
    assert await may_plan("Bo") and await may_plan("Cy", roles=AsyncMock(return_value={"plain:5"}))
    assert not await may_plan("Cy") and not await may_plan("Bo", group="club")
    await quiz.tap("Ann", "✖ Bo")
    assert not await may_plan("Bo")


async def test_a_typed_deadline_beats_the_chats_usual_pace(quiz):
    quiz.admins.add("Ann")
    await quiz.say("Ann", "/settings pace=live")
    await quiz.say("Ann", "/pensum hours=6")
    assert (await quiz.app.tables.get(1)).setup.slow


async def test_an_invitation_does_not_unlock_a_table(quiz):
    for line in ("/pensum", "/lock"):
        await quiz.say("Ann", line)
    assert "closed to newcomers" in (await quiz.say("Ann", "/invite")).text
    await quiz.tap("Ann", "Let people in")
    await quiz.wait(3)
    assert "You're in" in (await quiz.tap("Bo", "Join")).text


async def test_in_discord_a_role_brings_decks_and_plans_and_another_is_pinged(tmp_path):
    async with DiscordStage(tmp_path) as stage:
        stage.admins.add("Ann")
        stage.people.role("Hosts", "Bo")
        pinged = stage.people.role("Quizzers")
        await stage.say("Ann", "/quizmasters role=Hosts ping=Quizzers")
        assert "Only an admin" in (await stage.say("Cy", "/deck")).text
        await stage.say("Bo", "/deck", upload=("pub.csv", deck(2)))
        await stage.say("Bo", "/pensum deck=pub at=00:01")
        await stage.wait(MINUTE)
        sent = [message.content for message in stage.world.showing()]
        assert any("It's time" in text and f"<@&{pinged.id}>" in text for text in sent)


async def test_in_telegram_a_username_names_whoever_first_uses_it(tmp_path):
    async with TelegramStage(tmp_path) as stage:
        stage.admins.add("Ann")
        await stage.say("Ann", "/quizmasters @Bo_99")
        for player, allowed in (("Bo", True), ("Impostor", False)):
            sender = {"from": stage.api.user(player) | {"username": "bo_99"}}
            heard = await stage.say(player, "/pensum at=20:00", **sender)
            assert ("sign up" in heard.text) == allowed


async def test_a_weekly_night_deals_only_its_sealed_decks_new_cards(quiz):
    async def sign_up():
        for player in ("Bo", "Cy"):
            await quiz.tap(player, "Join")

    async def until_the_night():
        [table] = await quiz.app.tables.open_by("plain:Ann")
        return await quiz.wait(table.plan.at - quiz.now)

    quiz.admins.add("Ann")
    await quiz.dm("Ann", "", upload=("friday.csv", deck(1)))
    await quiz.say("Ann", "/pensum deck=friday quizmaster=yes at=00:01 repeat=weekly")
    await sign_up()
    await quiz.wait(6 * MINUTE)
    heard = await face(quiz, Bo="pass", Cy="pass")
    assert "cards that are added to its deck" in heard[-1].text
    await sign_up()
    assert "no cards that are new here" in (await quiz.say("Ann", "/begin")).text
    heard = await until_the_night()
    assert "is off this time" in heard.text and "It's time" not in heard.text
    await sign_up()
    await quiz.dm("Ann", "", upload=("Friday.csv", deck(3)))
    await quiz.tap("Ann", "Replace")
    assert "The quiz has 2 topics" in (await until_the_night()).text
    assert "Topic 1: Sample 2" in (await quiz.wait(5 * MINUTE + 2)).text


@pytest.mark.parametrize("platform", [DiscordStage, TelegramStage])
async def test_a_series_ends_with_its_planners_right_to_plan(tmp_path, platform):
    async with platform(tmp_path, games_with_deck(tmp_path)) as stage:
        await plan(stage, "at=00:01 repeat=weekly")
        assert "It's time" in (await stage.wait(6 * MINUTE)).text
        await stage.tap("Bo", "Join")
        stage.admins.remove("Ann")
        assert "no longer an admin" in (await stage.say("Ann", "/begin")).text
        heard = await stage.wait(7 * DAY)
        assert "no longer an admin" in heard.text and "It's time" not in heard.text
        assert not await stage.app.tables.open_ids()


async def test_a_night_goes_on_if_the_platform_cannot_say_who_is_an_admin(quiz):
    await plan(quiz, "at=00:01", "Bo")
    await quiz.wait(10)
    quiz.platforms["plain"].faults.append(TryLater())
    assert "It's time" in (await quiz.wait(MINUTE)).text


async def test_a_player_who_inherits_a_night_cannot_ping_by_moving_it(quiz):
    await plan(quiz, "at=20:00", "Bo")
    await quiz.say("Ann", "/leave")
    assert "Only its planner" in (await quiz.say("Bo", "/move 00:01")).text
    assert "has moved" in (await quiz.say("Ann", "/move 00:01")).text


async def test_only_an_admin_can_use_the_buttons_that_name_quizmasters(quiz):
    quiz.admins.add("Ann")
    await quiz.say("Bo", "/pensum")
    await quiz.say("Ann", "/quizmasters")
    assert "Only an admin" in (await quiz.tap("Bo", "", found=quiz.find("Ann", "✚ Bo"))).text
    assert "None has been named" in (await quiz.say("Ann", "/quizmasters")).text


async def test_a_guest_chats_admin_who_inherits_a_night_cannot_move_it(quiz):
    await plan(quiz)
    quiz.admins.add("Bo")
    await quiz.say("Ann", "/invite")
    await quiz.say("Bo", f"/join {(await quiz.app.tables.get(1)).invitation.code}", group="club")
    await quiz.say("Ann", "/handover Bo")
    assert "Only its planner" in (await quiz.say("Bo", "/move 00:01", group="club")).text


async def test_a_series_ends_when_its_planner_is_removed_from_the_game(quiz):
    await plan(quiz, "at=00:01 repeat=weekly", "Bo", "Cy")
    await quiz.wait(6 * MINUTE)
    quiz.admins.add("Dee")
    assert "Ann was removed" in (await quiz.say("Dee", "/kick Ann")).text
    await quiz.say("Bo", "/end")
    assert not await quiz.app.tables.open_ids()


async def test_quizmasters_and_players_are_listed_by_their_latest_names(tmp_path):
    async def listed():
        return set((await stage.say("Adm", "/quizmasters"))[0].buttons)

    async with TelegramStage(tmp_path, games_with_deck(tmp_path)) as stage:
        stage.admins.add("Adm")
        await bob_seeks(stage)
        for line in ("/ray 3", "/resign"):
            await stage.say("Bob", line)
        await listed()
        await stage.tap("Adm", "✚ Ann")
        user = stage.api.user
        stage.api.user = lambda player: user(player) | {"first_name": f"{player}ika"}
        await begin(stage, "Ann", "Bob", options="track=short")
        assert await listed() == {"✖ Annika", "✚ Bobika"}
        await win(stage, "Ann", "Bob")
        assert await listed() == {"✖ Annika", "✚ Bobika"}


@pytest.mark.parametrize(
    ("holder", "listed"), [("Bob", {"✖ Bob", "✚ Ann"}), ("Cy", {"✖ @Bob", "✚ Ann", "✚ Bob"})]
)
async def test_a_username_is_listed_as_the_player_who_holds_it(tmp_path, holder, listed):
    async with TelegramStage(tmp_path) as stage:
        stage.admins.add("Adm")
        user = stage.api.user
        stage.api.user = lambda each: user(each) | ({"username": "bob"} if each == holder else {})
        await bob_seeks(stage)
        [overview] = await stage.say("Adm", "/quizmasters @Bob")
        assert set(overview.buttons) == listed
