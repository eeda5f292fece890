-- A finished game's moments are one compressed row. db/upgrade.py packs the games from before.

CREATE TABLE archives (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    moments BLOB NOT NULL
);
INSERT INTO facts SELECT 'unpacked', 1 FROM tables WHERE status = 'over' AND moments LIMIT 1;

-- One person's games are found without reading everybody's.
CREATE INDEX tables_by_host ON tables (host_id);
CREATE INDEX former_players_by_user ON former_players (user_id);
CREATE INDEX unfinished_seats ON seats (user_id) WHERE ended_at IS NULL;
DROP INDEX seats_by_user;
CREATE INDEX seats_by_user ON seats (user_id, name);
