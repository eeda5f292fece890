-- A game can start in the middle of another. db/preludes.py says what each column means.

ALTER TABLE tables ADD COLUMN played_on_from INTEGER;

CREATE TABLE preludes (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record TEXT NOT NULL
);

CREATE TABLE uploads (
    user_id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    token TEXT NOT NULL,
    at REAL NOT NULL,
    points TEXT NOT NULL,
    record TEXT NOT NULL
);
