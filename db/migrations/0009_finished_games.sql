-- Whoever had a seat in a game has the time of its end, so that their latest games need no search.

ALTER TABLE seats ADD COLUMN ended_at REAL;
ALTER TABLE former_players ADD COLUMN ended_at REAL;

UPDATE seats SET ended_at = (
    SELECT max(moved_at, created_at) FROM tables WHERE id = table_id AND status = 'over' AND moments
);
UPDATE former_players SET ended_at = (
    SELECT max(moved_at, created_at) FROM tables WHERE id = table_id AND status = 'over' AND moments
);

CREATE INDEX finished_seats ON seats (user_id, ended_at, table_id) WHERE ended_at NOT NULL;
CREATE INDEX finished_former_players ON former_players (user_id, ended_at, table_id)
WHERE ended_at NOT NULL;
