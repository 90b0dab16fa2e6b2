"""Which tables have each puzzle open, so that nobody's solution is shown to another solver."""

from bot.store.database import Database, Statement
from engines.blackbox.match.state import Terms


def add(table: int, terms: Terms) -> Statement:
    return "INSERT INTO open_puzzles VALUES (?, ?, ?)", (table, terms.board, terms.number)


def remove(table: int) -> Statement:
    return "DELETE FROM open_puzzles WHERE table_id = ?", (table,)


async def is_open_to_others(db: Database, terms: Terms, solver: str) -> bool:
    sql = """SELECT 1 FROM open_puzzles WHERE board = ? AND number = ?
        AND table_id NOT IN (SELECT table_id FROM lookup_keys WHERE key = ? AND open = 1) LIMIT 1"""
    return bool(await db.value(sql, terms.board, terms.number, solver))
