"""Playing an event: its timing, its announcement, Neutralise, and then its targets."""

from rules.plagueinc import death, evolution, windows
from rules.plagueinc.cards import DIE_FACES, EVENTS
from rules.plagueinc.effects import IMMEDIATE
from rules.plagueinc.play import Play
from rules.plagueinc.state import Hand, Played, Resolving, Words, World
from rules.plagueinc.targets import TARGETED, Place
from rules.plagueinc.verbs import DONE
from rules.values import PASS, Action, Seat


def is_timely(world: World, card: str) -> bool:
    """Whether this is the moment for the active player to play the card."""
    match EVENTS[card].timing:
        case "start" | "end" as phase:
            return world.phase == phase
        case "kill":
            return world.phase == "end" and world.progress.killed
        case "roll":
            return world.phase == "death"
        case "failure":
            return world.progress.failed is not None
        case "reaction":
            return False


def has_effect(world: World, hand: Hand, card: str) -> bool:
    if card in TARGETED:
        return bool(TARGETED[card].options(world, hand, ()))
    if card == "lethal-boost":
        return death.lethality(world) < DIE_FACES
    return card != "genetic-surge" or evolution.traits_to_draw(world) > 0


def playable(world: World, hand: Hand) -> list[Action]:
    return [
        Action("play", (card,))
        for card in windows.ready_events(world, world.active, hand)
        if is_timely(world, card) and has_effect(world, hand, card)
    ]


def announce(play: Play, played: Played) -> None:
    play.discard_event(played.seat, played.card)
    play.tell("played", seat=played.seat, card=played.card)
    windows.after_announcing(play, played)
    if not play.world.window:
        _take_effect(play, played)


def _take_effect(play: Play, played: Played) -> None:
    if played.card in TARGETED:
        play.world = play.world._replace(resolving=Resolving(played.card))
    else:
        IMMEDIATE[played.card](play, played)


# Picking targets


def picks(world: World, hand: Hand, resolving: Resolving) -> list[Action]:
    effect = TARGETED[resolving.card]
    actions = [Action(effect.verb, words) for words in effect.options(world, hand, resolving.picks)]
    return [*actions, DONE] if effect.may_stop(resolving.picks) else actions


def await_pick(play: Play, resolving: Resolving) -> bool:
    world = play.world
    actions = picks(world, play.hands[world.active], resolving)
    if not actions or actions == [DONE]:
        finish(play)
        return False
    # Skipping the pick would show that every card in the hand is the same.
    secret = resolving.card == "temporary-mutation" and world.disease.traits_held > 1
    if len(actions) > 1 or secret:
        return True
    pick(play, actions[0].words)
    return False


def pick(play: Play, words: Words) -> None:
    assert play.world.resolving
    card, earlier = play.world.resolving
    TARGETED[card].pick(play, earlier, words)
    play.world = play.world._replace(resolving=Resolving(card, (*earlier, words)))


def finish(play: Play) -> None:
    assert play.world.resolving
    card, made = play.world.resolving
    play.world = play.world._replace(resolving=None)
    if made and isinstance(TARGETED[card], Place):
        placed = tuple(country for (country,) in made)
        play.note(play.world.progress._replace(placed=placed))
        windows.after_placing(play, placed)


# Answering a window


def answers(world: World, seat: Seat, hand: Hand) -> list[Action]:
    window = world.window
    assert window
    if window.card not in windows.ready_events(world, seat, hand):
        return [PASS]
    if window.card != "cdc-alert":
        return [Action("play", (window.card,)), PASS]
    countries = dict.fromkeys(window.countries)
    return [*(Action("play", (window.card, country)) for country in countries), PASS]


def answer(play: Play, seat: Seat, action: Action) -> None:
    """Seal an answer. The last one closes the window."""
    window = play.world.window
    assert window
    play.answers = tuple(sorted((*play.answers, (seat, action))))
    if len(play.answers) < len(window.seats):
        return
    reaction = next((entry for entry in play.answers if entry[1] != PASS), None)
    play.answers = ()
    play.world = play.world._replace(window=None)
    play.revealed = window.seats != (seat,)
    if window.played and reaction:
        play.discard_event(reaction[0], window.card)
        play.tell(
            "neutralised", seat=reaction[0], owner=window.played.seat, card=window.played.card
        )
    elif window.played:
        _take_effect(play, window.played)
    elif reaction:
        holder, (_, (card, *named)) = reaction
        announce(play, Played(holder, card, (*named, *window.countries)[0]))
