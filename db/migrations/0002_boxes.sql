-- A game's components are stored once, and its states name them by their digest.

CREATE TABLE boxes (digest TEXT PRIMARY KEY, text TEXT NOT NULL);

ALTER TABLE tables ADD COLUMN box TEXT REFERENCES boxes;
