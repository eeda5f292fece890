"""The ways to set each game up that the common suites try, and one random game of each."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules import GAMES
from rules.chance import Chance
from rules.errors import BadOption
from rules.plan import Rehearsal
from rules.playout import at_random
from tests.playouts import playout


class Setup(NamedTuple):
    key: str
    players: int
    changes: tuple = ()
    """Options, as pairs of a name and a value."""
    rules: int | None = None
    has_changed_box: bool = False

    def __str__(self):
        parts = [self.key, str(self.players)]
        parts += [f"{name}={str(value)[:8]}" for name, value in self.changes]
        parts += [f"rules{self.rules}"] if self.rules else []
        parts += ["box"] if self.has_changed_box else []
        return "-".join(parts)

    @property
    def game(self):
        return GAMES[self.key]

    @property
    def options(self):
        return dict(self.changes)

    @property
    def made_with(self):
        return {"rules": self.rules, "box": changed_box(self.key) if self.has_changed_box else None}

    def is_allowed(self):
        try:
            self.game.start(self.players, "allowed", self.options, **self.made_with)
        except BadOption:
            return False
        return True

    def with_every_option(self):
        """All that go together, with these players, rules and box."""
        setup = self
        for change in dict(option_values(self.game)).items():
            changed = setup._replace(changes=(*setup.changes, change))
            if changed.is_allowed():
                setup = changed
        return setup


@cache
def changed_box(key):
    file = Path(__file__).parent / "rules" / key / "changed-box.toml"
    if not file.exists():
        return None
    return GAMES[key].box_type.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))


def option_values(game):
    """Each option's values other than its default: all of a few, or a range's two ends."""
    for name, field in game.Options.model_json_schema().get("properties", {}).items():
        if field.get("type") == "boolean":
            values = [False, True]
        elif "minimum" in field:
            values = [field["minimum"], field["maximum"]]
        else:
            values = field.get("enum") or field.get("examples", ())
        yield from ((name, value) for value in values if value != field.get("default"))


def setups(key):
    """Each option meets each player count, and a new option's value adds only one game."""
    game = GAMES[key]
    plain = [Setup(key, players) for players in game.players]
    found = [*plain, *(setup.with_every_option() for setup in plain)]
    for number, change in enumerate(option_values(game)):
        shift = number % len(plain)
        alone = [setup._replace(changes=(change,)) for setup in plain[shift:] + plain[:shift]]
        found.append(next(filter(Setup.is_allowed, alone), alone[0]))
    for variant in variants(key):
        found += [variant._replace(players=game.players[0]), variant.with_every_option()]
    return list(dict.fromkeys(found))


def variants(key):
    """At the most players: each earlier version of the rules, and the changed box."""
    game = GAMES[key]
    fullest = Setup(key, game.players[-1])
    for rules in range(1, game.rules_version):
        earlier = [Setup(key, players, rules=rules) for players in reversed(game.players)]
        yield next(filter(Setup.is_allowed, earlier), earlier[0])
    if changed_box(key):
        yield fullest._replace(has_changed_box=True)


@cache
def moments_of(setup):
    """The setup's name is the seed."""
    return list(playout(setup.game, setup.players, str(setup), setup.options, **setup.made_with))


def spread(items, count):
    """At most that many, from the first to near the last."""
    return items[:: len(items) // count + 1]


def sampled(moments, count):
    """Moments from the whole game, with every verb that was played among them."""
    by_verb = {moment.action.verb: moment for moment in moments}
    return [*spread(moments, count), *by_verb.values()]


@cache
def rehearsals(setup):
    """Waiting seats' views from the whole game, each with a complete plan made at random."""
    game, chance, found = setup.game, Chance(f"plans:{setup}"), []
    for state, *_ in sampled(moments_of(setup), 8) if game.stops else ():
        for seat in sorted(set(range(setup.players)) - set(game.waiting(state)))[-2:]:
            view = game.view(state, seat)
            if rehearsal := Rehearsal.of_next_turn(game, view, {}):
                while rehearsal.actions:
                    rehearsal = rehearsal.after(at_random(game)(rehearsal.state, seat, chance))
                found.append((view, rehearsal))
    return found
