"""The migrations of what Black Box+ has stored."""

from bot.games.blackbox import booklet
from bot.store.migrations import Migration

_FIRST = """
-- A try has no figures until its guess has been scored.
CREATE TABLE dailies (
    owner TEXT NOT NULL,
    day INTEGER NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    rays INTEGER,
    misplaced INTEGER,
    par INTEGER,
    hinted INTEGER,
    PRIMARY KEY (owner, day)
) WITHOUT ROWID;

-- Who appears in a group's results. `circle` is a random name that the group keeps in a note.
CREATE TABLE daily_circles (
    circle TEXT NOT NULL,
    owner TEXT NOT NULL,
    PRIMARY KEY (circle, owner)
) WITHOUT ROWID;
CREATE INDEX daily_circles_by_owner ON daily_circles (owner);
"""

# The dailies move to the tables that all games share. Their days ended at midnight UTC, and the
# Unix epoch is day 719163.
_SECOND = """
INSERT INTO daily_tries (owner, day, game, until, name, table_id, score)
SELECT owner, day, 'blackbox', (day - 719162) * 86400, name, table_id,
iif(rays IS NULL, NULL, json_object(
    'points', rays + 5 * misplaced,
    'passed', json(iif(misplaced, 'false', 'true')),
    'details', json_object('rays', rays, 'misplaced', misplaced, 'par', par),
    'helped', json(iif(hinted, 'true', 'false'))
)) FROM dailies;
INSERT INTO daily_members SELECT circle, owner, 0, 0 FROM daily_circles;
INSERT INTO daily_groups (owner, token) SELECT owner, value FROM notes WHERE name = 'circle';
DELETE FROM notes WHERE name = 'circle';
DROP TABLE dailies;
DROP TABLE daily_circles;

UPDATE tables SET record = json_set(record, '$.setup.daily', json_object(
    'day', json_extract(record, '$.setup.options.number'),
    'until', (json_extract(record, '$.setup.options.number') - 719162) * 86400,
    'streak', json_extract(record, '$.setup.options.streak')
)) WHERE game = 'blackbox' AND json_valid(record)
    AND json_extract(record, '$.setup.options.mode') = 'daily';
"""

_THIRD = """
CREATE TABLE open_puzzles (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    board TEXT NOT NULL,
    number INTEGER NOT NULL
);
CREATE INDEX open_puzzles_by_number ON open_puzzles (board, number);
INSERT OR IGNORE INTO open_puzzles
SELECT id, json_extract(record, '$.state.terms.board'), json_extract(record, '$.state.terms.number')
FROM tables WHERE game = 'blackbox' AND id IN (SELECT table_id FROM lookup_keys WHERE open)
    AND json_valid(record) AND json_extract(record, '$.state.terms.mode') = 'puzzle';
"""

SCHEMA = (Migration(_FIRST), Migration(_SECOND + booklet.SQL), Migration(_THIRD))
OWNED = (booklet.OWNED,)
