"""The SQL tables that every game shares."""

from bot.store import format2, inputs
from bot.store.migrations import Migration

_FIRST = """
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    record TEXT NOT NULL,
    alarm REAL NOT NULL
);
CREATE INDEX tables_by_alarm ON tables (alarm);

-- The players, chats and invitation codes that lead to a table.
CREATE TABLE ways (
    way TEXT NOT NULL,
    open INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (way, open, table_id)
) WITHOUT ROWID;
CREATE INDEX ways_by_table ON ways (table_id);

CREATE TABLE inputs (id TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX inputs_by_age ON inputs (at);
CREATE TABLE posts (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE slots (
    table_id INTEGER NOT NULL,
    chat TEXT NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    sent_at REAL NOT NULL,
    PRIMARY KEY (table_id, chat, name)
) WITHOUT ROWID;

CREATE TABLE pulses (platform TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE outages (
    id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    seconds REAL NOT NULL
);

CREATE TABLE notes (
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
) WITHOUT ROWID;
CREATE INDEX notes_held ON notes (name) WHERE name = 'held';
CREATE TABLE departures (owner TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;

-- Running sums, so that standings cost the same after a million games. `ranked_in` is a group,
-- or empty for a game that counts towards no ranking.
CREATE TABLE tallies (
    owner TEXT NOT NULL,
    game TEXT NOT NULL,
    ranked_in TEXT NOT NULL,
    month TEXT NOT NULL,
    measure TEXT NOT NULL,
    name TEXT NOT NULL,
    total REAL NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (owner, game, ranked_in, month, measure)
) WITHOUT ROWID;
CREATE INDEX tallies_by_group ON tallies (ranked_in, game, measure, month, name, total, count);
CREATE TABLE streaks (
    owner TEXT NOT NULL,
    game TEXT NOT NULL,
    current INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (owner, game)
) WITHOUT ROWID;
"""

_SECOND = """
UPDATE tables SET record = table_2(record);
UPDATE posts SET record = post_2(record);
UPDATE notes SET value = held_2(value) WHERE name = 'held';
UPDATE inputs SET id = json_extract(input_2(json_quote(id)), '$');

ALTER TABLE ways RENAME TO lookup_keys;
ALTER TABLE lookup_keys RENAME way TO key;
DROP INDEX ways_by_table;
CREATE INDEX lookup_keys_by_table ON lookup_keys (table_id);
ALTER TABLE pulses RENAME TO heartbeats;

-- Erasures that were confirmed and are not finished.
CREATE TABLE erasures (person TEXT PRIMARY KEY) WITHOUT ROWID;

-- `owner` is a person, a role or a username.
CREATE TABLE quizmasters (
    owner TEXT NOT NULL,
    named_in TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (owner, named_in)
) WITHOUT ROWID;
CREATE INDEX quizmasters_by_group ON quizmasters (named_in);

-- Places were not kept, so a win has the points of a game for two. That keeps every order.
INSERT INTO tallies SELECT owner, game, ranked_in, month, 'points', name, 3 * total, count
    FROM tallies WHERE measure = 'won';

CREATE TABLE jobs (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    platform TEXT NOT NULL,
    at REAL NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (owner, kind, key)
) WITHOUT ROWID;
CREATE INDEX jobs_by_time ON jobs (platform, kind, at);

-- `until` is the player's midnight at the end of the day, by the time zone that they began it in.
CREATE TABLE daily_tries (
    owner TEXT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    until REAL NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    score TEXT,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (owner, day, game)
) WITHOUT ROWID;
-- The tries of those who have erased their data, by fingerprint, while their day can be played.
CREATE TABLE daily_erased (
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (day, game, fingerprint)
) WITHOUT ROWID;
CREATE TABLE daily_groups (
    owner TEXT PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    chat TEXT,
    lang TEXT NOT NULL DEFAULT 'en',
    posted INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
-- Who appears in a group's results. `since` is the day on which they first came from it.
CREATE TABLE daily_members (
    token TEXT NOT NULL,
    owner TEXT NOT NULL,
    since INTEGER NOT NULL,
    seen_at REAL NOT NULL,
    PRIMARY KEY (token, owner)
) WITHOUT ROWID;
CREATE INDEX daily_members_by_owner ON daily_members (owner);
"""

_THIRD = """
-- Each member's months lie together, so that sums over all time need no sorting.
CREATE INDEX tallies_by_member ON tallies (ranked_in, measure, game, owner, month, total, count);

-- An erasure must find an opener or a planner who left before the game began.
WITH readable AS (SELECT id, record FROM tables WHERE json_valid(record)), named AS (
    SELECT id, json_extract(record, '$.plan.planner') AS person FROM readable
    UNION SELECT id, json_extract(record, '$.origin.platform') || ':'
        || json_extract(record, '$.origin.room')
    FROM readable WHERE json_extract(record, '$.origin.group') = ''
)
INSERT INTO lookup_keys SELECT person, 0, id FROM named WHERE person != ''
    AND NOT EXISTS (SELECT 1 FROM lookup_keys WHERE table_id = id AND key = person);
"""

SCHEMA = (
    Migration(_FIRST),
    Migration(
        _SECOND,
        {
            "table_2": format2.table,
            "post_2": format2.post,
            "held_2": format2.held_input,
            "input_2": inputs.digest,
        },
    ),
    Migration(_THIRD),
)

OWNED = (
    *("notes", "tallies", "streaks", "jobs", "quizmasters"),
    *("daily_tries", "daily_groups", "daily_members"),
)
"""Tables whose rows are exported and erased with their `owner`."""
