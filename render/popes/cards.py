"""Each card's face, and the picture of a hand."""

from render import kit
from render.kit import Box, Canvas, Point, theme
from render.kit.theme import FOREST, LAPIS, OXBLOOD, PLUM, Colour, Mood
from render.picture import Picture
from render.popes import symbols, vignettes
from render.popes.symbols import Symbol
from render.voice import Voice
from rules.popes.cards import CARDS
from rules.popes.state import Board
from rules.popes.view import PopesView
from rules.values import Seat

_RUST: Colour = (122, 62, 34)
_EMBLEMS: dict[str, str | Symbol] = {
    "harvest": vignettes.sheaf,
    "trade": symbols.trader,
    "migration": vignettes.wagon,
    "childrens-crusade": vignettes.children,
    "pestilence": symbols.pale_rat,
    "crusade": symbols.banner,
    "drought": vignettes.drought,
    "famine": symbols.empty_bowl,
    "flood": vignettes.flood,
    "fire": vignettes.fire,
    "earthquake": vignettes.earthquake,
    "vikings": symbols.longship,
    "mongols": symbols.bow,
    "minor-war": symbols.swords,
    "major-war": symbols.arms,
    "advantage": vignettes.advantage,
    "indulgence": vignettes.indulgence,
    "templar": symbols.templar,
    "hospitaller": symbols.hospitaller,
    "ship": symbols.death_ship,
    "inquisition": symbols.mitre,
    "walls": symbols.battlements,
    "aqueduct": "bridge-water",
    "sewer": "dungeon",
    "monastery": "church",
}
# By kind: the card's colour, and what it is for.
_SUITS: dict[str, tuple[Colour, str]] = {
    "gift": (FOREST, "boon"),
    "migration": (FOREST, "attack"),
    "crusade": (OXBLOOD, "attack"),
    "pestilence": ((78, 92, 36), "attack"),
    "disaster": (_RUST, "attack"),
    "raid": (_RUST, "attack"),
    "war": (OXBLOOD, "attack"),
    "response": (LAPIS, "response"),
    "knights": (PLUM, "knights"),
    "special": ((84, 96, 76), "attack"),
}


def mood_of(board: Board) -> Mood:
    return theme.MIASMA if board.plague else theme.DAYLIGHT


def face(name: str, voice: Voice) -> kit.Card:
    colour, use = _SUITS[CARDS[name].kind]
    return kit.Card(
        title=voice(f"popes-card-{name}"),
        text=voice(f"popes-card-{name}.effect").replace(". ", ".\n").replace("。", "。\n"),
        emblem=_EMBLEMS[name],
        colour=colour,
        badge=_amount(name),
        note=voice("popes-picture-card-use", use=use),
    )


def _amount(name: str) -> str:
    card = CARDS[name]
    # A War's losses depend on the dice, and a migration's gain on the table.
    if not card.amount or card.kind in ("war", "migration"):
        return ""
    return {"gift": "+", "response": "±"}.get(card.kind, "−") + str(card.amount)


def badge(canvas: Canvas, name: str, centre: Point, size: float) -> None:
    """The emblem of an Improvement, the Inquisition or Pestilence, on a disc."""
    canvas.place(_badge(name, round(size)), centre, kit.CENTRE)


@kit.cached
def _badge(name: str, size: int) -> Canvas:
    art, disc = _EMBLEMS[name], Canvas(size, size)
    centre = disc.box.centre
    if name == "inquisition":
        fill, rim = theme.PARCHMENT, symbols.RED
    elif name == "pestilence":
        art, fill, rim = symbols.black_rat, theme.BILE, theme.BILE
    else:
        fill, rim = PLUM if name in CARDS else theme.EMBER, theme.GOLD
    disc.circle(centre, size / 2, theme.INK)
    disc.circle(centre, size / 2 - 1, fill, rim, 2)
    if isinstance(art, str):
        disc.icon(art, Box.around(centre, size).at(0.5, 0.48), size * 0.62, theme.PARCHMENT)
    else:
        art(disc, centre, size * {"walls": 0.6, "pestilence": 0.86}.get(name, 0.74))
    return disc


def draw_hand(view: PopesView, voice: Voice) -> Picture:
    faces, mood = [face(name, voice) for name in view.hand], mood_of(view.board)
    canvas = kit.hand_page(faces, voice("popes-picture-hand-empty"), mood)
    kit.header(
        canvas,
        voice,
        voice("popes-name"),
        voice("popes-picture-hand"),
        phase_icon(view.board),
        mood,
        turn=view.seat,
        caption=None if view.seat is None else _population(view.board, view.seat, voice),
    )
    cards = [
        voice("popes-alt-card", card=card.title, effect=voice(f"popes-card-{name}.effect"))
        for name, card in zip(view.hand, faces, strict=True)
    ]
    return canvas.picture(voice.sentences([voice("popes-alt-hand", count=len(faces)), *cards]))


def phase_icon(board: Board) -> str:
    return "skull" if board.plague else "wheat-awn"


def _population(board: Board, seat: Seat, voice: Voice) -> str:
    return voice("popes-picture-population", population=board.towns[seat].population)
