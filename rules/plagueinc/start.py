"""The start of a turn, restarting a plague that has died out, and Phase 1: DNA."""

from rules.plagueinc.board import controlled, on_board
from rules.plagueinc.play import Play
from rules.plagueinc.slide import has_ability
from rules.plagueinc.state import Hand, Progress, World
from rules.plagueinc.verbs import INFECT
from rules.tuples import with_item
from rules.values import Action

RESTART_PENALTY = 7


def next_turn(play: Play) -> None:
    world = play.world
    seat = (world.active + 1) % len(world.diseases)
    play.world = world._replace(
        number=world.number + 1,
        round=world.round + (seat == 0 and world.phase != "strain"),
        active=seat,
        phase="start",
        progress=Progress(),
        past_boards=(*world.past_boards[-1:], world.board),
    )
    for holder, disease in enumerate(world.diseases):
        if disease.events_ready < disease.events_held:
            play.set_disease(holder, disease._replace(events_ready=disease.events_held))
    if world.marks:
        _lift_marks(play)
    if on_board(play.world, seat):
        return
    if world.sudden_death:
        play.world = play.world._replace(ending="died-out")
    else:
        play.tell("restarting", seat=seat)
        play.enter("restart")


def _lift_marks(play: Play) -> None:
    """The player's Alerts expire, and then their Nuclear Strike lands."""
    seat, marks = play.world.active, play.world.marks
    play.world = play.world._replace(marks=tuple(mark for mark in marks if mark.seat != seat))
    own = [mark for mark in marks if mark.seat == seat]
    for mark in own:
        if mark.card != "nuclear-strike":
            play.tell("alert-lifted", card=mark.card, place=mark.target)
    for country in dict.fromkeys(mark.target for mark in own if mark.card == "nuclear-strike"):
        play.remove_country(country)
        play.world = play.world._replace(country_discards=(*play.world.country_discards, country))
        play.tell("struck", seat=seat, country=country)


# Restarting. The country card comes first, and is taken in `country`.


def reinfections(world: World) -> list[Action]:
    return [INFECT[land.country] for land in world.board if land.room]


def await_reinfection(play: Play) -> bool:
    choices = reinfections(play.world)
    if len(choices) == 1:
        reinfect(play, choices[0].words[0])
    elif not choices:
        play.tell("no-city", seat=play.world.active)
        play.enter("start")
    return len(choices) > 1


def reinfect(play: Play, country: str) -> None:
    seat = play.world.active
    penalty = min(RESTART_PENALTY, play.world.disease.dna)
    play.place_token(country, seat)
    play.gain(seat, -penalty)
    play.tell("penalty", seat=seat, dna=penalty)
    play.enter("start")


# Turn-start events, and DNA


def await_events(play: Play) -> bool:
    """Anyone who holds an event pauses here, so the pause says nothing about which."""
    if play.world.disease.events_ready:
        return True
    collect_dna(play)
    return False


def cashable(world: World, hand: Hand) -> list[Action]:
    if world.edition != "retail" or world.progress.cashed:
        return []
    return [Action("cash", (card,)) for card in hand.events]


def cash(play: Play, action: Action) -> None:
    seat = play.world.active
    play.discard_event(seat, action.words[0])
    play.gain(seat, 1)
    play.note(play.world.progress._replace(cashed=True))
    play.tell("cashed", seat=seat, card=action.words[0])


def income(world: World, seat: int) -> int:
    return controlled(world, seat) + has_ability(world.diseases[seat], "bonus-dna")


def collected(world: World) -> World:
    seat, diseases = world.active, world.diseases
    richer = world.disease._replace(dna=world.disease.dna + income(world, seat))
    return world._replace(
        diseases=with_item(diseases, seat, richer),
        phase="evolution" if world.sudden_death else "country",
    )


def collect_dna(play: Play) -> None:
    seat, before = play.world.active, play.world.disease.dna
    play.world = collected(play.world)
    disease = play.world.disease
    dna, bonus = disease.dna - before, has_ability(disease, "bonus-dna")
    play.tell("income", seat=seat, dna=dna, countries=dna - bonus, bonus=bonus, total=disease.dna)
