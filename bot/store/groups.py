"""Who is in a group, as far as the bot can tell. The platforms give it no list of members."""

from collections.abc import Collection

from bot.store.database import Database
from bot.store.serialisation import to_json
from bot.store.standings import WON


async def known_in(db: Database, group: str, keys: Collection[str]) -> list[str]:
    """Those of the lookup keys that its tables, its league or its dailies tie to the group."""
    # A chat's key begins with its group's, so the range holds all of the group's channels.
    sql = """SELECT value FROM json_each(?2)
        WHERE EXISTS (SELECT 1 FROM tallies WHERE ranked_in = ?1 AND measure = ?3 AND owner = value)
        OR EXISTS (SELECT 1 FROM daily_groups JOIN daily_members member USING (token)
            WHERE daily_groups.owner = ?1 AND member.owner = value)
        OR EXISTS (SELECT 1 FROM lookup_keys own CROSS JOIN lookup_keys chat USING (table_id)
            WHERE own.key = value AND chat.key BETWEEN ?1 AND ?1 || char(0x10FFFF))"""
    return await db.column(sql, group, to_json(list(keys)), WON)
