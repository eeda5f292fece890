-- Sent messages are remembered for as long as they may need an edit, and the outbox tidies them.
-- A message may belong to no game.

CREATE TABLE live_messages (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    private INTEGER NOT NULL,
    destination INTEGER NOT NULL,
    facts TEXT NOT NULL,
    nonce TEXT NOT NULL,
    slot TEXT,
    stage TEXT NOT NULL,
    replaced INTEGER NOT NULL
);
CREATE INDEX live_messages_by_table ON live_messages (table_id, slot);

INSERT OR IGNORE INTO live_messages
SELECT message_id, channel_id, id, 'lobby', 0, channel_id, '{}', '', 'lobby', '', 0 FROM tables
WHERE message_id NOT NULL AND (
    status = 'lobby'
    OR id IN (SELECT table_id FROM outbox WHERE kind = 'lobby' AND failure IS NULL)
);

CREATE TABLE new_outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    private INTEGER NOT NULL,
    destination INTEGER NOT NULL,
    facts TEXT NOT NULL,
    nonce TEXT NOT NULL,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL,
    failure TEXT,
    -- One tidying does for any number of changes.
    message_id INTEGER UNIQUE ON CONFLICT IGNORE
);
INSERT INTO new_outbox SELECT *, NULL FROM outbox;
DROP TABLE outbox;
ALTER TABLE new_outbox RENAME TO outbox;
CREATE INDEX owed_by_destination ON outbox (destination, id);
CREATE INDEX outbox_by_table ON outbox (table_id);
