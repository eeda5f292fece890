"""The picture for one decision: the cards when a card is chosen, the map when a place is."""

from collections.abc import Sequence
from typing import NamedTuple

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import ASH, PHONE_HEADING, PHONE_SMALL
from render.menu import Focus
from render.picture import Picture
from render.plagueinc import foresight, menus, prompts, text_board
from render.plagueinc.pictures import cards, closeup, diseases, hand, stack, targets, tiles
from render.plagueinc.pictures.look import mood_of
from render.plagueinc.pictures.stack import GAP, Row
from render.plagueinc.words import Wording, wording
from render.voice import Voice
from rules.plagueinc.printed import MOST_EVENTS, SLIDES
from rules.plagueinc.state import World
from rules.plagueinc.view import View, ahead
from rules.values import Action

_TALLEST = 1080
_COMFORTABLE = 860


class Sheet(NamedTuple):
    title: str
    """An attribute of `plagueinc-step`."""
    icon: str
    rows: list[Row]
    alt: str
    note: str = ""


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture | None:
    actions = foresight.legal_actions(view)
    sheet = _sheet(ahead(view), actions, wording(view.box, voice), focus) if actions else None
    if not sheet:
        return None
    mood, title = mood_of(view.world), voice(f"plagueinc-step.{sheet.title}")
    canvas = stack.page(sheet.rows, mood)
    kit.phone_header(canvas, voice, title, sheet.icon, mood, note=sheet.note)
    return canvas.picture(voice("plagueinc-alt.step", step=title, shown=sheet.alt))


def key(view: View, focus: Focus) -> object:
    actions = foresight.legal_actions(view)
    side = prompts.side_menu(actions, focus)
    # These menus choose among the very cards that the first picture shows.
    side = None if side in ("discard", "cover", "switch") else side
    return view, side, prompts.outbreak_origin(actions, focus), menus.marked(focus)


def _sheet(view: View, actions: Sequence[Action], voice: Wording, focus: Focus) -> Sheet | None:
    world, side = view.world, prompts.side_menu(actions, focus)
    card = world.resolving.card if world.resolving else None
    if world.phase in ("setup", "strain"):
        return _setup(view, voice, focus)
    if world.window:
        return _window(world, voice)
    if side == "devolve" or card == "opportunistic-breakdown":
        lines = [voice.called(trait) for trait in world.disease.slots if trait]
        rows = closeup.slots(world, world.active, voice)
        return Sheet("slide", "microscope", rows, voice.listed(lines))
    if side == "outbreak":
        return _outbreak(world, actions, voice, focus)
    if card == "pandemic-alert":
        return None
    if card == "temporary-mutation" or world.phase in ("evolution", "mutation"):
        return _traits(view, voice, is_free=bool(card))
    if card or world.phase in ("reinfect", "infection", "death"):
        return _countries(world, actions, voice)
    if side == "cash" or world.phase in ("failure", "end") or world.sudden_death:
        return _events(view, actions, voice)
    return _offer(view, actions, voice)


def _room(*rows: Row, most: int = _COMFORTABLE) -> float:
    return most - stack.height_of(rows) - GAP


def _dna(dna: int, voice: Voice) -> str:
    return voice("plagueinc-picture.dna", dna=dna)


def _playable(actions: Sequence[Action]) -> list[str]:
    return [action.words[0] for action in actions if action.verb == "play"]


def _setup(view: View, voice: Wording, focus: Focus) -> Sheet:
    asked = view.world.setup
    if not (asked and asked.redraw):
        rows = [row for strain in SLIDES for row in _strain(strain, voice)]
        rows += [
            _caption(voice("plagueinc-picture.either")),
            closeup.ability_row("outbreak", voice),
        ]
        names = voice.one_of(voice(f"plagueinc-strain-{strain}") for strain in SLIDES)
        return Sheet("strain", "biohazard", rows, names)
    faces = []
    for number, trait in enumerate(view.hand.traits, start=1):
        is_marked = str(number) in menus.marked(focus)
        name = voice("plagueinc-picture.numbered", number=number, trait=voice.called(trait))
        faces.append(cards.trait_face(trait, voice, lit=not is_marked, name=name))
    rows = [cards.traits(faces, _COMFORTABLE, voice), _home(view, voice)]
    note = voice("plagueinc-picture.marked", count=len(menus.marked(focus)))
    return Sheet("redraw", "shuffle", rows, text_board.hand_alt(view, voice), note)


def _caption(words: str) -> Row:
    return Row(56, lambda canvas, box: canvas.text(words, box.inset(8, 0), PHONE_HEADING))


def _strain(strain: str, voice: Wording) -> list[Row]:
    printed = next(slots for name, slots in SLIDES.items() if name == strain)
    own = [ability for ability in printed if ability and ability != "outbreak"]
    name = voice(f"plagueinc-strain-{strain}")
    title = voice("plagueinc-picture.strain", strain=name, plain=printed.count(None))
    return [_caption(title), *(closeup.ability_row(ability, voice) for ability in own)]


