"""The start of a turn, restarting a plague that has died out, and Phase 1: DNA."""

from rules.plagueinc import evolution, versions
from rules.plagueinc.board import controlled, on_board
from rules.plagueinc.draft import Draft
from rules.plagueinc.notation import moves_in
from rules.plagueinc.slide import has_ability
from rules.plagueinc.state import Hand, Progress, World
from rules.tuples import with_item
from rules.values import Action

RESTART_PENALTY = 7


def next_turn(draft: Draft) -> None:
    world = draft.world
    seat = (world.active + 1) % len(world.diseases)
    draft.world = world._replace(
        number=world.number + 1,
        round=world.round + (seat == 0 and world.phase != "strain"),
        active=seat,
        phase="start",
        progress=Progress(),
        past_boards=(*world.past_boards[-1:], world.board),
    )
    for holder, disease in enumerate(world.diseases):
        if disease.events_ready < disease.events_held:
            draft.set_disease(holder, disease._replace(events_ready=disease.events_held))
    if world.marks:
        _lift_marks(draft)
    if on_board(draft.world, seat):
        return
    if world.sudden_death:
        draft.world = draft.world._replace(ending="died-out")
    else:
        draft.tell("restarting", seat=seat)
        draft.enter("restart")


def _lift_marks(draft: Draft) -> None:
    """The player's Alerts expire, and then their Nuclear Strike lands."""
    seat, marks = draft.world.active, draft.world.marks
    draft.world = draft.world._replace(marks=tuple(mark for mark in marks if mark.seat != seat))
    own = [mark for mark in marks if mark.seat == seat]
    for mark in own:
        if mark.card != "nuclear-strike":
            draft.tell("alert-lifted", card=mark.card, place=mark.target)
    for country in dict.fromkeys(mark.target for mark in own if mark.card == "nuclear-strike"):
        draft.remove_country(country)
        draft.world = draft.world._replace(
            country_discards=(*draft.world.country_discards, country)
        )
        draft.tell("struck", seat=seat, country=country)


# Restarting. The country card comes first, and is taken in `country`.


def reinfections(world: World) -> list[Action]:
    return [moves_in(world.box).infect[land.country] for land in world.board if land.room]


def await_reinfection(draft: Draft) -> bool:
    choices = reinfections(draft.world)
    if len(choices) == 1:
        reinfect(draft, choices[0].words[0])
    elif not choices:
        draft.tell("no-city", seat=draft.world.active)
        draft.enter("start")
    return len(choices) > 1


def reinfect(draft: Draft, country: str) -> None:
    seat = draft.world.active
    penalty = min(RESTART_PENALTY, draft.world.disease.dna)
    draft.place_token(country, seat)
    draft.gain(seat, -penalty)
    draft.tell("penalty", seat=seat, dna=penalty)
    draft.enter("start")


# Turn-start events, and DNA


def await_events(draft: Draft) -> bool:
    """Anyone who holds an event pauses here, so the pause says nothing about which.

    The same pause is the chance to devolve before income, and in a turn with nothing else in it.
    """
    world = draft.world
    if world.disease.events_ready:
        return True
    if versions.pauses_to_devolve(world.rules) and evolution.covers_a_usable_ability(world):
        return True
    collect_dna(draft)
    return False


def cashable(world: World, hand: Hand) -> list[Action]:
    if world.edition != "retail" or world.progress.cashed:
        return []
    return [Action("cash", (card,)) for card in dict.fromkeys(hand.events)]


def cash(draft: Draft, action: Action) -> None:
    seat = draft.world.active
    draft.discard_event(seat, action.words[0])
    draft.gain(seat, 1)
    draft.note(draft.world.progress._replace(cashed=True))
    draft.tell("cashed", seat=seat, card=action.words[0])


def income(world: World, seat: int) -> int:
    return controlled(world, seat) + has_ability(world.diseases[seat], "bonus-dna")


def collected(world: World) -> World:
    seat, diseases = world.active, world.diseases
    richer = world.disease._replace(dna=world.disease.dna + income(world, seat))
    return world._replace(
        diseases=with_item(diseases, seat, richer),
        phase="evolution" if world.sudden_death else "country",
    )


def collect_dna(draft: Draft) -> None:
    seat, before = draft.world.active, draft.world.disease.dna
    draft.world = collected(draft.world)
    disease = draft.world.disease
    dna, bonus = disease.dna - before, has_ability(disease, "bonus-dna")
    draft.tell("income", seat=seat, dna=dna, countries=dna - bonus, bonus=bonus, total=disease.dna)
