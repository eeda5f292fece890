"""What a slide and a hand promise, as named features for the evaluation to weigh."""

from functools import lru_cache

from rules.plagueinc.box import Components
from rules.plagueinc.computer.holdings import Features
from rules.plagueinc.computer.reach import COLD, HOT, share_with
from rules.plagueinc.printed import SLIDES, Strain
from rules.plagueinc.slide import Powers, powers_of

_INFECTIVITIES = range(3, 7)
_LETHALITIES = range(2, 7)
_USUAL_INCOME = 4
_NO_SLOT = 0.4
"""How much of a held trait's promise is left when another must be devolved for it."""


@lru_cache(maxsize=4096)
def of_slide(box: Components, strain: Strain, slots: tuple[str | None, ...]) -> Features:
    power = powers_of(box, slots, None)
    found: Features = {
        "refund": sum(box.traits[trait].cost for trait in slots if trait),
        "heat": power.heat * share_with(box, HOT) * 4,
        "cold": power.cold * share_with(box, COLD) * 4,
        "airborne": power.airborne,
        "waterborne": power.waterborne,
        "both-ports": power.airborne and power.waterborne,
        "free-slots": slots.count(None),
        "any-free-slot": None in slots,
    }
    found |= {f"infectivity-{level}": power.infectivity >= level for level in _INFECTIVITIES}
    found |= {f"lethality-{level}": power.lethality >= level for level in _LETHALITIES}
    abilities = zip(SLIDES[strain], slots, strict=True)
    found |= {ability: 1 for ability, trait in abilities if ability and not trait}
    return {name: amount for name, amount in found.items() if amount}


@lru_cache(maxsize=4096)
def of_traits(
    box: Components, traits: tuple[str, ...], power: Powers, dna: int, has_slot: bool
) -> Features:
    """For each power that the disease lacks, how soon a card in the hand could bring it."""
    found: Features = {}
    travels = power.airborne or power.waterborne
    for name in traits:
        trait = box.traits[name]
        short = max(0, trait.cost - dna - _USUAL_INCOME)
        soon = (1 if has_slot else _NO_SLOT) / (1 + short / _USUAL_INCOME)
        offers = {
            "held-infectivity": min(trait.infectivity, 5 - power.infectivity),
            "held-lethality": min(trait.lethality, 5 - power.lethality),
            "held-heat": trait.heat > power.heat,
            "held-cold": trait.cold > power.cold,
            "held-travel": (trait.airborne or trait.waterborne) and not travels,
        }
        for feature, amount in offers.items():
            if amount * soon > found.get(feature, 0):
                found[feature] = amount * soon
    return found
