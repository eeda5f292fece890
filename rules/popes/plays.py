"""Step 4 of a turn: play a card, discard one, or build an Improvement."""

from rules.popes import specials
from rules.popes.box import Face
from rules.popes.draft import Draft
from rules.popes.state import Conflict, Played, Task, Town
from rules.tuples import without
from rules.values import Seat


def discard(draft: Draft, seat: Seat, name: str) -> None:
    draft.discard(seat, name)
    draft.played = Played(name, seat, discarded=True)
    draft.tell("discard", seat=seat, card=name)


def build(draft: Draft, seat: Seat, name: str) -> None:
    draft.supply = without(draft.supply, name)
    draft.gain_improvement(seat, name)
    draft.tell("build", seat=seat, improvement=name)


def play(draft: Draft, seat: Seat, name: str, target: Seat | None) -> None:
    face = draft.box.faces[name]
    if face.kind in ("pestilence", "knights"):
        draft.take_from_hand(seat, name)
    else:
        draft.discard(seat, name)
    draft.played = Played(name, seat, target)
    draft.tell("play", seat=seat, card=name, target=target)
    if face.kind == "knights":
        _host_knights(draft, seat if target is None else target, name)
    elif target is not None:
        _play_on(draft, name, target)
    elif face.kind == "migration":
        _migrate(draft, seat, face)
    else:
        _strike(draft, face, [rival for rival in draft.living if rival != seat])


def _play_on(draft: Draft, name: str, target: Seat) -> None:
    face = draft.box.faces[name]
    if face.kind == "gift":
        draft.change({target: face.gain}, "card")
    elif face.kind == "pestilence":
        specials.infect(draft, target)
    elif face.kind == "disaster":
        _strike(draft, face, [target])
    else:
        draft.conflict = Conflict(name, (target,))
        needs_enemy = face.kind == "war" and len(draft.living) > 2
        draft.do_next(Task("enemy" if needs_enemy else "indulgence", target))


def toll(face: Face, town: Town) -> int:
    """What a disaster or a raid costs this town."""
    is_walled = face.kind == "raid" and "walls" in town.improvements
    return face.walled_loss if is_walled else face.loss


def _strike(draft: Draft, face: Face, victims: list[Seat]) -> None:
    if face.destroys:
        draft.do_next(*(Task("destroy", draft.active, victim) for victim in victims))
    draft.change({victim: -toll(face, draft.towns[victim]) for victim in victims}, "card")


def _host_knights(draft: Draft, seat: Seat, name: str) -> None:
    draft.gain_improvement(seat, name)
    gift = draft.box.faces[name].builds
    if gift and gift in draft.supply and gift not in draft.towns[seat].improvements:
        build(draft, seat, gift)


def _migrate(draft: Draft, seat: Seat, face: Face) -> None:
    changes = {
        rival: -min(face.loss, draft.towns[rival].population)
        for rival in draft.living
        if rival != seat
    }
    draft.unmoved = tuple(town.pestilence for town in draft.towns)
    draft.do_next(Task("one-pestilence", seat))
    draft.change(changes | {seat: -sum(changes.values())}, "card")
