"""The events that take effect at once, with nothing left to pick: reactions among them."""

from collections.abc import Callable

from rules.plagueinc.draft import Draft
from rules.plagueinc.state import Mark, Played
from rules.plagueinc.targets import lay_mark

DNA_FLOW = 4
SURGE_DRAWS = 4


def dna_flow(draft: Draft, played: Played) -> None:
    draft.gain(played.seat, DNA_FLOW)
    draft.tell("gained", seat=played.seat, dna=DNA_FLOW)


def genetic_surge(draft: Draft, played: Played) -> None:
    draft.deal_traits(played.seat, SURGE_DRAWS)


def lethal_boost(draft: Draft, played: Played) -> None:
    draft.note(draft.world.progress._replace(boosted=True))


def lethal_relapse(draft: Draft, played: Played) -> None:
    progress = draft.world.progress
    draft.enter("death", progress._replace(failed=None, relapse=progress.rolled[-1]))


def absorb(draft: Draft, played: Played) -> None:
    assert played.country
    _remove_rollers_token(draft, played.country)
    draft.place_token(played.country, played.seat)


def bird_migration(draft: Draft, played: Played) -> None:
    assert played.country
    draft.place_token(played.country, played.seat)


def cdc_alert(draft: Draft, played: Played) -> None:
    """The placements from the first one in that country onward are taken back."""
    assert played.country
    world = draft.world
    placed = world.progress.placed
    first = placed.index(played.country)
    for country in placed[first:]:
        draft.add_tokens(country, world.active, -1)
    count = len(placed) - first
    to_place = world.progress.to_place + count
    draft.note(world.progress._replace(placed=placed[:first], to_place=to_place))
    draft.tell("taken-back", seat=world.active, count=count)
    lay_mark(draft, Mark("cdc-alert", played.seat, played.country))


def emergency_care(draft: Draft, played: Played) -> None:
    assert played.country
    draft.tell("saved", country=played.country)
    _remove_rollers_token(draft, played.country)
    draft.enter("death")


def _remove_rollers_token(draft: Draft, country: str) -> None:
    draft.add_tokens(country, draft.world.active, -1)
    draft.tell("removed", owner=draft.world.active, country=country)


IMMEDIATE: dict[str, Callable[[Draft, Played], None]] = {
    "dna-flow": dna_flow,
    "genetic-surge": genetic_surge,
    "lethal-boost": lethal_boost,
    "lethal-relapse": lethal_relapse,
    "absorb": absorb,
    "bird-migration": bird_migration,
    "cdc-alert": cdc_alert,
    "emergency-care": emergency_care,
}
