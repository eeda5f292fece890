-- The boxes that a server's admins have added. A table keeps its own, whatever happens here.

CREATE TABLE shelves (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES boxes,
    is_default INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, name)
) WITHOUT ROWID;

ALTER TABLE tables ADD COLUMN box_name TEXT;
CREATE INDEX tables_by_box ON tables (box);
