"""The events that take effect at once, with nothing left to pick: reactions among them."""

from collections.abc import Callable

from rules.plagueinc.play import Play
from rules.plagueinc.state import Mark, Played
from rules.plagueinc.targets import lay_mark

DNA_FLOW = 4
SURGE_DRAWS = 4


def dna_flow(play: Play, played: Played) -> None:
    play.gain(played.seat, DNA_FLOW)
    play.tell("gained", seat=played.seat, dna=DNA_FLOW)


def genetic_surge(play: Play, played: Played) -> None:
    play.deal_traits(played.seat, SURGE_DRAWS)


def lethal_boost(play: Play, played: Played) -> None:
    play.note(play.world.progress._replace(boosted=True))


def lethal_relapse(play: Play, played: Played) -> None:
    progress = play.world.progress
    play.enter("death", progress._replace(failed=None, relapse=progress.rolled[-1]))


def absorb(play: Play, played: Played) -> None:
    assert played.country
    _remove_rollers_token(play, played.country)
    play.place_token(played.country, played.seat)


def bird_migration(play: Play, played: Played) -> None:
    assert played.country
    play.place_token(played.country, played.seat)


def cdc_alert(play: Play, played: Played) -> None:
    """The placements from the first one in that country onward are taken back."""
    assert played.country
    world = play.world
    placed = world.progress.placed
    first = placed.index(played.country)
    for country in placed[first:]:
        play.add_tokens(country, world.active, -1)
    count = len(placed) - first
    to_place = world.progress.to_place + count
    play.note(world.progress._replace(placed=placed[:first], to_place=to_place))
    play.tell("taken-back", seat=world.active, count=count)
    lay_mark(play, Mark("cdc-alert", played.seat, played.country))


def emergency_care(play: Play, played: Played) -> None:
    assert played.country
    play.tell("saved", country=played.country)
    _remove_rollers_token(play, played.country)
    play.enter("death")


def _remove_rollers_token(play: Play, country: str) -> None:
    play.add_tokens(country, play.world.active, -1)
    play.tell("removed", owner=play.world.active, country=country)


IMMEDIATE: dict[str, Callable[[Play, Played], None]] = {
    "dna-flow": dna_flow,
    "genetic-surge": genetic_surge,
    "lethal-boost": lethal_boost,
    "lethal-relapse": lethal_relapse,
    "absorb": absorb,
    "bird-migration": bird_migration,
    "cdc-alert": cdc_alert,
    "emergency-care": emergency_care,
}
