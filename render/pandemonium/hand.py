"""The picture of a player's six cards: those in hand, and then the used pile."""

from render import kit
from render.kit import theme
from render.pandemonium import words
from render.pandemonium.portraits import ART, GROUNDS
from render.picture import Picture
from render.voice import Voice
from rules.pandemonium.state import View


def face(card: str, voice: Voice, *, used: bool = False) -> kit.Card:
    return kit.Card(
        words.card(card, voice),
        voice(f"pandemonium-card-{card}.power"),
        ART[card],
        theme.EMBER if used else GROUNDS[card],
        note=voice("pandemonium-picture-used" if used else "pandemonium-picture-held"),
        dimmed=used,
    )


def picture(view: View, voice: Voice) -> Picture:
    faces = [face(card, voice) for card in view.hand]
    faces += [face(card, voice, used=True) for card in view.used]
    canvas = kit.hand_page(faces, "")
    kit.header(
        canvas,
        voice,
        voice("pandemonium-name"),
        voice("pandemonium-picture-hand"),
        "cross",
        turn=view.seat,
        caption=voice("pandemonium-picture-piles", held=len(view.hand), used=len(view.used)),
    )
    held, used = (
        words.cards(pile, voice) or voice("pandemonium-alt-nothing")
        for pile in (view.hand, view.used)
    )
    return canvas.picture(voice("pandemonium-alt-hand", held=held, used=used))
