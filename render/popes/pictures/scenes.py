"""A town in its landscape, and the sea that the Death Ship crosses."""

import math
from typing import NamedTuple

from render.kit import Box, Canvas, Point, cached, star
from render.kit.theme import BILE, GOLD, INK, PARCHMENT, WHITE, Colour, faded, mix
from render.popes.pictures import buildings, symbols
from render.popes.pictures.buildings import ASHES, DAY, FOOT, HOUSE_KINDS, PLAGUE, Light
from rules.popes.options import STARTING_POPULATION
from rules.popes.state import Town
from rules.values import Seat

_RADIUS = 16
TALL = 300
"""A scene higher than this has room for larger marks."""
_PEOPLE_PER_HOUSE = 5
_MOST_RATS = 5
_GRASS: Colour = (116, 158, 76)
# Where houses stand, from the gate, in the order that they are built.
_PLOTS = (
    *((-24, -4), (22, -3), (-44, -24), (44, -25), (-60, -2), (58, -4), (0, -20), (-78, -22)),
    *((80, -21), (-94, -3), (94, -2), (-54, -44), (56, -45), (112, -20), (-112, -18), (128, -3)),
    *(
        (-128, -2),
        (88, -41),
        (-84, -40),
        (146, -17),
        (162, -2),
        (-162, -3),
        (120, -37),
        (-146, -14),
    ),
)
_CLOUD = "M0 0Q-2-9 9-9Q12-20 26-16Q36-24 45-12Q58-14 58-5Q70-6 70 0Z"


class Look(NamedTuple):
    """All that shows in a town's picture, so that a small change of Population redraws nothing."""

    seat: Seat
    light: Light
    houses: int
    ruins: int
    improvements: frozenset[str]
    rats: int
    accused: bool


def look_of(seat: Seat, town: Town, *, plague: bool, accused: bool, won: bool) -> Look:
    founded = STARTING_POPULATION // _PEOPLE_PER_HOUSE
    houses = min(len(_PLOTS), math.ceil(town.population / _PEOPLE_PER_HOUSE))
    # A town's peak is not recorded, so the Plague always leaves a few ruins at its edge.
    ruins = min(len(_PLOTS), max(founded, houses + 3 * plague)) - houses
    light = ASHES if not town.alive else PLAGUE if plague and not won else DAY
    rats = min(_MOST_RATS, town.pestilence)
    return Look(seat, light, houses, ruins, frozenset(town.improvements), rats, accused)


