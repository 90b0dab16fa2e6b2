"""Small named values that belong to a player, a group or a platform."""

from bot.store.database import Database, Statement


async def read(db: Database, owner: str, name: str) -> str | None:
    value: str | None = await db.value(
        "SELECT value FROM notes WHERE owner = ? AND name = ?", owner, name
    )
    return value


async def read_all(db: Database, owner: str) -> dict[str, str]:
    return dict(await db.rows("SELECT name, value FROM notes WHERE owner = ?", owner))


def write(owner: str, name: str, value: str | None) -> Statement:
    if value is None:
        return "DELETE FROM notes WHERE owner = ? AND name = ?", (owner, name)
    return "REPLACE INTO notes VALUES (?, ?, ?)", (owner, name, value)


def last_table(game: str) -> str:
    """The note of the table of that game which somebody with several tables has used last."""
    return f"last {game} table"


HELD = "held"
"""The note of an input that waits for its sender to name a table."""


def drop_held(owner: str, token: str) -> Statement:
    sql = "DELETE FROM notes WHERE owner = ? AND name = ? AND json_extract(value, '$.token') = ?"
    return sql, (owner, HELD, token)


def drop_held_before(moment: float) -> Statement:
    sql = f"DELETE FROM notes WHERE name = '{HELD}' AND json_extract(value, '$.sent_at') < ?"
    return sql, (moment,)
