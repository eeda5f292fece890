-- Each seat has its own clock. A table remembers who left it, and a server how its people play.

ALTER TABLE tables ADD COLUMN seat_changes TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN arbitrated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN resumed_at REAL;
ALTER TABLE tables ADD COLUMN began_rated INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET began_rated = rated;
CREATE INDEX finished_tables ON tables (guild_id, moved_at) WHERE result IS NOT NULL;

ALTER TABLE seats ADD COLUMN wait TEXT;
ALTER TABLE seats ADD COLUMN removal TEXT NOT NULL DEFAULT '{}';
ALTER TABLE seats ADD COLUMN has_moved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN hushed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN paused_moment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN away_until REAL NOT NULL DEFAULT 0;

ALTER TABLE people ADD COLUMN away_used REAL NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN away_renews_at REAL NOT NULL DEFAULT 0;

UPDATE seats SET has_moved = EXISTS (
    SELECT 1 FROM log WHERE table_id = seats.table_id AND seat = seats.seat AND cause = 'choice'
);
UPDATE seats SET away_until = ifnull((SELECT away_until FROM people WHERE id = user_id), 0)
WHERE away;
UPDATE seats SET status = 'left'
WHERE user_id < 0 AND status = 'removed'
    AND table_id IN (SELECT id FROM tables WHERE status != 'over');

-- A removal that was already under notice keeps its whole day after an absence or a pause.
UPDATE seats SET removal_at = max(
    removal_at,
    ifnull((SELECT away_until FROM people WHERE id = user_id), 0) + 86400
        - (SELECT ifnull(max(value), 0) FROM facts WHERE name = 'downtime')
)
WHERE removal_at NOT NULL;
UPDATE seats SET removal = '{"left": 86400}'
WHERE removal_at NOT NULL
    AND (away OR table_id IN (SELECT id FROM tables WHERE paused OR status = 'shelved'));

-- A turn's deadline passes from its table to its seat, and stays where it was.
UPDATE seats SET wait = (
    SELECT CASE
        WHEN EXISTS (
            SELECT 1 FROM votes WHERE table_id = id AND kind = 'timeout' AND subject = seat
        ) THEN '{"allowed": null, "overdue": true}'
        WHEN deadline IS NULL OR shown_window THEN json_object(
            'allowed', CASE WHEN instr(house, 'turn_limit') THEN 0 ELSE 7 * 86400 END,
            'since', CASE WHEN stopped_at IS NULL THEN max(awaited_since, moved_at) END,
            'downtime', downtime
        )
        ELSE json_object(
            'allowed', deadline - ifnull(stopped_at, awaited_since - downtime),
            'since', CASE WHEN stopped_at IS NULL THEN awaited_since END,
            'downtime', downtime,
            'warned', deadline_warned
        )
    END
    FROM tables, (SELECT ifnull(max(value), 0) AS downtime FROM facts WHERE name = 'downtime')
    WHERE id = seats.table_id
)
WHERE awaited_since NOT NULL;
UPDATE tables SET deadline = NULL WHERE NOT shown_window;
-- A timer that is due makes its table work all of them out again.
INSERT OR IGNORE INTO timers SELECT id, 'limit', -1, 0 FROM tables WHERE status = 'playing';

CREATE TABLE conduct (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    forfeited INTEGER NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

INSERT INTO conduct
SELECT guild_id, user_id, count(*), 0, '[]' FROM seats JOIN tables ON id = table_id
WHERE result NOT NULL AND user_id > 0 AND seats.status != 'removed'
    AND (SELECT count(user_id) FROM seats WHERE table_id = id) > 1
GROUP BY guild_id, user_id;
