"""What a box's cards and Improvements come to in Population, before any is played."""

from typing import NamedTuple

from rules.popes.box import Components, Face

_IMPROVEMENT = 4
"""Roughly what one is worth to its town, and so to whoever destroys it."""


class Defences(NamedTuple):
    bonus: int
    """How much better a turn's roll is."""
    strength: int
    shelter: float
    """The loss that they spare the town, for each card that its rivals draw."""


def defences(box: Components, owned: tuple[str, ...], *, wars_have_sides: bool) -> Defences:
    faces = box.faces
    strength = sum(faces[name].war for name in owned)
    spared = 0.0
    for face in faces.values():
        if face.kind != "war":
            spared += face.count * (face.loss - loss_to(face, owned))
            spared += face.count * face.gain * is_blocked(face, owned)
        elif wars_have_sides:
            spared += face.count * (face.loss - face.winner_loss) * min(strength, 3) / 6
    return Defences(sum(faces[name].roll for name in owned), strength, spared / len(box.deck))


def is_blocked(face: Face, owned: tuple[str, ...]) -> bool:
    return bool(face.blocked_by) and any(name in owned for name in face.blocked_by)


def loss_to(face: Face, owned: tuple[str, ...]) -> int:
    """What the card costs a town with these Improvements."""
    if face.kind == "raid" and "walls" in owned:
        return face.walled_loss
    return 0 if is_blocked(face, owned) else face.loss


def promise(face: Face, owned: tuple[str, ...], rivals: int) -> float:
    """How far playing the card would put its player ahead of the rivals, if one has `owned`."""
    if is_blocked(face, owned):
        return 0
    harm = loss_to(face, owned) + _IMPROVEMENT * (face.destroys and bool(owned))
    match face.kind:
        case "gift":
            return face.gain
        case "knights":
            return _IMPROVEMENT
        case "migration":
            return harm * (1 + rivals)
        case "raid":
            return harm
        case "war":
            return (harm + face.winner_loss) / max(2, rivals)
    return face.gain + harm / rivals


def blows(box: Components, hand: tuple[str, ...], owned: tuple[str, ...]) -> tuple[int, int]:
    """The most that one card takes from a lone rival: whatever they answer, and if they do not."""
    sure = unanswered = 0
    for name in hand:
        face = box.faces[name]
        is_left_to_the_die = face.kind == "war" and "advantage" not in hand
        loss = face.winner_loss if is_left_to_the_die else loss_to(face, owned)
        unanswered = max(unanswered, loss)
        if face.kind not in ("war", "crusade"):
            sure = max(sure, loss)
    return sure, unanswered


def usual_blow(box: Components) -> int:
    """What a rival's unseen hand is expected to do to a town: its box's worst disaster."""
    disasters = (face for face in box.faces.values() if face.kind == "disaster" and face.count)
    return max((face.loss for face in disasters), default=0)
