"""Roughly the points that playing the Inquisitor, the Alchemist or the Soldier would bring."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from rules.pandemonium.cards import Cards, characters
from rules.pandemonium.chips import BLACK, CHIPS, colours_among
from rules.pandemonium.clues import possible_hands
from rules.pandemonium.computer.outlook import Outlook, can_cure, chip_worth
from rules.pandemonium.ending import COLOUR_POINTS, DEAD_MONK_COST
from rules.pandemonium.grid import Spaces
from rules.pandemonium.state import Epidemic
from rules.values import Event, Seat, public

_RIVALS_LOSS = 2.0
_REGAINED_MONK = 1.5

# Shares of an epidemic's value.
_PURGE = 0.3
_NEW_COLOUR = 0.3
_OURS, _HALF_OURS, _ANYBODYS, _THEIRS = 0.9, 0.5, -0.1, -0.5
"""How much of a change in its value comes to the player."""


class Gain(NamedTuple):
    points: float
    reason: Event


def theft(outlook: Outlook, rival: Seat, wanted: Mapping[str, float]) -> Gain:
    """The mean over every hand that public history allows the rival."""

    def loot(hand: Cards) -> float:
        held = characters(hand)
        return _RIVALS_LOSS + fmean(wanted.get(card, 0) for card in held) if held else 0

    points = fmean(map(loot, possible_hands(outlook.table.history, rival)))
    return _with_a_monk_back(Gain(points, public("theft", victim=rival)), "inquisitor")


def transmutation(outlook: Outlook, epidemic: Epidemic, old: tuple[str, ...]) -> Gain:
    points, kind = _swap(outlook, epidemic, old)
    return _with_a_monk_back(Gain(points, public(kind, country=epidemic.name)), "alchemist")


def _with_a_monk_back(gain: Gain, card: str) -> Gain:
    reason = gain.reason if gain.points >= _REGAINED_MONK else public("monk-back", card=card)
    return Gain(gain.points + _REGAINED_MONK, reason)


def _swap(outlook: Outlook, epidemic: Epidemic, old: tuple[str, ...]) -> tuple[float, str]:
    """It can remove a colour that the player lacks, enrich their epidemic or spoil a rival's."""
    table, value = outlook.table, outlook.values[epidemic]
    counts = zip(CHIPS, table.chips_in(epidemic), strict=True)
    left = colours_among(tuple(count - old.count(chip) for chip, count in counts))
    could_cure = outlook.can_cure(epidemic, outlook.cards)
    stays_curable = _odds_of_no_new_need(outlook, left)
    if can_cure(left, outlook.cards) and not could_cure:
        return _PURGE * value * stays_curable + old.count(BLACK), "purge"
    change = 2 * chip_worth(table) - COLOUR_POINTS * (len(old) - old.count(BLACK))
    controls = outlook.lead(epidemic) >= 0
    if outlook.walled[epidemic] and not controls:
        return _THEIRS * change, "spoil"
    if not could_cure:
        return (_HALF_OURS if controls else _ANYBODYS) * change, "enrich" if controls else "shrink"
    risk = (1 - stays_curable) * _NEW_COLOUR * value
    return (_OURS if controls else _HALF_OURS) * change - risk, "enrich"


def _odds_of_no_new_need(outlook: Outlook, colours: Cards) -> float:
    """That neither new chip adds a colour which the player's cards could not also pay for."""
    bag = outlook.table.bag
    unwelcome = sum(
        count
        for colour, count in zip(CHIPS[1:], bag[1:], strict=True)
        if colour not in colours and not can_cure((*colours, colour), outlook.cards)
    )
    return (1 - unwelcome / sum(bag)) ** 2


def conversion(outlook: Outlook, space: Spaces) -> Gain:
    points = -DEAD_MONK_COST if space & outlook.doomed else -0.2
    most = Gain(0, public("least-harm"))
    for epidemic, walled in outlook.walled.items():
        if walled and walled.wall & space and outlook.lead(epidemic) <= 0:
            after = outlook.with_monks(epidemic, space)
            wins = after is not None and outlook.seat in after.controllers
            share = outlook.values[epidemic] / (2 if wins else 4)
            points += share
            if share > most.points:
                most = Gain(share, public("takeover" if wins else "inroad", country=epidemic.name))
    return Gain(points, most.reason)
