"""Sums of scores, by player, group and month."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.store.database import Database, Write

WON = "won"


@dataclass(frozen=True)
class Tally:
    total: float = 0
    count: int = 0

    @property
    def mean(self) -> float:
        return self.total / self.count


Tallies = Mapping[str, Tally]
"""By measure. A measure that was never scored is missing."""


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


def add(
    player: str, name: str, game: str, ranked_in: str, month: str, measure: str, value: float
) -> Write:
    return (
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE
        SET name = excluded.name, total = total + excluded.total, count = count + 1""",
        (player, game, ranked_in, month, measure, name, value),
    )


def extend_streak(player: str, game: str, won: bool) -> Write:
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


async def of_group(
    db: Database, group: str, game: str, measure: str, since: str
) -> list[tuple[str, Tallies]]:
    """Each player's latest name, with their tallies of wins and `measure` from month `since`."""
    rows = await db.rows(
        """SELECT owner, name, measure, sum(total), sum(count), max(month) FROM tallies
        WHERE ranked_in = ? AND game = ? AND measure IN (?, ?) AND month >= ?
        GROUP BY owner, measure""",
        *(group, game, WON, measure, since),
    )
    names = {}
    tallies: dict[str, dict[str, Tally]] = defaultdict(dict)
    for player, name, measured, total, count, _ in rows:
        names[player] = name
        tallies[player][measured] = Tally(total, count)
    return [(name, tallies[player]) for player, name in names.items()]


def drop_ranking(group: str) -> list[Write]:
    """The players keep their own figures, which no longer say where they played."""
    keep = """INSERT INTO tallies SELECT owner, game, '', month, measure, name, total, count
        FROM tallies WHERE ranked_in = ? ON CONFLICT DO UPDATE
        SET total = total + excluded.total, count = count + excluded.count"""
    return [(keep, (group,)), ("DELETE FROM tallies WHERE ranked_in = ?", (group,))]
