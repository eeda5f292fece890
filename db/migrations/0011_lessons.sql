-- db/lessons.py says what each column means.

CREATE TABLE lessons (
    user_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    trail TEXT NOT NULL,
    has_finished INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;
