"""Why the computer chose as it did, from the comparison or the rule that made the choice."""

from collections.abc import Sequence

from rules.plagueinc import death, setup
from rules.plagueinc.computer import cards, gains
from rules.plagueinc.computer.lines import Choice, Line, Thinker
from rules.plagueinc.printed import DIE_FACES
from rules.plagueinc.view import View, ahead
from rules.values import Action, Event, public

_ROLL_CARDS = ("lethal-boost", "lethal-relapse")


def reason(thinker: Thinker, choice: Choice, actions: Sequence[Action]) -> Event:
    line, world = choice.line, thinker.view.world
    verb, words = line.action
    answered = world.window and world.window.played
    if verb == "devolve":
        return _devolving(thinker.view, line)
    if verb == "play" and words[0] in _ROLL_CARDS:
        roll = cards.roll(thinker, line.world, line.hand).action
        return public("better-odds", country=roll.words[0], faces=_faces(line))
    if verb == "play" and answered and answered.card in _ROLL_CARDS:
        return public("worse-odds", seat=answered.seat)
    if choice.otherwise:
        return gains.greatest(thinker, line, choice.otherwise)
    if world.phase in ("setup", "strain"):
        return _setting_up(thinker.view, line.action)
    return _unweighed(thinker.view, line, actions)


def _faces(line: Line) -> int:
    return min(DIE_FACES, death.lethality(line.world))


def _devolving(view: View, line: Line) -> Event:
    for before, after in zip(view.world.disease.slots, line.world.disease.slots, strict=True):
        if after and after != before:
            return public("makes-room", trait=after)
    return public("uncovers", ability=line.action.words[1])


def _setting_up(view: View, action: Action) -> Event:
    if swapped := setup.swapped(view.hand, action):
        return public("too-dear", traits=swapped)
    return public("bacteria" if action.words else "cheap-hand")


def _unweighed(view: View, line: Line, actions: Sequence[Action]) -> Event:
    """For a choice that has no one gain: an average over unseen cards, a rule, or doing nothing."""
    verb, words = line.action
    verbs = [action.verb for action in actions]
    match verb:
        case "roll" if verbs.count("roll") > 1:
            return public("best-roll", country=words[0], faces=_faces(line))
        case "roll":
            dna = line.world.land(words[0]).tokens[line.world.active]
            return public("only-roll", country=words[0], faces=_faces(line), dna=dna)
        case "discard" if "place" in verbs:
            return public("new-hand")
        case "discard":
            return public("no-room", country=words[0])
        case "draw":
            return public("blind-draw")
        case "mutate":
            return public("mutation")
        case "place":
            return public("out-of-reach", country=words[0])
        case "infect":
            return public("restart", country=words[0])
        case "play":
            return public("at-once", card=words[0])
        case "done":
            return public("enough")
    if kept := [action.words[0] for action in actions if action.verb == "play"]:
        return public("keep", card=kept[0])
    if verb == "next" and ahead(view).world.phase == "evolution":
        return public("no-trait")
    return public("nowhere" if ahead(view).world.phase == "infection" else "nothing-else")
