"""The quizmasters that each group's admins have named."""

from bot.store.database import Database, Statement


async def of(db: Database, group: str) -> dict[str, str]:
    """Names, by a person's id, a role's id or an `@username`. A role's name is empty."""
    return dict(await db.rows("SELECT owner, name FROM quizmasters WHERE named_in = ?", group))


def add(group: str, who: str, name: str) -> Statement:
    return "REPLACE INTO quizmasters VALUES (?, ?, ?)", (who, group, name)


def rename(group: str, person: str, name: str) -> Statement:
    return "UPDATE quizmasters SET name = ? WHERE owner = ? AND named_in = ?", (name, person, group)


def identify(group: str, username: str, person: str, name: str) -> list[Statement]:
    """Exchange an `@username` for its holder's id, as a username can pass to somebody else."""
    return [remove(group, username), add(group, person, name)]


def remove(group: str, who: str) -> Statement:
    return "DELETE FROM quizmasters WHERE owner = ? AND named_in = ?", (who, group)


def remove_all(group: str) -> Statement:
    return "DELETE FROM quizmasters WHERE named_in = ?", (group,)
