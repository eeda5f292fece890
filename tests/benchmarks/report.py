"""Prints the tables of docs/speed.md, as Markdown."""

from rich.console import Console
from rich.progress import track

from render.voice import Voice

missed, faults = [], []


def heading(title, *columns):
    print(f"\n## {title}\n\n| {' | '.join(columns)} | Result |\n|{'---|' * (len(columns) + 1)}")


def row(*cells, met=None):
    """A row without a target has no result."""
    missed.extend(cells[:1] if met is False else ())
    result = {True: "met", False: "**missed**", None: ""}[met]
    print(f"| {' | '.join(cells)} | {result} |", flush=True)


def fault(text):
    """It spoils the figures, but those of a long run are still worth printing."""
    faults.append(text)
    print(f"\nFAULT: {text}", flush=True)


def name(key):
    return Voice()(f"{key}-name")


def ms(seconds):
    return f"{1000 * seconds:,.{int(seconds < 0.01)}f} ms"


def kib(size):
    return f"{size / 1024:,.0f} KiB"


def mb(megabytes):
    return f"{megabytes:.0f} MB"


def progress(items, description):
    return track(items, description, console=Console(stderr=True), transient=True)
