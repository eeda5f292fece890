-- A server's home channel and defaults, reserved seats, and calls to open tables.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    home_id INTEGER,
    moderators_id INTEGER,
    home_only INTEGER NOT NULL,
    language TEXT NOT NULL,
    defaults TEXT NOT NULL
);

CREATE TABLE invitations (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    reserved_until REAL,
    side TEXT,
    place INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;

-- An invitation is sent only while it has a row. Those from before reserved no seat.
INSERT OR IGNORE INTO invitations (table_id, user_id)
SELECT table_id, invited.value
FROM outbox, json_each(CASE WHEN json_valid(facts) THEN facts ELSE '{}' END, '$.invited') AS invited
WHERE kind = 'invitation' AND failure IS NULL
    AND table_id IN (SELECT id FROM tables WHERE status = 'lobby')
    AND (table_id, invited.value) NOT IN (SELECT table_id, user_id FROM seats WHERE user_id);

CREATE TABLE pings (
    inviter INTEGER NOT NULL,
    invited INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (inviter, invited)
) WITHOUT ROWID;

CREATE TABLE watches (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

ALTER TABLE people ADD COLUMN takes_invitations INTEGER NOT NULL DEFAULT 1;
ALTER TABLE people ADD COLUMN told_at REAL NOT NULL DEFAULT 0;

ALTER TABLE seats ADD COLUMN place INTEGER;

ALTER TABLE tables ADD COLUMN parent_id INTEGER;
ALTER TABLE tables ADD COLUMN origin TEXT;
ALTER TABLE tables ADD COLUMN size INTEGER;
ALTER TABLE tables ADD COLUMN organised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN held INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN listed TEXT NOT NULL DEFAULT '';

-- The host of a lobby from before never agreed to its starting by itself.
UPDATE tables SET held = 1 WHERE status = 'lobby';
