-- A seat remembers when its player last opened votes, since each one pings the others.

ALTER TABLE seats ADD COLUMN proposed_at TEXT NOT NULL DEFAULT '[]';
