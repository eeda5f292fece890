-- db/rows.py says what each column means. Times are seconds since 1970.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER,
    created_at REAL NOT NULL,
    status TEXT NOT NULL,
    options TEXT NOT NULL,
    house TEXT NOT NULL,
    seed TEXT NOT NULL,
    state TEXT NOT NULL,
    log_length INTEGER NOT NULL,
    moments INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    shown_moment INTEGER NOT NULL,
    shown_log INTEGER NOT NULL,
    shown_window INTEGER NOT NULL,
    actor INTEGER,
    moved_at REAL NOT NULL,
    undo_depth INTEGER NOT NULL,
    barrier TEXT,
    forced TEXT NOT NULL,
    message_id INTEGER,
    trouble TEXT,
    result TEXT,
    rated INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    active_at REAL NOT NULL,
    idle_warned INTEGER NOT NULL,
    deadline REAL,
    deadline_warned INTEGER NOT NULL,
    stopped_at REAL,
    nudge_at REAL,
    votes_held INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_game_per_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    alias TEXT NOT NULL,
    side TEXT,
    level TEXT,
    status TEXT NOT NULL,
    offered INTEGER NOT NULL,
    out INTEGER NOT NULL,
    counter INTEGER NOT NULL,
    awaited_since REAL,
    covered_turn INTEGER,
    orders TEXT NOT NULL,
    passing INTEGER NOT NULL,
    hand_sent TEXT,
    visit_start INTEGER NOT NULL,
    visit_end INTEGER NOT NULL,
    away INTEGER NOT NULL,
    reminders INTEGER NOT NULL,
    reminded_at REAL NOT NULL,
    snoozed_until REAL,
    removal_at REAL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX awaited_seats ON seats (table_id) WHERE awaited_since IS NOT NULL AND level IS NOT NULL;

CREATE TABLE former_players (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    may_return INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;

CREATE TABLE votes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    proposer INTEGER,
    ballots TEXT NOT NULL,
    closes_at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    cause TEXT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE moments (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    log_length INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE checkpoints (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    log_length INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    private INTEGER NOT NULL,
    destination INTEGER NOT NULL,
    facts TEXT NOT NULL,
    nonce TEXT NOT NULL,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL,
    failure TEXT
);
CREATE INDEX owed_by_destination ON outbox (destination, id) WHERE failure IS NULL;
CREATE INDEX outbox_by_table ON outbox (table_id);

CREATE TABLE timers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (table_id, kind, subject)
) WITHOUT ROWID;
CREATE INDEX timers_by_time ON timers (due_at);

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    dms TEXT NOT NULL DEFAULT 'open',
    notify TEXT NOT NULL DEFAULT 'ping',
    remind_hours INTEGER NOT NULL DEFAULT 24,
    quiet_from INTEGER NOT NULL DEFAULT 0,
    quiet_until INTEGER NOT NULL DEFAULT 0,
    time_zone TEXT NOT NULL DEFAULT 'UTC',
    language TEXT,
    client_locale TEXT NOT NULL DEFAULT 'en',
    text_only INTEGER NOT NULL DEFAULT 0,
    away_until REAL NOT NULL DEFAULT 0
);

CREATE TABLE departed_guilds (id INTEGER PRIMARY KEY, departed_at REAL NOT NULL);

CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
