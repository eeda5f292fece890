"""A player's trait and event cards."""

from render import kit
from render.kit.theme import ASH, PHONE_SMALL
from render.picture import Picture
from render.plagueinc import foresight, text_board
from render.plagueinc.pictures import cards, stack
from render.plagueinc.pictures.look import mood_of
from render.plagueinc.pictures.stack import Row
from render.plagueinc.words import Wording, wording
from render.voice import Voice
from rules.plagueinc.view import View

_TALLEST = 1080


def picture(view: View, voice: Voice) -> Picture | None:
    if view.seat is None:
        return None
    words, budget, mood = wording(view.box, voice), foresight.budget(view), mood_of(view.world)
    traits = faces(view, words, budget)
    note = voice("plagueinc-picture." + ("budget" if traits else "no-traits"), dna=budget)
    rows = [Row(52, lambda canvas, box: canvas.text(note, box, PHONE_SMALL.inked(ASH), "centre"))]
    rows += [
        cards.event(card, words, text_board.timing(view, index, words))
        for index, card in enumerate(view.hand.events)
    ]
    if traits:
        rows.insert(0, cards.traits(traits, _TALLEST - stack.height_of(rows), words))
    canvas = stack.page(rows, mood)
    dna = voice("plagueinc-picture.dna", dna=view.world.diseases[view.seat].dna)
    kit.phone_header(canvas, voice, voice("plagueinc-picture.hand"), "dna", mood, note=dna)
    return canvas.picture(text_board.hand_alt(view, words))


def key(view: View) -> object:
    if view.seat is None:
        return None
    disease, mood = view.world.diseases[view.seat], mood_of(view.world)
    return view.box, view.hand, disease.events_ready, disease.dna, foresight.budget(view), mood


def faces(view: View, voice: Wording, budget: int | None) -> list[cards.TraitFace]:
    """Cheapest first. Those within the budget are lit, or all if there is none."""
    shown = []
    for trait, count in text_board.traits_by_cost(view).items():
        name = voice.called(trait)
        if count > 1:
            name = voice("plagueinc-picture.copies", trait=name, count=count)
        lit = budget is None or view.box.traits[trait].cost <= budget
        shown.append(cards.trait_face(trait, voice, lit=lit, name=name))
    return shown
