"""Sums of scores, by player, group and month."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from bot.store.database import Database, Statement

WON = "won"
POINTS = "points"
WIN_BONUS = 2
LEADERS = 10


@dataclass(frozen=True)
class Tally:
    total: float = 0
    count: int = 0

    @property
    def mean(self) -> float:
        return self.total / self.count


Tallies = Mapping[str, Tally]
"""By measure. A measure that was never scored is missing."""


def month_of(moment: float, zone: tzinfo = UTC) -> str:
    return f"{datetime.fromtimestamp(moment, zone):%Y-%m}"


def end_of(month: str, zone: tzinfo) -> float:
    year, number = map(int, month.split("-"))
    return datetime(year + number // 12, number % 12 + 1, 1, tzinfo=zone).timestamp()


def add(
    player: str, name: str, game: str, ranked_in: str, month: str, measure: str, value: float
) -> Statement:
    return (
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE
        SET name = excluded.name, total = total + excluded.total, count = count + 1""",
        (player, game, ranked_in, month, measure, name, value),
    )


def rename(player: str, name: str, ranked_in: str, month: str) -> Statement:
    """Put the name on all of the month's rows, as any of them may be read for the latest name."""
    sql = "UPDATE tallies SET name = ? WHERE owner = ? AND +ranked_in = ? AND month = ?"
    return f"{sql} AND name != ?1", (name, player, ranked_in, month)


def extend_streak(player: str, game: str, won: bool) -> Statement:
    return (
        """INSERT INTO streaks VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET current = (current + 1) * excluded.current,
            best = max(best, (current + 1) * excluded.current)""",
        (player, game, won, won),
    )


async def streak(db: Database, player: str, game: str) -> tuple[int, int]:
    """Wins in a row: now, and at best."""
    sql = "SELECT current, best FROM streaks WHERE owner = ? AND game = ?"
    return next(iter(await db.rows(sql, player, game)), (0, 0))


async def of_player(db: Database, player: str, game: str) -> Tallies:
    rows = await db.rows(
        """SELECT measure, sum(total), sum(count) FROM tallies
        WHERE owner = ? AND game = ? GROUP BY measure""",
        player,
        game,
    )
    return {measure: Tally(total, count) for measure, total, count in rows}


class Standing(NamedTuple):
    place: int
    player: str
    name: str
    points: float
    wins: float
    games: int
    mean: float | None


async def leaders(
    db: Database,
    group: str,
    game: str,
    month: str,
    measure: str,
    player: str = "",
    *,
    lowest_first: bool,
) -> list[Standing]:
    """The best of a month or (`""`) of all time, and `player` wherever they stand.

    Points decide, then wins, then the mean of `measure`.
    """
    # Left to itself, SQLite reads all time in the order of the months, and then sorts it.
    index, season = ("tallies_by_group", "month = ?5") if month else ("tallies_by_member", "TRUE")
    scope = f"ranked_in = ?3 AND game = ?4 AND {season}"
    own = f"FROM tallies INDEXED BY tallies_by_member WHERE {scope} AND owner = player AND measure"
    rows = await db.rows(
        # Only points are summed for everybody. The rest is read for those who may be shown.
        f"""WITH scored AS (
            SELECT owner AS player, total(total) AS points,
                rank() OVER (ORDER BY total(total) DESC) - 1 AS ahead
            FROM tallies INDEXED BY {index} WHERE {scope} AND measure = ?8 GROUP BY owner
        ), near AS MATERIALIZED (
            SELECT *, (SELECT total(total) {own} = ?1) AS wins,
                (SELECT sum(total) / sum(count) {own} = ?2) AS mean
            FROM scored WHERE ahead < ?7 OR ahead = (SELECT ahead FROM scored WHERE player = ?9)
        ), placed AS (
            SELECT *, ahead + rank() OVER merit AS place, ahead + row_number() OVER merit AS line
            FROM near WINDOW merit AS (PARTITION BY ahead ORDER BY wins DESC, mean * ?6 NULLS LAST)
        )
        SELECT place, player, (SELECT name {own} = ?1 ORDER BY month DESC LIMIT 1),
            points, wins, (SELECT sum(count) {own} = ?1), mean
        FROM placed WHERE line <= ?7 OR player = ?9 ORDER BY line""",
        *(WON, measure, group, game, month, 1 if lowest_first else -1, LEADERS, POINTS, player),
    )
    return [Standing(*row) for row in rows]


async def month_before(db: Database, group: str, game: str, month: str = "9999") -> str | None:
    """The latest month in which the group ranked a game, before that month if one is given."""
    sql = """SELECT max(month) FROM tallies
        WHERE ranked_in = ? AND game = ? AND measure = ? AND month < ?"""
    found: str | None = await db.value(sql, group, game, WON, month)
    return found


async def regulars(db: Database, group: str, limit: int) -> dict[str, str]:
    """The latest names, by id, of those who have played most in the group."""
    # The plus makes SQLite find a name among the player's rows, and not among the group's.
    sql = """SELECT player, (SELECT name FROM tallies
            WHERE owner = player AND +ranked_in = ?1 ORDER BY month DESC LIMIT 1)
        FROM (SELECT player, sum(games) AS games FROM (
            SELECT owner AS player, sum(count) AS games FROM tallies
            WHERE ranked_in = ?1 AND measure = ?2 GROUP BY game, owner
        ) GROUP BY player ORDER BY games DESC LIMIT ?3) ORDER BY games DESC"""
    return dict(await db.rows(sql, group, WON, limit))


def drop_ranking(group: str) -> list[Statement]:
    """Delete a group's ranking. Its players keep their figures, without the group's id."""
    keep = """INSERT INTO tallies SELECT owner, game, '', month, measure, name, total, count
        FROM tallies WHERE ranked_in = ? ON CONFLICT DO UPDATE
        SET total = total + excluded.total, count = count + excluded.count"""
    return [(keep, (group,)), ("DELETE FROM tallies WHERE ranked_in = ?", (group,))]
