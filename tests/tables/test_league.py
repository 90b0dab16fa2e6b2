"""The league: points, seasons and the podium."""

from random import Random

import pytest

from bot.store import standings
from bot.tables.results import points
from bot.util.clock import DAY, HOUR
from engines.game import Result
from tests.durability.make_fixture import FIXTURES
from tests.durability.test_formats import restored
from tests.support.plain import PlainStage
from tests.support.quiz import begin, win
from tests.support.stage import GROUP


@pytest.mark.parametrize(
    ("places", "earned"),
    [((1, 2), [3, 0]), ((3, 1, 2, 3, 5), [1, 6, 3, 1, 0]), ((1, 0, 0, 2), [3, 0, 0, 0])],
)
def test_points_go_by_the_rivals_who_played_and_were_beaten(places, earned):
    result = Result((places.index(1),), ranked=True, places=places)
    assert [points(result, seat, len(places)) for seat in range(len(places))] == earned


async def test_the_leaderboard_shows_your_own_place_however_far_down(quiz):
    for number in range(14):
        row = (f"plain:P{number}", f"P{number}", "pensum", f"plain:{GROUP}/", "2027-01")
        await quiz.app.db.commit(
            standings.add(*row, standings.WON, 0),
            standings.add(*row, standings.POINTS, min(12, 14 - number)),
        )
    [board] = await quiz.say("P12", "/leaderboard")
    assert board.picture.places == (1, 1, 1, 4, 5, 6, 7, 8, 9, 10, 13)
    assert "P12 is no. 13, with 2 points from 1 game." in board.text
    assert "no place here yet" in (await quiz.say("Zed", "/leaderboard")).text


@pytest.mark.parametrize("season", ["", "2027-02"])
async def test_the_leaders_are_those_of_a_plain_sort_however_many_tie(quiz, season):
    random, writes, sums = Random(1), [], {}
    for player in (f"P{number}" for number in range(40)):
        for month in random.sample(["2027-01", "2027-02", "2027-03"], 2):
            scores = {"points": random.randrange(3), "won": random.randrange(2)}
            scores["rays"] = random.randrange(5, 8)
            for measure, value in scores.items():
                writes.append(standings.add(player, month, "g", "club", month, measure, value))
                writes.append(standings.add(player, "x", "other", "club", month, measure, 9))
                writes.append(standings.add(player, "x", "g", "pub", month, measure, 9))
            if season in ("", month):
                sums.setdefault(player, []).append((month, *scores.values()))
    await quiz.app.db.commit(*writes)
    figures = {}
    for player, rows in sums.items():
        months, earned, wins, rays = zip(*rows, strict=True)
        figures[player] = max(months), sum(earned), sum(wins), len(rows), sum(rays) / len(rows)
    merits = {player: (-each[1], -each[2], each[4]) for player, each in figures.items()}
    order = sorted(merits.values())
    for asking in (*figures, "nobody"):
        found = await standings.leaders(
            quiz.app.db, "club", "g", season, "rays", asking, lowest_first=True
        )
        assert [merits[each.player] for each in found[:10]] == order[:10]
        assert [each.player for each in found[10:]] in ([], [asking])
        assert (asking in figures) == (asking in [each.player for each in found])
        for place, player, *rest in found:
            assert (place, *rest) == (order.index(merits[player]) + 1, *figures[player])


async def test_the_regulars_are_those_with_most_games_under_their_latest_names(quiz):
    await quiz.app.db.commit(
        standings.add("a", "Ann", "pensum", "club", "2027-01", standings.WON, 1),
        standings.add("b", "Old", "blackbox", "club", "2026-11", standings.WON, 0),
        standings.add("b", "Bo", "blackbox", "club", "2027-01", standings.WON, 0),
        standings.add("b", "Old", "pensum", "club", "2026-12", standings.WON, 0),
        standings.add("c", "Cy", "pensum", "pub", "2027-01", standings.WON, 0),
    )
    found = await standings.regulars(quiz.app.db, "club", 5)
    assert list(found.items()) == [("b", "Bo"), ("a", "Ann")]


async def test_a_seasons_podium_is_posted_once_and_the_season_can_be_shown_later(quiz):
    await begin(quiz, "Ann", "Bo", options="track=short")
    await win(quiz, "Bo", "Ann")
    assert "season" not in (await quiz.wait(31 * DAY + 9 * HOUR)).text
    [podium] = await quiz.restart(after=2 * HOUR)
    assert "🥇 Bo · 3 points" in podium.text and podium.picture.title == "Pensum · 2027-01"
    assert not await quiz.wait(40 * DAY)
    assert not (await quiz.say("Ann", "/leaderboard")).pictures
    assert (await quiz.tap("Ann", "◀ 2027-01")).pictures == [podium.picture]
    assert "A season is a month" in (await quiz.say("Ann", "/leaderboard season=may")).text


@pytest.mark.parametrize(
    ("zone", "hour", "season", "days"),
    [("Los Angeles", 4, "2027-01", 1), ("Auckland", -5, "2027-02", 29)],
)
async def test_a_season_is_a_month_by_the_groups_clocks(quiz, zone, hour, season, days):
    quiz.admins.add("Ann")
    await quiz.say("Ann", f"/settings timezone={zone}")
    await quiz.restart(after=31 * DAY + hour * HOUR)
    await begin(quiz, "Ann", "Bo", options="track=short")
    await win(quiz, "Bo", "Ann")
    assert "This month\nBo leads" in (await quiz.say("Ann", "/leaderboard")).text
    assert (await quiz.wait(days * DAY)).pictures[-1].title == f"Pensum · {season}"


async def test_wins_from_before_the_league_become_points(tmp_path):
    stage = PlainStage(tmp_path)
    with restored((FIXTURES / "format-1.sql").read_text("utf-8"), stage.path) as db, db:
        row = ("plain:Old", "pensum", "plain:club/", "2026-12", "won", "Old", 2, 5)
        db.execute("INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    async with stage:
        heard = await stage.say("Old", "/leaderboard pensum all", group="club")
    assert "Old is no. 1, with 6 points from 5 games." in heard.text


async def test_an_empty_season_shows_the_game_that_the_group_played_last(quiz):
    for game, month in (("pensum", "2026-10"), ("blackbox", "2026-12")):
        row = ("plain:Ann", "Ann", game, f"plain:{GROUP}/", month)
        await quiz.app.db.commit(
            standings.add(*row, standings.WON, 1), standings.add(*row, standings.POINTS, 3)
        )
    assert "Black Box+ · This month" in (await quiz.say("Ann", "/leaderboard")).text
    assert "Ann leads" in (await quiz.tap("Ann", "◀ 2026-12")).text
    assert "Black Box+ · 2026-05" in (await quiz.say("Ann", "/leaderboard season=2026-05")).text
    assert "Pensum · This month" in (await quiz.say("Ann", "/leaderboard pensum")).text
