"""An import does no work. Each test has a fresh interpreter."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

WATCHER = """
import importlib, json, sys

opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
sys.stdout.reconfigure(errors="strict")

def streams():
    return [(id(stream), stream.encoding, stream.errors) for stream in (sys.stdout, sys.stderr)]

before = streams()
for module in sys.argv[1:]:
    importlib.import_module(module)
print(json.dumps({"loaded": [*sys.modules], "opened": opened, "same": streams() == before}))
"""


def after_importing(*modules):
    command = [sys.executable, "-c", WATCHER, *modules]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def every_module():
    for package in ("bot", "db", "render", "rules"):
        for file in (ROOT / package).rglob("*.py"):
            name = ".".join(file.relative_to(ROOT).with_suffix("").parts)
            if not name.endswith("__main__"):
                yield name.removesuffix(".__init__")


def data_files(seen):
    kinds = (".ftl", ".toml", ".csv", ".json", ".sql", ".ttf", ".otf", ".env", "entry_points.txt")
    ours = [name for name in seen["opened"] if Path(name).is_relative_to(ROOT)]
    return [name for name in ours if name.endswith(kinds) and "site-packages" not in name]


def test_the_settings_load_no_command_line_pictures_or_games():
    loaded = {name.partition(".")[0] for name in after_importing("bot.settings")["loaded"]}
    assert loaded & {"typer", "PIL", "discord", "render", "rules"} == set()


def test_no_import_changes_a_stream_or_reads_a_data_file():
    modules = list(every_module())
    assert {"bot.cli", "bot.app", "render.voice"} <= set(modules)
    seen = after_importing(*modules)
    assert seen["same"]
    assert data_files(seen) == []


def test_an_import_that_did_work_would_be_seen(tmp_path, monkeypatch):
    work = "import sys, render; render.Voice()('cli'); sys.stdout.reconfigure(errors='replace')"
    (tmp_path / "busy.py").write_text(work)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    seen = after_importing("busy")
    assert not seen["same"]
    assert data_files(seen)
