"""What the cards are called, and what each does with the numbers of a game's own box."""

from render.voice import Voice
from rules.popes.box import BUILDINGS, KNIGHTS, Components
from rules.popes.notation import VERBS
from rules.popes.view import View

SEAT_FACTS = frozenset({"seat", "target", "source"})
CARD_FACTS = frozenset({"card", "cards", "improvement", "improvements"})

EMOJI = {
    "harvest": "🌾",
    "trade": "💰",
    "migration": "👣",
    "childrens-crusade": "🧒",
    "pestilence": "🐀",
    "crusade": "🚩",
    "drought": "☀️",
    "famine": "🥀",
    "flood": "🌊",
    "fire": "🔥",
    "earthquake": "🏚️",
    "vikings": "🪓",
    "mongols": "🏹",
    "minor-war": "🗡️",
    "major-war": "⚔️",
    "advantage": "♟️",
    "indulgence": "📜",
    "templar": "🛡️",
    "hospitaller": "🛡️",
    "walls": "🏰",
    "aqueduct": "💧",
    "sewer": "🕳️",
    "monastery": "⛪",
    "ship": "⛵",
    "inquisition": "⚖️",
}
_FAMILIES = {"knights": KNIGHTS, "crusades": ("childrens-crusade", "crusade")}
_NUMBERS = ("gain", "loss", "winner_loss", "walled_loss", "roll", "war")


def name(card: str, voice: Voice) -> str:
    return voice(f"popes-card-{card}")


def short_name(card: str, voice: Voice) -> str:
    """For a button, or a picture's key."""
    short = f"popes-card-{card}.short"
    return voice(short) if voice.has(short) else name(card, voice)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def vocabulary(view: View, voice: Voice) -> dict[str, str]:
    verbs = {voice(f"popes-verb-{verb}"): verb for verb in VERBS}
    short = {short_name(card, voice): card for card in view.box.faces}
    return verbs | short | {name(card, voice): card for card in view.box.faces}


def effect(box: Components, card: str, voice: Voice) -> str:
    """All that a card or a building does, without a full stop."""
    face = box.faces[card]
    if face.kind in ("building", "knights"):
        return voice.listed(benefits(box, card, voice))
    text = voice(f"popes-effect-{_family(box, card)}", **numbers(box, card))
    if not face.blocked_by:
        return text
    blockers = voice.one_of(_short_names(face.blocked_by, voice))
    return voice("popes-effect-blocked", effect=text, improvements=blockers)


def gist(box: Components, card: str, voice: Voice) -> str:
    """The few words that go with a card's `figure`, where there is no room for its effect."""
    face = box.faces[card]
    if card in (*BUILDINGS, *KNIGHTS):
        return "\n".join(_capitalised(part) for part in _lasting(box, card, voice)[:2])
    text = voice(f"popes-effect-{_family(box, card)}.gist", **numbers(box, card))
    if face.blocked_by and not (face.destroys or face.gain):
        blockers = voice.one_of(_short_names(face.blocked_by, voice))
        return voice("popes-effect-blocked.gist", improvements=blockers)
    return text


def figure(box: Components, card: str) -> str:
    """The number that matters most on a card."""
    face = box.faces[card]
    match face.kind:
        case "gift":
            return f"+{face.gain}"
        case "war":
            return f"−{face.winner_loss}/−{face.loss}"
        case "response":
            return f"±{face.roll}" if face.roll else ""
        case "knights" | "building":
            return ""
    return f"−{face.loss}"


def numbers(box: Components, card: str) -> dict[str, str | int]:
    face = box.faces[card]
    destroys = "yes" if face.destroys else "no"
    return {field: getattr(face, field) for field in _NUMBERS} | {"destroys": destroys}


def benefits(box: Components, improvement: str, voice: Voice) -> list[str]:
    parts = _lasting(box, improvement, voice)
    if builds := box.faces[improvement].builds:
        parts.append(voice("popes-benefit-builds", improvement=name(builds, voice)))
    raid = box.cards.mongols
    if improvement == "walls" and raid.walled_loss != raid.loss:
        parts.append(voice("popes-benefit-raid", loss=raid.walled_loss))
    first, *rest = parts or [voice("popes-benefit-none")]
    return [_capitalised(first), *rest]


def _lasting(box: Components, improvement: str, voice: Voice) -> list[str]:
    face, parts = box.faces[improvement], []
    if face.roll:
        parts.append(voice("popes-benefit-roll", roll=face.roll))
    if face.war:
        parts.append(voice("popes-benefit-war", war=face.war))
    if blocked := tuple(
        card for card, other in box.faces.items() if improvement in other.blocked_by
    ):
        cards = voice.all_of(_short_names(blocked, voice))
        parts.append(voice("popes-benefit-blocks", cards=cards))
    return parts


def _family(box: Components, card: str) -> str:
    """Cards of one kind share their wording, but for those that have nothing in common."""
    kind = box.faces[card].kind
    return card if kind in ("response", "special") else kind


def _short_names(cards: tuple[str, ...], voice: Voice) -> list[str]:
    """Both orders of Knights, or both Crusades, go by one name."""
    names = {card: short_name(card, voice) for card in cards}
    for family, members in _FAMILIES.items():
        if set(members) <= set(cards):
            names |= dict.fromkeys(members, voice(f"popes-family.{family}"))
    return list(dict.fromkeys(names.values()))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
