import json
import re

import pytest

from bot.chat.incoming import Call
from bot.store import standings
from tests.support.quiz import begin, deck, face
from tests.support.quiz import win as play_to_win
from tests.support.stage import GROUP

DAY = 86400


async def win(stage, winner, loser):
    await begin(stage, winner, loser, options="track=short")
    await play_to_win(stage, winner, loser)


async def everything(stage):
    db = stage.app.db
    names = await db.column("SELECT name FROM sqlite_master WHERE type = 'table'")
    return str([await db.rows(f"SELECT * FROM {name}") for name in names])


async def test_the_leaderboard_is_a_groups_own_by_month_or_for_all_time(quiz):
    await win(quiz, "Bo", "Ann")
    await quiz.wait(31 * DAY)
    for _ in range(2):
        await win(quiz, "Ann", "Bo")
    [month] = (await quiz.say("Cy", "/leaderboard")).pictures
    assert month.rows == (("Ann", "6", "2", "12.0"), ("Bo", "0", "0", "0.0"))
    [ever] = (await quiz.tap("Cy", "All time")).pictures
    assert ever.rows == (("Ann", "6", "2", "8.0"), ("Bo", "3", "1", "4.0"))
    assert not (await quiz.say("Ann", "/leaderboard", group="club")).pictures
    assert "Wins in a row: 0 (best: 1)" in (await quiz.dm("Bo", "/stats")).text
    assert "Wins in a row: 2 (best: 2)" in (await quiz.dm("Ann", "/stats")).text


@pytest.mark.parametrize(("lowest_first", "order"), [(True, "WLHN"), (False, "WHLN")])
async def test_equal_wins_are_ranked_by_the_games_figure_and_under_the_latest_name(
    quiz, lowest_first, order
):
    db = quiz.app.db
    for player, wins, figure in (("N", 1, None), ("H", 1, 9), ("L", 1, 3), ("W", 2, 5)):
        await db.commit(
            standings.add(player, "old", "game", "club", "2026-12", standings.WON, 0),
            standings.add(player, player, "game", "club", "2027-01", standings.WON, wins),
            standings.add(player, player, "game", "club", "2027-01", standings.POINTS, 6),
        )
        if figure:
            await db.commit(standings.add(player, "old", "game", "club", "2026-12", "x", figure))
    leaders = await standings.leaders(db, "club", "game", "", "x", lowest_first=lowest_first)
    assert "".join(standing.name for standing in leaders) == order


async def test_stats_name_the_best_subjects(quiz):
    await begin(quiz, "Ann", "Bo", options="deck=music")
    await quiz.until("Time is up")
    await quiz.until("Grades for")
    await quiz.say("Ann", "/end")
    assert "Best subjects: Music (0.0)" in (await quiz.dm("Ann", "/stats")).text


async def test_an_export_holds_ones_own_data_and_no_secret(quiz):
    await win(quiz, "Ann", "Bo")
    await begin(quiz, "Ann", "Bo")
    await quiz.dm("Ann", "/privacy")
    await quiz.tap("Ann", "Export my data")
    text = quiz.files[0].content.decode()
    data = json.loads(text)
    assert (len(data["tables"]), len(data["pensum_seen"])) == (2, 3)
    assert data["streaks"][0]["best"] == 1
    assert "Bo" not in text
    assert "Copenhagen" not in text


async def test_erasing_leaves_no_trace_and_the_others_play_on(quiz):
    await win(quiz, "Zacharias", "Bo")
    await begin(quiz, "Zacharias", "Bo", "Cy")
    await quiz.dm("Zacharias", "/reminders notices=off")
    await quiz.dm("Zacharias", "/privacy")
    await quiz.tap("Zacharias", "Erase my data")
    assert "is erased" in (await quiz.tap("Zacharias", "Erase my data")).text
    assert "Grades for" in (await face(quiz, Bo="pass", Cy="pass")).text
    await quiz.wait(10)
    assert "Zacharias" not in await everything(quiz)


