"""The Evolution Slide: what a disease can do, and how its slots are named."""

from functools import lru_cache
from typing import NamedTuple

from rules.plagueinc.box import Climate, Components
from rules.plagueinc.printed import SLIDES
from rules.plagueinc.state import Disease, Words, World
from rules.tuples import with_item
from rules.values import Seat

CORE_INFECTIVITY = 2
CORE_LETHALITY = 1


class Powers(NamedTuple):
    infectivity: int
    lethality: int
    heat: bool
    cold: bool
    airborne: bool
    waterborne: bool

    def resists(self, climate: Climate) -> bool:
        return climate == "neutral" or (self.heat if climate == "hot" else self.cold)


def powers(world: World, seat: Seat) -> Powers:
    temporary = world.progress.temporary if seat == world.active else None
    return powers_of(world.box, world.diseases[seat].slots, temporary)


@lru_cache(maxsize=4096)
def powers_of(box: Components, slots: tuple[str | None, ...], temporary: str | None) -> Powers:
    traits = [box.traits[trait] for trait in (*slots, temporary) if trait]
    return Powers(
        CORE_INFECTIVITY + sum(trait.infectivity for trait in traits),
        CORE_LETHALITY + sum(trait.lethality for trait in traits),
        any(trait.heat for trait in traits),
        any(trait.cold for trait in traits),
        any(trait.airborne for trait in traits),
        any(trait.waterborne for trait in traits),
    )


def has_ability(disease: Disease, ability: str) -> bool:
    """An ability works while no trait covers it."""
    slide = SLIDES[disease.strain]
    return ability in slide and disease.slots[slide.index(ability)] is None


def refund(box: Components, disease: Disease) -> int:
    return sum(box.traits[trait].cost for trait in disease.slots if trait)


# Plain slots are all alike, so notation names a slot only by its ability.


def _slot_words(ability: str | None) -> Words:
    return (ability,) if ability else ()


def free_slots(disease: Disease) -> list[Words]:
    slots = zip(disease.slots, SLIDES[disease.strain], strict=True)
    return list(dict.fromkeys(_slot_words(ability) for trait, ability in slots if not trait))


def evolved(disease: Disease) -> list[Words]:
    """Each evolved trait, followed by the ability that it covers."""
    slots = zip(disease.slots, SLIDES[disease.strain], strict=True)
    return list(dict.fromkeys((trait, *_slot_words(ability)) for trait, ability in slots if trait))


def refilled(disease: Disease, slot: Words, old: str | None, new: str | None) -> Disease:
    """The disease with `new` where the named slot held `old`."""
    # Plain slots come first, so the first slot that holds `old` is a plain one.
    index = SLIDES[disease.strain].index(slot[0]) if slot else disease.slots.index(old)
    return disease._replace(slots=with_item(disease.slots, index, new))
