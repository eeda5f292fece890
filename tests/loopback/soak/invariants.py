"""What must hold of the whole database after any kill."""

from collections import defaultdict

from db.waiting import WAITING

# The bot deletes what it has sent, so a trigger notes all that was ever owed to a channel.
WITNESS = (
    "CREATE TABLE witness (id INTEGER PRIMARY KEY, table_id, kind, facts, nonce UNIQUE)",
    "CREATE INDEX witness_by_table ON witness (table_id)",
    "CREATE TRIGGER witnessed AFTER INSERT ON outbox"
    " WHEN NOT new.private AND new.kind IN ('post', 'final', 'notice')"
    " AND new.nonce NOT IN (SELECT nonce FROM witness)"
    " BEGIN INSERT INTO witness VALUES (new.id, new.table_id, new.kind, new.facts, new.nonce); END",
)

_MOMENT = "json_extract(facts, '$.moment')"
_NEVER = {
    "a log that is not its table's length": (
        "SELECT id FROM tables WHERE log_length != (SELECT count(*) FROM log WHERE table_id = id)"
    ),
    "moments that are neither all loose nor all packed": (
        "SELECT id FROM tables WHERE (SELECT count(*) FROM moments WHERE table_id = id)"
        " != iif(id IN (SELECT table_id FROM archives), 0, moments)"
    ),
    "a running game that waits for nobody": (
        "SELECT id FROM tables WHERE status = 'playing'"
        " AND id NOT IN (SELECT table_id FROM seats WHERE awaited_since NOT NULL)"
    ),
    "a hand-off whose post was never owed": (
        "SELECT id FROM tables WHERE status = 'playing' AND shown_moment NOT IN"
        f" (SELECT {_MOMENT} FROM witness WHERE table_id = tables.id AND kind = 'post')"
    ),
    "a post that was owed twice": (
        f"SELECT table_id FROM witness WHERE kind != 'notice' GROUP BY table_id, kind, {_MOMENT}"
        " HAVING count(*) > 1"
    ),
    "a message that was given up": f"SELECT kind, failure FROM outbox WHERE failure != '{WAITING}'",
    "a row that refers to nothing": "PRAGMA foreign_key_check",
}


def check(bot):
    assert [row[0] for row in bot.sql("PRAGMA integrity_check")] == ["ok"]
    for fault, query in _NEVER.items():
        assert not (found := bot.sql(query)), (fault, [tuple(row) for row in found])
    _check_posts(bot)


def _check_posts(bot):
    """Each is sent once and in order, or is still owed. Against computers, it may be an edit."""
    sent = defaultdict(list)
    for channel in bot.discord.channels.values():
        for message in channel.sent:
            sent[message.nonce].append(message.id)
    owed = {row[0] for row in bot.sql("SELECT nonce FROM outbox")}
    latest = defaultdict(int)
    for table_id, nonce in bot.sql(
        "SELECT table_id, nonce FROM witness WHERE kind != 'notice'"
        " AND table_id NOT IN (SELECT table_id FROM seats WHERE level NOT NULL) ORDER BY id"
    ):
        assert sent[nonce] or nonce in owed, f"game {table_id} lost a post"
        assert len(sent[nonce]) <= 1, f"game {table_id} has a post twice"
        number = sent[nonce][0] if sent[nonce] else float("inf")
        assert number >= latest[table_id], f"game {table_id} has its posts out of order"
        latest[table_id] = number
