"""Which menu a focus means, and the spaces that it names. Words and pictures both follow this."""

from render.menu import Focus
from render.pandemonium.regions import regions
from render.pandemonium.sites import Site, doomed, footholds, site_named, sites
from rules.pandemonium.grid import Spaces, each, union
from rules.pandemonium.legal import POSITIONS, empty_spaces
from rules.pandemonium.view import View

MOST_NAMED = 12
"""So many spaces can be named legibly on the whole map. The rest are reached by region."""


def current(view: View, focus: Focus) -> Focus:
    """The focus, or none if it leads nowhere at this point of the viewer's turn."""
    table, turn = view.table, view.table.turn
    if view.seat != turn.seat or table.ending:
        return ()
    if turn.stage == "soldier":
        return focus if focus[:1] == ("soldier",) and offered(view, focus) else ("soldier",)
    if turn.stage == "cards":
        return focus if _fits_cards(view, focus) else ()
    return focus if turn.chips_left and _fits_chips(view, focus) else ()


def offered(view: View, focus: Focus) -> Spaces:
    """The spaces that the choices under a current focus name."""
    match focus:
        case ("wall", name) if site := site_named(view, name):
            return union(spots(view, site))
        case ("remove" | "soldier" as verb,):
            return union(shortlist(view, verb))
        case ("place" | "remove" | "soldier" as verb, region):
            return targets(view, verb) & regions(view.board).get(region, 0)
    return 0


def targets(view: View, verb: str) -> Spaces:
    table = view.table
    if verb == "place":
        return empty_spaces(view.board, table)
    own = table.monks[table.turn.seat]
    return own if verb == "remove" else table.all_monks & ~own


def spots(view: View, site: Site) -> list[Spaces]:
    """Where a monk would work on its wall, the gaps first."""
    kinds = (site.gaps, site.outer_gaps, footholds(view, site))
    return [*dict.fromkeys(space for spaces in kinds for space in each(spaces))][:MOST_NAMED]


def shortlist(view: View, verb: str) -> list[Spaces]:
    """Those that count come first: to remove, the doomed; to replace, the ones in a wall."""
    walls = union(site.blockade.wall for site in sites(view) if site.blockade)
    pressing = doomed(view) if verb == "remove" else walls
    return sorted(each(targets(view, verb)), key=lambda space: not space & pressing)[:MOST_NAMED]


def _fits_cards(view: View, focus: Focus) -> bool:
    match focus:
        case ("soldier", *_):
            return "soldier" in view.hand and bool(offered(view, focus))
        case ("inquisitor" | "alchemist" as card, *_):
            return card in view.hand
        case ("take", position, *_):
            return position in POSITIONS[: min(len(view.hand), len(view.table.characters))]
        case ("eradicate", name):
            return site_named(view, name) is not None
    return focus == ("take",)


def _fits_chips(view: View, focus: Focus) -> bool:
    on_map = view.table.turn.may_spend_on("map")
    match focus:
        case ("lists",):
            return view.table.turn.destination != "map"
        case ("place",):
            return on_map and bool(targets(view, "place"))
        case ("wall" | "place" | "remove", *_):
            return on_map and bool(offered(view, focus))
    return False
