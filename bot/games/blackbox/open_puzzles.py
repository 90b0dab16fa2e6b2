"""Which tables have each puzzle open, so that nobody's solution is shown to another solver."""

from bot.store.database import Database, Statement
from engines.blackbox.match.state import Terms


def add(table: int, terms: Terms) -> Statement:
    return "INSERT INTO open_puzzles VALUES (?, ?, ?)", (table, terms.board, terms.number)


def remove(table: int) -> Statement:
    return "DELETE FROM open_puzzles WHERE table_id = ?", (table,)


async def keys_of_others(db: Database, terms: Terms, solver: str) -> list[str]:
    """The lookup keys of the tables at which somebody else has this puzzle open."""
    sql = """SELECT DISTINCT key FROM open_puzzles CROSS JOIN lookup_keys USING (table_id)
        WHERE board = ? AND number = ? AND open
        AND table_id NOT IN (SELECT table_id FROM lookup_keys WHERE key = ? AND open = 1)"""
    return await db.column(sql, terms.board, terms.number, solver)
