import re
from pathlib import Path

from rules import GAMES

ROOT = Path(__file__).parents[1]


def test_the_bot_and_the_store_name_no_game():
    files = [
        f for top in ("bot", "db") for f in (ROOT / top).rglob("*") if f.suffix in (".py", ".sql")
    ]
    named = re.compile("|".join(GAMES), re.IGNORECASE)
    assert len(files) > 20
    assert [file.name for file in files if named.search(file.read_text(encoding="utf-8"))] == []
