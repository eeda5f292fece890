"""Phase 3: Evolution, the Virus's two abilities that replace it, and devolving."""

from functools import lru_cache

from rules.plagueinc import infection
from rules.plagueinc.cards import CHEAPEST_TRAIT, TRAIT_CARDS, TRAITS, Strain
from rules.plagueinc.play import Play
from rules.plagueinc.slide import evolved, free_slots, has_ability, refilled
from rules.plagueinc.state import Disease, Hand, Words, World
from rules.plagueinc.verbs import MUTATE, NEXT
from rules.values import Action

MUTATION_DISCOUNT = 3


def mutation_cost(trait: str) -> int:
    return max(0, TRAITS[trait].cost - MUTATION_DISCOUNT)


def switch_cost(old: str, new: str) -> int:
    return max(0, TRAITS[new].cost - TRAITS[old].cost)


def traits_to_draw(world: World) -> int:
    """The trait cards in the deck and the discards."""
    held = sum(each.traits_held + sum(map(bool, each.slots)) for each in world.diseases)
    return len(TRAIT_CARDS) - held - bool(world.progress.temporary)


def can_mutate(world: World) -> bool:
    return has_ability(world.disease, "mutation") and traits_to_draw(world) > 0


def choices(world: World, hand: Hand) -> list[Action]:
    disease = world.disease
    traits = dict.fromkeys(hand.traits)
    slots = free_slots(disease)
    actions = [
        Action("evolve", (trait, *slot))
        for trait in traits
        if TRAITS[trait].cost <= disease.dna
        for slot in slots
    ]
    if can_mutate(world):
        actions.append(MUTATE)
    if has_ability(disease, "genetic-switch"):
        actions += [
            Action("switch", (old, new, *slot))
            for old, *slot in evolved(disease)
            for new in traits
            if new != old and switch_cost(old, new) <= disease.dna
        ]
    return [*actions, NEXT]


def await_choice(play: Play) -> bool:
    """The phase is skipped only when everybody can see that no hand would offer a choice."""
    disease = play.world.disease
    may_switch = has_ability(disease, "genetic-switch") and any(disease.slots)
    may_use_hand = disease.dna >= CHEAPEST_TRAIT or may_switch
    if (disease.traits_held and may_use_hand) or can_mutate(play.world):
        return True
    infection.begin(play)
    return False


def evolve(play: Play, action: Action) -> None:
    trait, slot = action.words[0], action.words[1:]
    seat = play.world.active
    if play.world.phase == "mutation":
        cost = mutation_cost(trait)
        play.note(play.world.progress._replace(drawn=None))
    else:
        cost = TRAITS[trait].cost
        play.give_up_trait(seat, trait)
    play.set_disease(seat, refilled(play.world.disease, slot, None, trait))
    play.gain(seat, -cost)
    play.tell("evolved", seat=seat, trait=trait, dna=cost, ability=slot[0] if slot else None)
    infection.begin(play)


def mutate(play: Play, action: Action) -> None:
    seat = play.world.active
    (trait,) = play.draw_traits(1)
    affordable = mutation_cost(trait) <= play.world.disease.dna
    play.tell("mutated", seat=seat, trait=trait, affordable=affordable)
    if affordable:
        play.enter("mutation", play.world.progress._replace(drawn=trait))
    else:
        play.take_trait_in_sight(seat, trait)
        infection.begin(play)


def mutation_slots(world: World) -> list[Action]:
    trait = world.progress.drawn
    assert trait
    return [Action("evolve", (trait, *slot)) for slot in free_slots(world.disease)]


def await_slot(play: Play) -> bool:
    first, *others = mutation_slots(play.world)
    if not others:
        evolve(play, first)
    return bool(others)


def switch(play: Play, action: Action) -> None:
    old, new = action.words[:2]
    seat, cost = play.world.active, switch_cost(old, new)
    play.give_up_trait(seat, new)
    play.take_trait_in_sight(seat, old)
    play.set_disease(seat, refilled(play.world.disease, action.words[2:], old, new))
    play.gain(seat, -cost)
    play.tell("switched", seat=seat, old=old, trait=new, dna=cost)
    infection.begin(play)


@lru_cache(maxsize=4096)
def devolutions(strain: Strain, slots: tuple[str | None, ...]) -> tuple[Action, ...]:
    return tuple(Action("devolve", words) for words in evolved(Disease(0, strain, slots)))


def devolve(play: Play, words: Words) -> None:
    seat, trait, slot = play.world.active, words[0], words[1:]
    play.set_disease(seat, refilled(play.world.disease, slot, trait, None))
    play.discard_traits(trait)
    play.tell("devolved", seat=seat, trait=trait, ability=slot[0] if slot else None)
