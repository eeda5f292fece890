-- db/leagues.py says what each column means.

CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER NOT NULL,
    organiser_id INTEGER,
    is_swiss INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    table_size INTEGER NOT NULL,
    round_days INTEGER NOT NULL,
    deadline REAL NOT NULL,
    options TEXT NOT NULL,
    phase TEXT NOT NULL,
    round INTEGER NOT NULL
);
CREATE INDEX leagues_by_guild ON leagues (guild_id);

CREATE TABLE entrants (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);

CREATE TABLE pairings (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entrants TEXT NOT NULL,
    table_id INTEGER,
    ruling TEXT,
    places TEXT NOT NULL,
    absent TEXT NOT NULL,
    stopwatch TEXT NOT NULL,
    warned INTEGER NOT NULL,
    PRIMARY KEY (league_id, round, number)
) WITHOUT ROWID;
CREATE INDEX pairings_by_table ON pairings (table_id);
