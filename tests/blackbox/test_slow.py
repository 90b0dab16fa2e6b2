import re

import pytest

from bot.util.clock import DAY, HOUR
from tests.blackbox.support import TYPED, duel
from tests.support.stage import GROUP


async def by_dm(stage, options=""):
    stage.on_other = {"Bob"}
    heard = await stage.dm("Ann", f"/blackbox opponent=human pace=slow {options}")
    return await stage.dm("Bob", re.search(r"/join \w+", heard.text)[0])


async def test_a_match_wholly_by_dm_brings_one_notice_a_turn_and_a_digest(stage):
    heard = await by_dm(stage, "rounds=4")
    assert heard.at("Ann").text.count("Hide 4 atoms") == 1
    assert heard.at("Bob").text.count("Hide 4 atoms") == 1
    heard = await stage.dm("Ann", TYPED)
    assert "when Bob has hidden too" in heard.text
    assert not heard.but("Ann")
    (notice,) = (await stage.dm("Bob", "random")).at("Ann")
    assert "It's your turn" in notice.text

    for port in ("3", "4"):
        assert [seen.where for seen in await stage.dm("Bob", port)] == ["Bob"]
    heard = await stage.dm("Bob", f"/guess {TYPED}")
    assert "Ann is still seeking" in heard.at("Bob").text
    (digest,) = heard.at("Ann")
    assert "Bob scores 2 points" in digest.text
    assert "Total: Ann – · Bob 2" in digest.text
    assert digest.picture.rays == ((3, 30), (4, "A"))

    heard = await stage.dm("Ann", "/guess B1 B2 B3 B4")
    assert [heard.at(player).text.count("Hide 4 atoms") for player in ("Ann", "Bob")] == [1, 1]


async def test_in_a_group_a_ray_is_posted_only_where_it_was_fired(either):
    await duel(either, "pace=slow")
    await either.dm("Ann", TYPED)
    assert len((await either.dm("Bob", TYPED)).at(GROUP).pictures) == 2
    assert [seen.where for seen in await either.say("Ann", "/ray 3")] == [GROUP]
    assert [seen.where for seen in await either.dm("Bob", "4")] == ["Bob"]
    await either.say("Ann", "/board")
    assert (await either.tap("Ann", "My board")).pictures[0].rays == ((3, 30),)
    heard = await either.dm("Bob", f"/guess {TYPED}")
    assert all("Bob scores 1 point" in heard.at(where).text for where in ("Bob", GROUP))


async def test_a_silent_player_gets_one_reminder_and_the_other_may_claim(stage):
    await by_dm(stage, "hours=12")
    await stage.dm("Ann", TYPED)
    heard = await stage.wait(12 * HOUR)
    reminder, overdue = heard.at("Bob")
    assert "Your time is up" in overdue.text
    assert "running out" in reminder.text
    (notice,) = heard.at("Ann")
    assert "Bob is out of time" in notice.text
    assert "Ann wins" in (await stage.tap("Ann", "Claim the win")).at("Bob").text


@pytest.mark.parametrize("moves", [0, 1, 2], ids=["hiding", "both seeking", "one seeking"])
async def test_the_notice_says_once_that_the_opponent_is_out_of_time(stage, moves):
    await by_dm(stage)
    await stage.dm("Ann", TYPED)
    if moves:
        await stage.dm("Bob", TYPED)
        await stage.wait(6 * HOUR)
        for line in ("3", f"/guess {TYPED}")[:moves]:
            await stage.dm("Ann", line)
    (notice,) = (await stage.until("Bob is out of time", within=DAY)).at("Ann")
    assert notice.text.count("out of time") == 1
    for text in (notice.text, (await stage.dm("Ann", "/board")).text):
        assert "You may give Bob more time, or claim the win" in text
    assert "Bob is out of time" in (await stage.dm("Bob", "/board")).text


async def test_a_fortnights_match_outlasts_daily_restarts(stage):
    await by_dm(stage)
    for line in (TYPED, *(str(port) for port in range(19, 33) if port != 28), f"/guess {TYPED}"):
        await stage.wait(19 * HOUR)
        await stage.restart(after=6 * HOUR)
        for player in ("Ann", "Bob"):
            await stage.dm(player, line)
    assert "out of time" not in stage.log.text
    assert "It's a draw" in stage.log[-1].text


async def test_an_abandoned_match_is_called_off_with_notice(stage):
    await by_dm(stage)
    heard = await stage.wait(8 * DAY)
    assert all("was called off" in heard.at(player).text for player in ("Ann", "Bob"))


@pytest.mark.parametrize("in_group", [True, False])
async def test_two_late_players_are_told_and_reminded_before_the_match_lapses(stage, in_group):
    await (duel(stage, "pace=slow") if in_group else by_dm(stage))
    for days in (1, 2, 4):
        heard = await stage.wait(days * DAY)
        for player in ("Ann", "Bob"):
            assert heard.at(player).text.count("both out of time") == 1
            assert "called off in" in heard.at(player).text


@pytest.mark.parametrize(("hours", "apart", "notices"), [(24, 1, 3), (72, 60, 2)])
async def test_players_who_are_late_one_after_the_other_are_reminded_together(
    stage, hours, apart, notices
):
    await duel(stage, f"pace=slow hours={hours}")
    for player in ("Ann", "Bob"):
        await stage.dm(player, f"/hide {TYPED}")
    await stage.wait(apart * HOUR)
    await stage.dm("Ann", "3")
    heard = await stage.wait(11 * DAY)
    for where in (GROUP, "Ann"):
        told = [s for s in heard.at(where) if "both out of time" in s.text and not s.edit]
        assert len(told) == notices
    assert "was called off" in heard.at(GROUP).text