async def test_typed_answers_go_a_week_after_the_game(quiz):
    await begin(quiz, "Ann", "Bo")
    await face(quiz, Ann="Timbuktu", Bo="pass")
    await quiz.say("Ann", "/end")
    assert "Timbuktu" in await everything(quiz)
    await quiz.wait(7 * DAY)
    assert "Timbuktu" not in await everything(quiz)


async def test_a_groups_data_goes_a_month_after_the_bot_unless_it_is_added_again(quiz):
    quiz.admins.add("Ann")
    await win(quiz, "Ann", "Bo")
    for group in (GROUP, "club"):
        await quiz.say("Ann", "/deck", upload=(f"{group}s.csv", deck(1)), group=group)
        await quiz.app.bot_removed(quiz.chat("Ann", group))
    greeting = await quiz.hearing(
        quiz.app.bot_added(quiz.incoming("Ann", quiz.chat("Ann", "club"), Call("")))
    )
    assert "I'm Facedown" in greeting.at("club").text
    await quiz.wait(31 * DAY)
    kept = await everything(quiz)
    assert "clubs" in kept
    assert GROUP not in kept
    assert "1 of 1" in (await quiz.dm("Ann", "/stats")).text


async def test_the_tables_of_erased_hosts_share_no_flags_or_accepted_answers(quiz):
    for host, guest in (("Ann", "Bo"), ("Cy", "Dee")):
        await quiz.dm(host, "/pensum deck=sample computers=1")
        await quiz.dm(guest, re.search(r"/join \w+", (await quiz.dm(host, "/invite")).text)[0])
        await quiz.dm(host, "/erase")
        await quiz.tap(host, "Erase my data")
    first, second = [await quiz.app.tables.get(table) for table in (1, 2)]
    assert not (first.over or second.over)
    assert first.origin.owner != second.origin.owner


async def left_before_the_game(quiz, planned):
    """Zacharias opens a table and leaves its lobby. Bo and Cy then begin."""
    quiz.admins.add("Zacharias")
    send = quiz.say if planned else quiz.dm
    await send("Zacharias", "/pensum deck=sample" + " at=23:00" * planned)
    code = re.search(r"/join \w+", (await send("Zacharias", "/invite")).text)[0]
    for player in ("Bo", "Cy"):
        await send(player, code)
    await send("Zacharias", "/leave")
    await send("Bo", "/begin")
    table = await quiz.app.tables.get(1)
    assert table.state and [member.name for member in table.members] == ["Bo", "Cy"]


@pytest.mark.parametrize("planned", [False, True])
@pytest.mark.parametrize("in_format_2", [False, True])
async def test_erasing_reaches_a_table_that_one_opened_and_left(quiz, planned, in_format_2):
    await left_before_the_game(quiz, planned)
    if in_format_2:
        await quiz.app.db.commit(
            ("DELETE FROM lookup_keys WHERE key LIKE '%Zacharias'", ()),
            ("DROP INDEX tallies_by_member", ()),
            ("UPDATE versions SET version = 2 WHERE part = 'tables'", ()),
        )
        await quiz.restart()
    await quiz.dm("Zacharias", "/erase")
    await quiz.tap("Zacharias", "Erase my data")
    await quiz.wait(10)
    assert "Zacharias" not in await everything(quiz)


async def test_what_an_erased_hosts_table_files_goes_with_the_table(quiz):
    await quiz.dm("Ann", "/pensum deck=sample computers=1")
    await quiz.dm("Bo", re.search(r"/join \w+", (await quiz.dm("Ann", "/invite")).text)[0])
    await quiz.dm("Ann", "/erase")
    await quiz.tap("Ann", "Erase my data")
    await quiz.dm("Bo", "/begin")
    await face(quiz, Bo="Wrong")
    await quiz.dm("Bo", "/flag a")
    await quiz.dm("Bo", "/leave")
    assert "erased" in await everything(quiz)
    await quiz.wait(8 * DAY)
    assert "erased" not in await everything(quiz)