def _home(view: View, voice: Wording) -> Row:
    assert view.hand.home
    face = tiles.face(view.world, view.world.empty_land(view.hand.home), voice)

    def draw(canvas: Canvas, box: Box) -> None:
        words, tile = box.grid(2, gap=GAP)
        canvas.text(voice("plagueinc-picture.home"), words.inset(16, 0), PHONE_SMALL, "right")
        tiles.draw(canvas, face, tile)

    return Row(150, draw)


def _window(world: World, voice: Wording) -> Sheet:
    window = world.window
    assert window
    rows = [cards.event(window.card, voice)]
    if window.played:
        answered = voice("plagueinc-picture.played")
        rows = [cards.event(window.played.card, voice, answered, lit=False), *rows]
        rows.append(diseases.standings(world, voice))
    else:
        rows += targets.rows(world, window.countries, voice, _room(*rows))
    return Sheet("react", "bolt", rows, f"{voice.card(window.card)}: {voice.effect(window.card)}")


def _offer(view: View, actions: Sequence[Action], voice: Wording) -> Sheet:
    world = view.world
    prospects = {
        country: foresight.prospect(world, country) for country in foresight.offered(world)
    }
    events = [cards.event(card, voice) for card in _playable(actions)]
    rows = [cards.countries(prospects, voice), *events]
    if not events:
        rows.append(_traits_in_brief(view, voice))
    if len(events) < MOST_EVENTS:
        rows.append(diseases.standings(world, voice))
    alt = voice.listed(
        voice("plagueinc-text.card", country=voice.called(name), features=voice.features(name))
        for name in prospects
    )
    note = voice("plagueinc-picture.deck", count=world.deck)
    return Sheet("country", "earth-africa", rows, alt, note)


def _traits_in_brief(view: View, voice: Wording) -> Row:
    """What a discard would give up."""
    if not view.hand.traits:
        words, style = voice("plagueinc-picture.no-traits"), PHONE_SMALL.inked(ASH)
        return Row(64, lambda canvas, box: canvas.text(words, box, style, "centre"))
    return cards.traits(hand.faces(view, voice, foresight.budget(view)), 230, voice)


def _traits(view: View, voice: Wording, *, is_free: bool) -> Sheet:
    world = view.world
    below = [diseases.slide(world, world.active), diseases.standings(world, voice)]
    faces = hand.faces(view, voice, None if is_free else world.disease.dna)
    alt = text_board.hand_alt(view, voice)
    if world.phase == "mutation" and (drawn := world.progress.drawn):
        faces, alt = [cards.trait_face(drawn, voice)], voice.called(drawn)
    above = [cards.traits(faces, _room(*below), voice) if faces else _traits_in_brief(view, voice)]
    title = "borrow" if is_free else "evolve"
    return Sheet(title, "flask", [*above, *below], alt, _dna(world.disease.dna, voice))


def _outbreak(world: World, actions: Sequence[Action], voice: Wording, focus: Focus) -> Sheet:
    origin = prompts.outbreak_origin(actions, focus)
    countries = set(prompts.outbreak_countries(actions, focus))
    rows = targets.rows(world, countries, voice, _room(most=_most(len(countries))))
    title = "outbreak-to" if origin else "outbreak-from"
    return Sheet(title, "burst", rows, _lands_alt(world, countries, voice))


def _countries(world: World, actions: Sequence[Action], voice: Wording) -> Sheet:
    countries = {a.words[0] for a in actions if a.verb in ("infect", "roll", "choose")}
    title, icon, note, above = "infect", "virus", "", []
    if world.resolving:
        title, icon, above = "target", "crosshairs", [cards.event(world.resolving.card, voice)]
    elif world.phase == "death":
        events = [cards.event(card, voice) for card in _playable(actions)]
        title, icon, above = "roll", "skull", [targets.dice(world, voice), *events]
    elif world.phase == "infection" and countries:
        note = voice("plagueinc-picture.to-place", count=foresight.tokens_to_place(world))
    elif world.phase == "infection":
        title, countries = "stuck", {x.country for x in world.board if x.tokens[world.active]}
    room = _room(*above, most=_most(len(countries) + 4 * len(above)))
    rows = targets.rows(world, countries, voice, room, explains=title in ("infect", "stuck"))
    return Sheet(title, icon, [*above, *rows], _lands_alt(world, countries, voice), note)


def _most(tiles_shown: int) -> int:
    return _TALLEST if tiles_shown > 20 else _COMFORTABLE


def _lands_alt(world: World, countries: set[str], voice: Wording) -> str:
    return text_board.lands_alt((x for x in world.board if x.country in countries), voice)


def _events(view: View, actions: Sequence[Action], voice: Wording) -> Sheet:
    world = view.world
    usable = {action.words[0] for action in actions if action.verb in ("play", "cash")}
    rows = [
        cards.event(card, voice, text_board.timing(view, index, voice), lit=card in usable)
        for index, card in enumerate(view.hand.events)
    ]
    rows += [diseases.slide(world, world.active), diseases.standings(world, voice)]
    alt = text_board.hand_alt(view, voice)
    return Sheet("events", "bolt", rows, alt, _dna(world.disease.dna, voice))
