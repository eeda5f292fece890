"""Isolation by the book, on sets of names. It shares no code with the engine."""

import tomllib
from collections import Counter
from importlib import resources


def graph(rows, crossings):
    land = {(x, y) for y, row in enumerate(rows, 1) for x, m in enumerate(row.split()) if m in "o@"}

    def name(x, y):
        return f"{chr(ord('a') + x)}{y}"

    neighbours = {}
    for x, y in sorted(land):
        columns = (x - 1, x) if y % 2 else (x, x + 1)
        near = [(x - 1, y), (x + 1, y), *((c, r) for c in columns for r in (y - 1, y + 1))]
        neighbours[name(x, y)] = {name(*spot) for spot in near if spot in land}
    for one, other in crossings:
        neighbours[one].add(other)
        neighbours[other].add(one)
    return neighbours


_BOX = tomllib.loads((resources.files("rules.pandemonium") / "data/box-1.toml").read_text())
EUROPE = graph(_BOX["map"], map(str.split, _BOX["crossings"]))


def reached(neighbours, start, walls):
    seen, todo = set(start), list(start)
    while todo:
        for space in neighbours[todo.pop()] - seen - walls:
            seen.add(space)
            todo.append(space)
    return seen


def wall(neighbours, area, others, monks):
    inside = reached(neighbours, area, monks)
    if inside & others:
        return None
    touching = {monk for monk in monks if neighbours[monk] & inside}
    outside = reached(neighbours, others, touching)
    return {monk for monk in touching if neighbours[monk] & outside}


def leaders(counted, owners):
    counts = Counter(owners[monk] for monk in counted)
    return {seat for seat, count in counts.items() if count == max(counts.values())}


def paths(neighbours, source, sinks, blocked):
    """How many paths can run from the source to the sinks without sharing a space."""
    room = {(space, side): Counter() for space in neighbours for side in ("in", "out")}
    for space in neighbours.keys() - blocked:
        room[space, "in"][space, "out"] = 1
        for other in neighbours[space]:
            room[space, "out"][other, "in"] = len(neighbours)

    def push(node, seen):
        if node[0] in sinks:
            return True
        seen.add(node)
        for following, free in list(room[node].items()):
            if free and following not in seen and push(following, seen):
                room[node][following] -= 1
                room[following][node] += 1
                return True
        return False

    count = 0
    while push((source, "out"), set()):
        count += 1
    return count
