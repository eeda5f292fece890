"""The picture of the table: the World Board, the countries on offer, and the diseases."""

from types import MappingProxyType

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import (
    ASH,
    BODY,
    GOLD,
    INK,
    LAPIS,
    NUMBER,
    OXBLOOD,
    PARCHMENT,
    SMALL,
    WHITE,
)
from render.menu import Focus
from render.picture import Picture
from render.plagueinc import atlas, diseases, foresight, names, prompts, tiles
from render.plagueinc.look import CONTINENT_COLOURS, SYMBOLS, mood_of
from render.voice import Voice
from rules.plagueinc import board
from rules.plagueinc.cards import COUNTRIES
from rules.plagueinc.ending import outcome, scores
from rules.plagueinc.slide import powers
from rules.plagueinc.state import Land, View, World

_OFFER = Box(15, atlas.BOTTOM + 4, 1050, tiles.HEIGHT)
_PLATE = 128
_GAP = 7
_FOOT = 14
_KEY = ("hot", "airport", "infectivity", "cold", "seaport", "lethality", "dna", "score")

CALLOUTS = MappingProxyType(
    {
        "country": (866, 352),
        "slot": (186, 596),
        "map": (470, 560),
        "offer": (186, 798),
        "dna": (300, 950),
        "slide": (212, 1046),
        "kills": (782, 1046),
    }
)
"""Beside the parts that they name, on the two-player board of the labelled picture."""


def picture(view: View, voice: Voice, focus: Focus) -> Picture:
    world, mood = view.world, mood_of(view.world)
    rows = (len(world.diseases) + 1) // 2
    height = round(_OFFER.bottom + rows * (_PLATE + _GAP) + _FOOT)
    canvas = atlas.empty_board(height, mood, voice.language).copy()
    result = outcome(world)
    kit.header(
        canvas,
        voice,
        voice("plagueinc-picture.title"),
        _stage(world, voice),
        "skull" if world.sudden_death else "biohazard",
        mood,
        turn=world.active,
        winners=result.winners if result else None,
    )
    atlas.draw(canvas, world, voice, _choices(view, focus))
    lower = _OFFER._replace(h=height - _FOOT - _OFFER.y)
    if result:
        diseases.final_scores(canvas, lower, world, voice)
        return canvas.picture(_alt(world, voice))
    legend, offer = _OFFER.cut_right(340, 8)
    (_sudden_death if world.sudden_death else _offer)(canvas, offer, world, voice)
    canvas.place(_key(round(legend.w), round(legend.h), voice.language), (legend.x, legend.y))
    cells = lower.cut_top(_OFFER.h, _GAP)[1].grid(2, rows, _GAP)
    for seat, score in enumerate(scores(world)):
        diseases.plate(canvas, cells[seat], world, seat, score.total, voice)
    if len(world.diseases) % 2:
        diseases.bonuses(canvas, cells[-1], voice)
    return canvas.picture(_alt(world, voice))


def key(view: View, focus: Focus) -> object:
    return view.world, frozenset(_choices(view, focus))


def _stage(world: World, voice: Voice) -> str:
    if world.ending:
        return voice("plagueinc-picture.over")
    if world.phase == "strain":
        return voice("plagueinc-picture.setup")
    if world.sudden_death:
        return voice("plagueinc-picture.sudden-death")
    return voice("plagueinc-picture.round", round=world.round)


def _choices(view: View, focus: Focus) -> set[str]:
    """The countries among which the viewer is choosing."""
    actions = foresight.legal_actions(view) if view.seat == view.world.active else []
    if focus[:1] == ("outbreak",):
        moves = [action.words for action in actions if action.verb == "outbreak"]
        origins = {origin for origin, _ in moves}
        return {to for _, to in moves} if focus[1:] or len(origins) == 1 else origins
    targets = {a.words[0] for a in actions if a.verb in ("infect", "roll", "choose")}
    return targets & COUNTRIES.keys()


