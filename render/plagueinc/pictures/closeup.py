"""One disease's slide in full, with the names and costs of its traits."""

from collections import Counter

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import ASH, BRASS, EMBER, GOLD, INK, PHONE_SMALL, PHONE_STRONG, WHITE
from render.picture import Picture
from render.plagueinc import text_board
from render.plagueinc.pictures import cards, diseases, stack
from render.plagueinc.pictures.look import ABILITY_ICONS, CONTINENT_COLOURS, mood_of
from render.plagueinc.pictures.stack import GAP, Row
from render.plagueinc.words import Wording, wording
from render.voice import Voice
from rules.plagueinc import board
from rules.plagueinc.ending import scores
from rules.plagueinc.printed import CONTINENTS, SLIDES
from rules.plagueinc.slide import powers
from rules.plagueinc.state import World
from rules.plagueinc.view import View
from rules.values import Seat


def closeups(view: View, voice: Voice) -> dict[str, str]:
    return {
        name: voice("plagueinc-slide.title", seat=voice.name(seat))
        for name, seat in text_board.slide_seats(view).items()
    }


def picture(view: View, voice: Voice, name: str) -> Picture | None:
    seat, world, words = (
        text_board.slide_seats(view).get(name),
        view.world,
        wording(view.box, voice),
    )
    if seat is None:
        return None
    rows = [*slots(world, seat, words), _figures(world, seat, voice), _kills(world, seat, voice)]
    disease, mood = world.diseases[seat], mood_of(world)
    held = voice(
        "plagueinc-picture.held",
        supply=board.supply(world, seat),
        traits=disease.traits_held,
        events=disease.events_held,
    )
    rows.append(Row(52, lambda canvas, box: canvas.text(held, box, PHONE_SMALL, "centre")))
    canvas = stack.page(rows, mood)
    title = voice(f"plagueinc-strain-{disease.strain}")
    kit.phone_header(canvas, voice, title, "microscope", mood, turn=seat)
    lines = text_board.closeup_lines(view, voice, name)
    return canvas.picture(voice.sentences(line.replace("**", "").lstrip("- ") for line in lines))


def slots(world: World, seat: Seat, voice: Wording) -> list[Row]:
    disease = world.diseases[seat]
    printed = zip(disease.slots, SLIDES[disease.strain], strict=True)
    rows = [
        _evolved(trait, _covering(ability, voice), voice) if trait else _free(ability, voice)
        for trait, ability in printed
    ]
    if seat == world.active and world.progress.temporary:
        rows.append(_evolved(world.progress.temporary, voice("plagueinc-picture.borrowed"), voice))
    return rows


def ability_row(ability: str, voice: Wording) -> Row:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, INK, BRASS, 2, radius=14)
        art, words = box.cut_left(96, 12)
        canvas.icon(ABILITY_ICONS[ability], art.centre, 58, GOLD)
        title, text = words.inset(0, 4).cut_right(10)[1].cut_top(52)
        canvas.text(voice.ability(ability), title, PHONE_STRONG.sized(44).inked(GOLD))
        canvas.text(voice(f"plagueinc-ability-{ability}.text"), text, PHONE_SMALL)

    return Row(108, draw)


def _covering(ability: str | None, voice: Wording) -> str:
    return voice("plagueinc-picture.covers", ability=voice.ability(ability)) if ability else ""


def _evolved(trait: str, note: str, voice: Wording) -> Row:
    def draw(canvas: Canvas, box: Box) -> None:
        if note:
            side, box = box.cut_right(320, GAP)
            canvas.text(note, side, PHONE_SMALL.inked(ASH), "centre", lines=2)
        cards.trait(canvas, cards.trait_face(trait, voice), box)

    return Row(112, draw)


def _free(ability: str | None, voice: Wording) -> Row:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, INK, EMBER, 2, radius=14)
        canvas.text(voice("plagueinc-picture.free"), box, PHONE_SMALL.inked(ASH), "centre")

    return ability_row(ability, voice) if ability else Row(60, draw)


def _figures(world: World, seat: Seat, voice: Voice) -> Row:
    power = powers(world, seat)
    figures = {
        "infectivity": power.infectivity,
        "lethality": power.lethality,
        "dna": world.diseases[seat].dna,
        "score": scores(world)[seat].total,
    }

    def draw(canvas: Canvas, box: Box) -> None:
        for (symbol, number), cell in zip(figures.items(), box.grid(4, gap=GAP), strict=True):
            kit.plate(canvas, cell)
            top, foot = cell.inset(8, 4).cut_top(54)
            diseases.figure(canvas, top.inset(top.w / 2 - 62, 0).moved(14, 0), symbol, number)
            canvas.text(voice(f"plagueinc-key.{symbol}"), foot, PHONE_SMALL.inked(ASH), "centre")

    return Row(110, draw)


def _kills(world: World, seat: Seat, voice: Voice) -> Row:
    kills: Counter[str] = Counter(
        world.box.countries[c].continent for c in world.diseases[seat].kills
    )

    def draw(canvas: Canvas, box: Box) -> None:
        mark, rest = box.cut_left(60, 6)
        canvas.icon("skull-crossbones", mark.centre, 46, ASH)
        for continent, cell in zip(CONTINENTS, rest.grid(6, gap=8), strict=True):
            count = kills[continent]
            canvas.panel(cell, CONTINENT_COLOURS[continent] if count else INK, EMBER, radius=12)
            tag = voice(f"plagueinc-place-{continent}.tag")
            words = voice("plagueinc-picture.tally", tag=tag, count=count)
            canvas.text(
                words, cell.inset(4, 0), PHONE_SMALL.inked(WHITE if count else ASH), "centre"
            )

    return Row(56, draw)
