"""The search of a turn's country, trait and tokens. Each choice is played on to the dice."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from rules.chance import Chance
from rules.plagueinc import board, country, evolution, infection, start
from rules.plagueinc.computer import advice, spreading, strengths
from rules.plagueinc.computer.lines import Choice, Line, Thinker, best_of
from rules.plagueinc.notation import DRAW, MUTATE, NEXT
from rules.plagueinc.printed import HAND_SIZE
from rules.plagueinc.slide import evolved, free_slots, has_ability, refilled
from rules.plagueinc.state import Disease, Hand, Words, World
from rules.plagueinc.view import countries_in_sight
from rules.tuples import with_item, without
from rules.values import Action


class Change(NamedTuple):
    """A use of the Evolution phase: its first action, and the slide and hand that it leaves."""

    action: Action
    disease: Disease
    hand: Hand


# Phase 2


def take_country(thinker: Thinker, world: World) -> Choice:
    changes = _changes(thinker, world, thinker.view.hand)
    offered = country.choices(world)
    taken = _taken(world, offered[0])
    discards = [action for action in offered if action.verb == "discard"]
    discard = max(discards, key=lambda action: _use_to_next_seat(world, action.words[0]))
    hands = _new_hands(thinker)
    worths = [_evolve(thinker, taken, _changes(thinker, taken, hand, 1)).value for hand in hands]
    fresh = Line(fmean(worths), discard, taken, thinker.view.hand)

    def placed(name: str) -> Line:
        grown = taken._replace(board=(*taken.board, taken.empty_land(name)))
        return _evolve(thinker, grown, changes)._replace(action=Action("place", (name,)))

    lines = [*(placed(action.words[0]) for action in offered if action.verb == "place"), fresh]
    if DRAW in offered:
        draws = [
            max(placed(name).value, fresh.value) if board.fits(world, name) else fresh.value
            for name in _unseen_countries(thinker)
        ]
        lines.append(fresh._replace(value=fmean(draws), action=DRAW))
    best = best_of(lines)
    return Choice(best, _evolve(thinker, taken, changes) if best.action.verb == "place" else None)


def _taken(world: World, action: Action) -> World:
    """The world with one card fewer to come. The evaluation does not mind which."""
    if world.phase == "drawn":
        return world._replace(phase="evolution", progress=world.progress._replace(drawn=None))
    return world._replace(phase="evolution", face_up=without(world.face_up, action.words[0]))


def _use_to_next_seat(world: World, name: str) -> int:
    seat, land = (world.active + 1) % len(world.diseases), world.empty_land(name)
    reached = board.tolerated(world, seat, board.connected(world, seat, [land]))
    return land.room if reached and board.fits(world, name) else 0


def _unseen_countries(thinker: Thinker) -> list[str]:
    world = thinker.view.world
    seen = set(countries_in_sight(world))
    unseen = [name for name in world.box.countries if name not in seen]
    return Chance(thinker.seed).shuffled(unseen)[: thinker.effort.samples]


def _new_hands(thinker: Thinker, size: int = HAND_SIZE) -> Iterator[Hand]:
    hand, deck = thinker.view.hand, thinker.imagined.trait_deck
    if len(deck) < size:
        deck += thinker.view.world.trait_discards + hand.traits
    chance = Chance(thinker.seed)
    for _ in range(thinker.effort.samples):
        yield hand._replace(traits=tuple(chance.shuffled(deck)[:size]))


def restart(thinker: Thinker, world: World) -> Choice:
    """Where the one token goes, by the turn that can follow it."""
    lines = []
    for action in start.reinfections(world):
        lands = [
            spreading.grown(land, world.active, int(land.country == action.words[0]))
            for land in world.board
        ]
        after = infection.begun(start.collected(world._replace(board=tuple(lands))))
        lines.append(thinker.line(action, spreading.spread(thinker.judge, after)))
    return Choice(best_of(lines))


# Phase 3


def evolve(thinker: Thinker, world: World) -> Choice:
    hand = thinker.view.hand
    if world.phase == "mutation":
        assert world.progress.drawn
        return Choice(_evolve(thinker, world, _mutations(world, hand, world.progress.drawn)))
    changes = _changes(thinker, world, hand)
    unchanged = _evolve(thinker, world, changes[:1], may_move=True)
    # The evaluation underrates being stranded for good, so waiting it out is not on offer.
    is_stuck = not has_ability(world.disease, "outbreak") and advice.is_stranded(world)
    lines = [] if is_stuck and not world.sudden_death else [unchanged]
    lines += [_evolve(thinker, world, [change], may_move=True) for change in changes[1:]]
    if evolution.can_mutate(world):
        draws = [
            _evolve(thinker, world, _mutations(world, hand, drawn.traits[0])).value
            for drawn in _new_hands(thinker, 1)
        ]
        lines.append(unchanged._replace(value=fmean(draws), action=MUTATE))
    best = best_of(lines)
    return Choice(best, None if best.action in (NEXT, MUTATE) else unchanged)


def _evolve(thinker: Thinker, world: World, changes: list[Change], may_move: bool = False) -> Line:
    """The best of the changes, each followed by its Infection phase."""
    lines = []
    for action, disease, hand in changes:
        after = world._replace(diseases=with_item(world.diseases, world.active, disease))
        after = infection.begun(after)
        placed = spreading.spread(thinker.judge, after)
        lines.append(thinker.line(action, placed, hand))
        if may_move and placed.board == after.board:
            moves = spreading.outbreaks(thinker.judge, after)
            lines += [thinker.line(action, moved, hand) for _, moved in moves]
    return best_of(lines)


def _changes(thinker: Thinker, world: World, hand: Hand, most: int | None = None) -> list[Change]:
    """No change, the likeliest traits, each in its best slot, and abilities worth uncovering."""

    def promise(change: Change) -> float:
        disease = change.disease
        slide = strengths.of_slide(world.box, disease.strain, disease.slots)
        return disease.dna + thinker.judge.weigh(slide)

    ways = [list(_ways_to_evolve(world, hand, trait)) for trait in dict.fromkeys(hand.traits)]
    likeliest = sorted((max(way, key=promise) for way in ways if way), key=promise, reverse=True)
    changes = [Change(NEXT, world.disease, hand), *likeliest[: most or thinker.effort.traits]]
    for words in evolved(world.disease):
        if words[1:]:
            bare = Change(Action("devolve", words), _devolved(world.disease, words), hand)
            is_way_out = words[1] == "outbreak" and not board.infectable(world, world.active)
            if is_way_out or promise(bare) > promise(changes[0]):
                changes.append(bare)
    return changes


def _ways_to_evolve(world: World, hand: Hand, trait: str) -> Iterator[Change]:
    disease, cost = world.disease, world.box.traits[trait].cost
    rest = hand._replace(traits=without(hand.traits, trait))
    slots = free_slots(disease)
    if cost <= disease.dna:
        for slot in slots:
            yield Change(Action("evolve", (trait, *slot)), _paid(disease, slot, trait, cost), rest)
        for words in evolved(disease) if () not in slots else ():
            after = _paid(_devolved(disease, words), words[1:], trait, cost)
            if words[0] != trait:
                yield Change(Action("devolve", words), after, rest)
    for words in evolved(disease) if has_ability(disease, "genetic-switch") else ():
        old, slot = words[0], words[1:]
        price = evolution.switch_cost(world, old, trait)
        if old != trait and price <= disease.dna:
            after = refilled(disease, slot, old, trait)._replace(dna=disease.dna - price)
            kept = rest._replace(traits=(*rest.traits, old))
            yield Change(Action("switch", (old, trait, *slot)), after, kept)


def _mutations(world: World, hand: Hand, trait: str) -> list[Change]:
    disease, cost = world.disease, evolution.mutation_cost(world, trait)
    if cost > disease.dna:
        return [Change(MUTATE, disease, hand._replace(traits=(*hand.traits, trait)))]
    return [
        Change(Action("evolve", (trait, *slot)), _paid(disease, slot, trait, cost), hand)
        for slot in free_slots(disease)
    ]


def _paid(disease: Disease, slot: Words, trait: str, cost: int) -> Disease:
    return refilled(disease, slot, None, trait)._replace(dna=disease.dna - cost)


def _devolved(disease: Disease, words: Words) -> Disease:
    return refilled(disease, words[1:], words[0], None)


# Phase 4


def infect(thinker: Thinker, world: World) -> Choice:
    judge = thinker.judge
    blocks = sorted(spreading.blocks(judge, world), reverse=True)[: thinker.effort.blocks]
    firsts: dict[World, Action] = {}
    for block in blocks:
        action = Action("infect", (world.board[block.place].country,))
        firsts.setdefault(spreading.spread(judge, world, block), action)
    idle = thinker.line(NEXT, world._replace(phase="death"))
    lines = [thinker.line(action, after) for after, action in firsts.items()] or [idle]
    if len(blocks) < thinker.effort.blocks or world.sudden_death:
        lines += [thinker.line(*moved) for moved in spreading.outbreaks(judge, world)]
    best = best_of(lines)
    return Choice(best, None if best is idle else idle)
