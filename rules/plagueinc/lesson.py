"""Two turns, from a foothold in Italy to killing it."""

from collections import Counter
from functools import cache

from rules.plagueinc.box import house_box
from rules.plagueinc.options import deck_size
from rules.plagueinc.state import Disease, Hand, Land, State, World
from rules.plagueinc.versions import LATEST
from rules.stages import Stage

_SEED = "lesson 3"
"""Its first die is a 2, which kills only with the trait that the lesson evolves."""
_TOKENS = {"italy": (2, 0), "sweden": (0, 0), "peru": (0, 0), "japan": (0, 2)}
_FACE_UP = ("poland", "mongolia", "kenya")
_HANDS = (
    Hand(("air-transmission", "coma", "necrosis", "paranoia", "pustules")),
    Hand(("buboes", "coughing", "delirium", "insanity", "rash")),
)
_NEXT_TRAITS = ("fever", "sweating", "tumours", "dysentery", "pneumonia")


@cache
def lesson() -> tuple[Stage, ...]:
    rival = ("place mongolia", "next", "infect mongolia", "infect japan")
    return (
        Stage("goal", position=_opening()),
        Stage("country", ("place poland",)),
        Stage("evolve", ("evolve air-transmission",)),
        Stage("infect", ("infect poland",)),
        Stage("airport", ("infect peru",), is_puzzle=True),
        Stage("control", replies=rival),
        Stage("discard", ("discard kenya", "discard egypt", "discard ethiopia")),
        Stage("lethality", ("evolve fever",), is_puzzle=True),
        Stage("fill", ("infect italy",)),
        Stage("last-city", ("infect italy",)),
        Stage("roll", ("roll italy",)),
        Stage("won"),
    )


def _opening() -> State:
    box, players = house_box(), len(_HANDS)
    lands = tuple(Land.holding(box, country, tokens) for country, tokens in _TOKENS.items())
    dealt = players + deck_size("2016", "normal", players, len(box.countries))
    unseen = [country for country in box.countries if country not in (*_TOKENS, *_FACE_UP)]
    deck = tuple(unseen[: dealt - len(lands) - len(_FACE_UP)])
    diseases = tuple(Disease(dna=3, traits_held=len(hand.traits)) for hand in _HANDS)
    world = World(
        *(LATEST, box, "2016", True, diseases, lands, _FACE_UP, len(deck)),
        phase="country",
        number=3,
        round=2,
        past_boards=(lands,),
    )
    out = Counter([*_NEXT_TRAITS, *(trait for hand in _HANDS for trait in hand.traits)])
    traits = (*_NEXT_TRAITS, *(Counter(box.trait_cards) - out).elements())
    return State(world, _HANDS, deck, traits, tuple(box.event_cards), (), _SEED, 0)
