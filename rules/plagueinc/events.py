"""Playing an event: its timing, its announcement, Neutralise, and then its targets."""

from rules.plagueinc import death, evolution, windows
from rules.plagueinc.draft import Draft
from rules.plagueinc.effects import IMMEDIATE
from rules.plagueinc.notation import DONE
from rules.plagueinc.printed import DIE_FACES, TIMINGS
from rules.plagueinc.state import Hand, Played, Resolving, Words, World
from rules.plagueinc.targets import TARGETED, Place
from rules.values import PASS, Action, Seat


def is_timely(world: World, card: str) -> bool:
    """Whether this is the moment for the active player to play the card."""
    match TIMINGS[card]:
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
        return death.lethality(world) < DIE_FACES and not world.progress.boosted
    return card != "genetic-surge" or evolution.traits_to_draw(world) > 0


def playable(world: World, hand: Hand) -> list[Action]:
    return [
        Action("play", (card,))
        for card in dict.fromkeys(windows.ready_events(world, world.active, hand))
        if is_timely(world, card) and has_effect(world, hand, card)
    ]


def announce(draft: Draft, played: Played) -> None:
    draft.discard_event(played.seat, played.card)
    draft.tell("played", seat=played.seat, card=played.card)
    windows.after_announcing(draft, played)
    if not draft.world.window:
        _take_effect(draft, played)


def _take_effect(draft: Draft, played: Played) -> None:
    if played.card in TARGETED:
        draft.world = draft.world._replace(resolving=Resolving(played.card))
    else:
        IMMEDIATE[played.card](draft, played)


# Picking targets


def picks(world: World, hand: Hand, resolving: Resolving) -> list[Action]:
    effect = TARGETED[resolving.card]
    actions = [Action(effect.verb, words) for words in effect.options(world, hand, resolving.picks)]
    return [*actions, DONE] if effect.may_stop(resolving.picks) else actions


def await_pick(draft: Draft, resolving: Resolving) -> bool:
    world = draft.world
    actions = picks(world, draft.hands[world.active], resolving)
    if not actions or actions == [DONE]:
        finish(draft)
        return False
    # Skipping the pick would show that every card in the hand is the same.
    secret = resolving.card == "temporary-mutation" and world.disease.traits_held > 1
    if len(actions) > 1 or secret:
        return True
    pick(draft, actions[0].words)
    return False


def pick(draft: Draft, words: Words) -> None:
    assert draft.world.resolving
    card, earlier = draft.world.resolving
    TARGETED[card].pick(draft, earlier, words)
    draft.world = draft.world._replace(resolving=Resolving(card, (*earlier, words)))


def finish(draft: Draft) -> None:
    assert draft.world.resolving
    card, made = draft.world.resolving
    draft.world = draft.world._replace(resolving=None)
    if made and isinstance(TARGETED[card], Place):
        placed = tuple(country for (country,) in made)
        draft.note(draft.world.progress._replace(placed=placed))
        windows.after_placing(draft, placed)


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


def answer(draft: Draft, seat: Seat, action: Action) -> None:
    """Seal an answer. The last one closes the window."""
    window = draft.world.window
    assert window
    given = draft.seal(window.seats, seat, action)
    if given is None:
        return
    draft.world = draft.world._replace(window=None)
    draft.revealed = window.seats != (seat,)
    reactions = {holder: reply for holder, reply in given if reply != PASS}
    in_order = draft.world.seats_from(draft.world.active)
    first = next((holder for holder in in_order if holder in reactions), None)
    if first is None:
        if window.played:
            _take_effect(draft, window.played)
    elif window.played:
        draft.discard_event(first, window.card)
        draft.tell("neutralised", seat=first, owner=window.played.seat, card=window.played.card)
    else:
        if draft.world.box.events[window.card] > 1:
            draft.world = draft.world._replace(interrupted=window)
        announce(draft, Played(first, window.card, window.country_of(reactions[first])))