@cached
def town_scene(look: Look, w: int, h: int) -> Canvas:
    # The ground below the gate is left clear for the town's badges.
    ground = h - (92 if h > TALL else 70)
    scale = round(min((ground - 36) / 158, w / 400), 2)
    art = _landscape(look.light, w, h, scale, ground).copy()
    light, has = look.light, look.improvements.__contains__
    gate = (art.box.w / 2, ground / scale)

    def stand(sprite: Canvas, x: float, y: float) -> None:
        art.place(sprite, (gate[0] + x, gate[1] + y), FOOT)

    if has("aqueduct"):
        arches = math.ceil((gate[0] - 10) / 30)
        stand(buildings.aqueduct(arches, light, scale), 15 + 15 * arches, -6)
    _miasma(art, gate, look.rats)
    if has("monastery"):
        stand(buildings.monastery(light, scale), -128, -14)
    storeys = 0 if not look.houses else 1 + (look.houses > 8) + (look.houses > 14)
    stand(buildings.keep(look.seat, storeys, light, scale), 0, -30)
    plots = list(enumerate(_PLOTS[: look.houses + look.ruins]))
    for number, (x, y) in sorted(plots, key=lambda plot: plot[1][1]):
        draw = buildings.house if number < look.houses else buildings.ruin
        stand(
            draw((number + number // 2 + number // 6 + look.seat) % HOUSE_KINDS, light, scale), x, y
        )
    reach = min(172, 26 + max(abs(x) for _, (x, _) in plots))
    if has("walls"):
        stand(buildings.walls(reach, light, scale), 0, 7)
    if has("sewer"):
        stand(buildings.sewer(light, scale), 78, 26)
    for x, y in [(-42, 0), (-82, 2), (124, 1), (-122, 0), (-4, 3)][: look.rats]:
        symbols.rat(art, (gate[0] + x, gate[1] + y), 38)
    post = min(reach + 32, gate[0] - 26)
    for order, side in [("templar", -1), ("hospitaller", 1)]:
        if has(order):
            stand(buildings.knight(order, light, scale), side * post, 6)
    if look.accused:
        stand(buildings.inquisitor(scale), 38, 9)
    if not look.houses:
        for x, y in [(-150, 4), (-126, 10), (-40, 14), (30, 16), (128, 9), (152, 3)]:
            stand(buildings.grave(PLAGUE, scale), x, y)
    art.round_off(_RADIUS / scale)
    return art


def _miasma(art: Canvas, gate: Point, rats: int) -> None:
    """Foul air over the roofs, a plume for each Pestilence."""
    for x, y in [(-62, -48), (66, -48), (-100, -36), (104, -36), (136, -20)][:rats]:
        art.place(buildings.plume(art.scale), (gate[0] + x, gate[1] + y), FOOT)


def _sky(light: Light, w: int, h: int, scale: float, horizon: float) -> Canvas:
    """The sky down to `horizon`, in pixels. It is dark at the top, where words are written."""
    art = Canvas(w / scale, h / scale, light.horizon, scale)
    across, low = art.box.w, horizon / scale
    middle = mix(light.zenith, (120, 170, 210) if light == DAY else light.horizon, 0.55)
    art.gradient(Box(0, 0, across, low * 0.55 + 1), light.zenith, middle)
    art.gradient(Box(0, low * 0.55, across, low * 0.45), middle, light.horizon)
    orb = (across * 0.74, low - 116) if h > TALL else (across * 0.09, low - 72)
    if light == DAY:
        art.polygon(star(orb, 33, 21, 14), GOLD)
        art.circle(orb, 19, (255, 238, 176))
    elif light == PLAGUE:
        art.circle(orb, 26, faded(BILE, 0.16))
        art.circle(orb, 18, mix(BILE, PARCHMENT, 0.5))
        for dx, dy, radius in [(-6, -4, 4), (6, 5, 3), (4, -8, 2)]:
            art.circle((orb[0] + dx, orb[1] + dy), radius, mix(BILE, light.horizon, 0.4))
    cloud = faded(WHITE, 0.4) if light == DAY else faded(light.zenith, 0.4)
    for share, up, size in [(0.2, 96, 0.8), (0.76, 92, 1), (0.52, 150, 0.7), (0.08, 165, 1)]:
        if (low - up) * scale > 84:
            art.path(_CLOUD, cloud, at=(across * share, low - up), scale=size)
    for share, up in [(0.66, 116), (0.7, 106), (0.32, 112)] if light != DAY else []:
        art.path("M-7-2Q-3-5 0 0Q3-5 7-2", None, INK, 1.6, at=(across * share, low - up))
    return art


@cached
def _landscape(light: Light, w: int, h: int, scale: float, ground: int) -> Canvas:
    art = _sky(light, w, h, scale, ground - 12 * scale)
    gate = (art.box.w / 2, ground / scale)
    grass = _GRASS if light == DAY else (124, 124, 76)
    far = (
        "M-340 4V-44Q-290-70-240-46Q-200-30-160-52Q-110-76-60-50H60"
        "Q130-44 170-62Q210-76 250-50Q300-30 340-56V4Z"
    )
    art.path(far, mix(light((84, 122, 130)), light.horizon, 0.3), at=gate)
    near = "M-340 4V-20Q-260-44-190-22H190Q270-46 340-22V4Z"
    art.path(near, light((214, 178, 84) if light == DAY else grass, 0.1), INK, 1, at=gate)
    for x in (*range(-330, -180, 15), *range(196, 340, 15)):
        art.line(
            [(gate[0] + x, gate[1] - 20), (gate[0] + x * 1.05, gate[1])], light(grass, 0.2), 1.2
        )
    hill = "M-230 2Q-170-8-130-32Q-70-62 0-62Q70-62 130-34Q170-8 230 2Z"
    art.path(hill, light(grass), INK, 1, at=gate)
    if gate[0] > 312:
        art.place(buildings.windmill(light, scale), (gate[0] - 232, gate[1] - 4), FOOT)
    meadow = Box(0, gate[1] - 4, art.box.w, art.box.h - gate[1] + 5)
    art.gradient(meadow, light(grass), mix(light(grass), INK, 0.86))
    art.path("M-9-4Q-12 8-30 14H14Q6 6 9-4Z", faded(light((226, 200, 150)), 0.5), at=gate)
    for x, y in [(-186, -4), (196, -6), (-282, -2), (226, 0), (272, -4), (-150, -20), (140, -24)]:
        art.place(buildings.tree(light, scale), (gate[0] + x, gate[1] + y), FOOT)
    return art


@cached
def sea_scene(w: int, h: int, *, plague: bool) -> Canvas:
    """The Death Ship: far off in Prosperity, and at anchor in the Plague."""
    light, horizon = PLAGUE if plague else DAY, h - 108
    scale = 1.3 if h > TALL else 1.0
    art = _sky(light, w, h, scale, horizon)
    sea = art.box.cut_top(horizon / scale)[1]
    water = light((52, 104, 150))
    art.panel(sea, water, radius=0)
    size = (horizon - 4) / scale * (0.95 if plague else 0.42)
    across = 0.4 if h > TALL else 0.55
    symbols.ship_at_sea(art, (sea.w * across, sea.y + 13 - size * 0.35), size)
    # A swell in front of the hull sets the ship in the water.
    crests = "q7 7 14 0" * math.ceil(sea.w / 14)
    swell, foam = mix(water, INK, 0.12), mix(water, light.horizon, 0.5)
    art.path(f"M0 0{crests}v12H0Z", swell, at=(0, sea.y + 5))
    art.path(f"M0 0{crests}", None, foam, 1.4, at=(0, sea.y + 5))
    art.gradient(sea.cut_top(15)[1]._replace(h=sea.h), swell, mix(water, INK, 0.95))
    art.round_off(_RADIUS / scale)
    return art
