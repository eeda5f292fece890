"""Each card's face, and the badges of those that stay on the table."""

from dataclasses import replace

from render import kit
from render.kit import Box, Canvas, Point, theme
from render.kit.theme import BRASS, FOREST, INK, LAPIS, OXBLOOD, PARCHMENT, PLUM, Colour, Mood
from render.popes import words
from render.popes.pictures import symbols, vignettes
from render.popes.pictures.symbols import Symbol
from render.voice import Voice
from rules.popes.box import KNIGHTS, Components, Kind
from rules.popes.state import Board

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
_COLOURS: dict[Kind, Colour] = {
    "gift": FOREST,
    "migration": FOREST,
    "crusade": OXBLOOD,
    "pestilence": (78, 92, 36),
    "disaster": _RUST,
    "raid": _RUST,
    "war": OXBLOOD,
    "response": LAPIS,
    "knights": PLUM,
    "special": (84, 96, 76),
    "building": theme.SEPIA,
}
_TITLE = theme.PHONE_STRONG.sized(46, 40)
_TEXT = theme.PHONE_SMALL.inked(INK)


def mood_of(board: Board) -> Mood:
    return theme.MIASMA if board.plague else theme.DAYLIGHT


def emblem(canvas: Canvas, box: Components, name: str, place: Box) -> None:
    kit.emblem(canvas, kit.Card("", "", _EMBLEMS[name], _COLOURS[box.faces[name].kind]), place)


def small_card(canvas: Canvas, box: Components, name: str, place: Box, voice: Voice) -> None:
    """A card at a glance: its picture, its figure, its name and a few words."""
    texts = words.name(name, voice), words.figure(box, name), words.gist(box, name, voice)
    colour = _COLOURS[box.faces[name].kind]
    canvas.place(_small(name, colour, *texts, round(place.w), round(place.h)), (place.x, place.y))


@kit.cached
def _small(name: str, colour: Colour, title: str, figure: str, gist: str, w: int, h: int) -> Canvas:
    card = Canvas(w, h, PARCHMENT)
    top, rest = card.box.cut_top(h - 156)
    card.panel(top, colour, radius=0)
    number, picture = top.inset(10, 4).cut_right(w - top.h - 22)
    _draw_emblem(card, name, picture.centre if figure else top.centre, top.h - 14)
    card.text(figure, number, theme.PHONE_NUMBER.sized(80, 40), "centre")
    heading, text = rest.inset(8, 2).cut_top(54)
    card.text(title, heading, _TITLE.inked(theme.mix(colour, INK, 0.25)).sized(44, 40), "centre")
    card.text(gist, text, replace(_TEXT, weight=500), "centre", lines=2)
    return _finished(card)


def large_card(canvas: Canvas, box: Components, name: str, place: Box, voice: Voice) -> None:
    """A card with all of its effect."""
    texts = words.name(name, voice), words.figure(box, name), words.effect(box, name, voice)
    colour = _COLOURS[box.faces[name].kind]
    canvas.place(_large(name, colour, *texts, round(place.w), round(place.h)), (place.x, place.y))


@kit.cached
def _large(name: str, colour: Colour, title: str, figure: str, text: str, w: int, h: int) -> Canvas:
    card = Canvas(w, h, PARCHMENT)
    top, rest = card.box.cut_top(140)
    card.panel(top, colour, radius=0)
    picture, beside = top.inset(12, 6).cut_left(128, 10)
    _draw_emblem(card, name, picture.centre, 126)
    if figure:
        heading, number = beside.cut_top(58)
        card.text(title, heading, _TITLE, "centre")
        card.text(figure, number, theme.PHONE_NUMBER.sized(64, 48).inked(theme.GOLD), "centre")
    else:
        card.text(title, beside, _TITLE, "centre", lines=2)
    card.text(text, rest.inset(14, 6), _TEXT.sized(44, 40), "centre", lines=4)
    return _finished(card)


def _draw_emblem(card: Canvas, name: str, centre: Point, size: float) -> None:
    if isinstance(art := _EMBLEMS[name], str):
        card.icon(art, centre, size * 0.76, PARCHMENT)
    else:
        art(card, centre, size)


def _finished(card: Canvas) -> Canvas:
    card.panel(card.box, None, BRASS, 4, radius=20)
    card.round_off(20)
    return card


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
        fill, rim = PLUM if name in KNIGHTS else theme.EMBER, theme.GOLD
    disc.circle(centre, size / 2, theme.INK)
    disc.circle(centre, size / 2 - 1, fill, rim, 2)
    if isinstance(art, str):
        disc.icon(art, Box.around(centre, size).at(0.5, 0.48), size * 0.62, theme.PARCHMENT)
    else:
        art(disc, centre, size * {"walls": 0.6, "pestilence": 0.86}.get(name, 0.74))
    return disc


def phase_icon(board: Board) -> str:
    return "skull" if board.plague else "wheat-awn"


def phase_name(board: Board, voice: Voice) -> str:
    return voice("popes-picture-phase", phase="plague" if board.plague else "prosperity")