def _offer(canvas: Canvas, box: Box, world: World, voice: Voice) -> None:
    drawn = world.progress.drawn if world.phase == "drawn" else None
    deck = Box(box.x, box.y, tiles.WIDTH, box.h)
    kit.card_back(canvas, (deck.x + 30, deck.centre[1]), 72, LAPIS)
    number, words = deck.cut_left(64)[1].cut_top(54)
    canvas.text(str(world.deck), number, NUMBER.sized(46), "centre")
    canvas.text(voice("plagueinc-picture.deck"), words, SMALL.sized(20).inked(ASH), "centre")
    for index, country in enumerate((drawn,) if drawn else world.face_up, start=1):
        slot = deck._replace(x=atlas.column(index))
        continent = COUNTRIES[country].continent
        land = Land.holding(country, (0,) * len(world.diseases))
        face = tiles.tile(land, names.short_place(voice, country), reserved=40)
        canvas.place(face, (slot.x, slot.y), opacity=1 if board.fits(world, country) else 0.6)
        tag = Box(slot.right - 42, slot.y, 42, 30)
        canvas.panel(tag, CONTINENT_COLOURS[continent], radius=8)
        initials = voice(f"plagueinc-place-{continent}.tag")
        canvas.text(initials, tag, SMALL.sized(22, 18).inked(WHITE), "centre")


def _sudden_death(canvas: Canvas, box: Box, world: World, voice: Voice) -> None:
    kit.plate(canvas, box, OXBLOOD)
    icon, words = box.inset(12, 4).cut_left(60, 8)
    canvas.icon("skull-crossbones", icon.centre, 48, GOLD)
    canvas.text(
        voice("plagueinc-picture-sudden", edition=world.edition), words, BODY.sized(28), lines=2
    )


@kit.cached
def _key(w: int, h: int, locale: str) -> Canvas:
    sprite, voice = Canvas(w, h), Voice(locale)
    for symbol, cell in zip((*_KEY, "new"), sprite.box.grid(3, 3), strict=True):
        centre = (cell.x + 12, cell.centre[1])
        if symbol == "new":
            sprite.polygon(kit.regular(centre, 10, 6, 30), INK, PARCHMENT)
        else:
            sprite.icon(SYMBOLS[symbol][0], centre, 19, SYMBOLS[symbol][1])
        style = SMALL.sized(20, 16).inked(ASH)
        sprite.text(voice(f"plagueinc-key.{symbol}"), cell.cut_left(26)[1], style)
    return sprite


def _alt(world: World, voice: Voice) -> str:
    """The scores come first, since a full board may not fit."""
    parts = [voice("plagueinc-alt.board", situation=prompts.situation(world, voice))]
    for seat, score in enumerate(scores(world)):
        disease, power = world.diseases[seat], powers(world, seat)
        parts.append(
            voice(
                "plagueinc-alt.score" if world.ending else "plagueinc-alt.disease",
                name=voice.name(seat),
                total=score.total,
                dna=disease.dna,
                infectivity=power.infectivity,
                lethality=power.lethality,
                controlled=board.controlled(world, seat),
                kills=len(disease.kills),
            )
        )
    if world.face_up:
        countries = names.places(voice, world.face_up)
        parts.append(voice("plagueinc-alt.offer", countries=countries, count=world.deck))
    elif not world.ending:
        parts.append(voice("plagueinc-alt.sudden-death"))
    if lands := [_land_alt(land, voice) for land in world.board]:
        parts.append(voice("plagueinc-alt.lands", lands=voice.listed(lands)))
    return voice.sentences(parts)


def _land_alt(land: Land, voice: Voice) -> str:
    holders = board.controllers(land)
    return voice(
        "plagueinc-alt.held" if holders else "plagueinc-alt.land",
        country=names.place(voice, land.country),
        taken=sum(land.tokens),
        cities=COUNTRIES[land.country].cities,
        names=voice.all_of(map(voice.name, holders)) if holders else "",
    )
