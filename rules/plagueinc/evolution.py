"""Phase 3: Evolution, the Virus's two abilities that replace it, and devolving."""

from functools import lru_cache

from rules.plagueinc import infection
from rules.plagueinc.draft import Draft
from rules.plagueinc.notation import MUTATE, NEXT
from rules.plagueinc.printed import SLIDES, Strain
from rules.plagueinc.slide import evolved, free_slots, has_ability, refilled
from rules.plagueinc.state import Disease, Hand, Words, World
from rules.values import Action

MUTATION_DISCOUNT = 3


def mutation_cost(world: World, trait: str) -> int:
    return max(0, world.box.traits[trait].cost - MUTATION_DISCOUNT)


def switch_cost(world: World, old: str, new: str) -> int:
    return max(0, world.box.traits[new].cost - world.box.traits[old].cost)


def traits_to_draw(world: World) -> int:
    """The trait cards in the deck and the discards."""
    held = sum(each.traits_held + sum(map(bool, each.slots)) for each in world.diseases)
    return len(world.box.trait_cards) - held - bool(world.progress.temporary)


def can_mutate(world: World) -> bool:
    return has_ability(world.disease, "mutation") and traits_to_draw(world) > 0


def choices(world: World, hand: Hand) -> list[Action]:
    disease = world.disease
    traits = dict.fromkeys(hand.traits)
    slots = free_slots(disease)
    actions = [
        Action("evolve", (trait, *slot))
        for trait in traits
        if world.box.traits[trait].cost <= disease.dna
        for slot in slots
    ]
    if can_mutate(world):
        actions.append(MUTATE)
    if has_ability(disease, "genetic-switch"):
        actions += [
            Action("switch", (old, new, *slot))
            for old, *slot in evolved(disease)
            for new in traits
            if new != old and switch_cost(world, old, new) <= disease.dna
        ]
    return [*actions, NEXT]


def await_choice(draft: Draft) -> bool:
    """The phase is skipped only when everybody can see that no hand would offer a choice."""
    disease = draft.world.disease
    may_switch = has_ability(disease, "genetic-switch") and any(disease.slots)
    may_use_hand = disease.dna >= draft.world.box.cheapest_trait or may_switch
    if (disease.traits_held and may_use_hand) or can_mutate(draft.world):
        return True
    infection.begin(draft)
    return False


def evolve(draft: Draft, action: Action) -> None:
    trait, slot = action.words[0], action.words[1:]
    seat = draft.world.active
    if draft.world.phase == "mutation":
        cost = mutation_cost(draft.world, trait)
        draft.note(draft.world.progress._replace(drawn=None))
    else:
        cost = draft.world.box.traits[trait].cost
        draft.give_up_trait(seat, trait)
    draft.set_disease(seat, refilled(draft.world.disease, slot, None, trait))
    draft.gain(seat, -cost)
    draft.tell("evolved", seat=seat, trait=trait, dna=cost, ability=slot[0] if slot else None)
    infection.begin(draft)


def mutate(draft: Draft, action: Action) -> None:
    seat = draft.world.active
    (trait,) = draft.draw_traits(1)
    affordable = mutation_cost(draft.world, trait) <= draft.world.disease.dna
    draft.tell("mutated", seat=seat, trait=trait, affordable=affordable)
    if affordable:
        draft.enter("mutation", draft.world.progress._replace(drawn=trait))
    else:
        draft.take_trait_in_sight(seat, trait)
        infection.begin(draft)


def mutation_slots(world: World) -> list[Action]:
    trait = world.progress.drawn
    assert trait
    return [Action("evolve", (trait, *slot)) for slot in free_slots(world.disease)]


def await_slot(draft: Draft) -> bool:
    first, *others = mutation_slots(draft.world)
    if not others:
        evolve(draft, first)
    return bool(others)


def switch(draft: Draft, action: Action) -> None:
    old, new = action.words[:2]
    seat, cost = draft.world.active, switch_cost(draft.world, old, new)
    draft.give_up_trait(seat, new)
    draft.take_trait_in_sight(seat, old)
    draft.set_disease(seat, refilled(draft.world.disease, action.words[2:], old, new))
    draft.gain(seat, -cost)
    draft.tell("switched", seat=seat, old=old, trait=new, dna=cost)
    infection.begin(draft)


def covers_a_usable_ability(world: World) -> bool:
    """Whether devolving would give the active player an ability that they could use this turn."""
    disease = world.disease
    slots = zip(disease.slots, SLIDES[disease.strain], strict=True)
    return any(_could_use(world, ability) for trait, ability in slots if trait and ability)


def _could_use(world: World, ability: str) -> bool:
    match ability:
        case "outbreak":
            return any(land.room for land in world.board)
        case "genetic-switch":
            return world.disease.traits_held > 0 and sum(map(bool, world.disease.slots)) > 1
    # Bonus DNA always pays, and the devolved card itself is one for a Mutation to draw.
    return True


@lru_cache(maxsize=4096)
def devolutions(strain: Strain, slots: tuple[str | None, ...]) -> tuple[Action, ...]:
    return tuple(Action("devolve", words) for words in evolved(Disease(0, strain, slots)))


def devolve(draft: Draft, words: Words) -> None:
    seat, trait, slot = draft.world.active, words[0], words[1:]
    draft.set_disease(seat, refilled(draft.world.disease, slot, trait, None))
    draft.discard_traits(trait)
    draft.tell("devolved", seat=seat, trait=trait, ability=slot[0] if slot else None)
