"""Each player's progress in the booklet, and the page of contents that shows it."""

from collections.abc import Iterator, Mapping
from enum import IntEnum

from bot.chat.i18n import _
from bot.chat.incoming import Call
from bot.chat.message import Menu, Message, button, grid, rows
from bot.chat.text import dotted, lines, small, title
from bot.games.blackbox import phrases
from bot.store.database import Database, Statement
from bot.tables.model import Table
from engines.blackbox import BOARDS
from engines.blackbox.booklet import PAGES
from engines.blackbox.match.state import HOST, Match

OWNED = "booklet_pages"
SQL = """
CREATE TABLE booklet_pages (
    owner TEXT NOT NULL,
    board TEXT NOT NULL,
    page INTEGER NOT NULL,
    progress INTEGER NOT NULL,
    PRIMARY KEY (owner, board, page)
) WITHOUT ROWID;
"""


class Progress(IntEnum):
    TRIED = 0
    HELPED = 1
    """Solved with a hint, or at a later try, when the solution had been shown."""
    SOLVED = 2


_SIGNS = {Progress.TRIED: "✗", Progress.HELPED: "✓", Progress.SOLVED: "★"}


def record(table: Table[Match], match: Match) -> Iterator[Statement]:
    """The writes for a page that has ended or had a hint. Only the first can give a star."""
    solved = Progress.HELPED if match.hinted else Progress.SOLVED
    progress = solved if match.rounds[0].found else Progress.TRIED
    for member in table.people_at(HOST):
        yield (
            """INSERT INTO booklet_pages VALUES (?, ?, ?, ?) ON CONFLICT (owner, board, page)
            DO UPDATE SET progress = max(progress, min(excluded.progress, ?))""",
            (member.id, match.terms.board, match.terms.page, progress.value, Progress.HELPED.value),
        )


async def progress(db: Database, person: str, board: str) -> dict[int, Progress]:
    """The person's progress on each page that they have tried."""
    query = "SELECT page, progress FROM booklet_pages WHERE owner = ? AND board = ?"
    return {page: Progress(value) for page, value in await db.rows(query, person, board)}


def contents(board: str, progress: Mapping[int, Progress]) -> Message:
    def call(page: int) -> Call:
        return Call("booklet", f"{page} {board}")

    keys = [
        button(f"{_SIGNS[progress[page]] if page in progress else ''}{page}", call(page))
        for page in PAGES
    ]
    # Untried pages come first, and then those that went wrong.
    unsolved = sorted((p for p in PAGES if not progress.get(p)), key=progress.__contains__)
    onward = [button(_("Page {page}", page=p), call(p), primary=True) for p in unsolved[:1]]
    others = [
        button(phrases.board_name(name), Call("booklet", name, payload="switch"))
        for name in BOARDS
        if name != board
    ]
    solved = len(PAGES) - len(unsolved)
    text = lines(
        title(dotted(_("📖 The booklet"), phrases.board_name(board))),
        _("You have solved *{solved}* of {pages}.", solved=solved, pages=len(PAGES)),
        small(_("Pages 1 to 20 are easy, 21 to 40 medium, and the rest hard.")),
        small(_("★ solved · ✓ solved with a hint or a second try · ✗ not yet")),
    )
    return Message(text, rows((*onward, *others)), Menu(str(_("Open a page")), grid(keys, 5)))
