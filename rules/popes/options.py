"""What a table may choose, and the rulebook's numbers that neither it nor a box changes."""

from rules.game import GameOptions

MOST_PLAYERS = 6
STARTING_POPULATION = 50
DEALT = 5
FULL_HAND = 6
DOUBLE_ONES_LOSS = 20
LOWEST_GUILTY = 3
INQUISITION_ESCAPE = 8
NEAR_THE_TOP = 10
SCARCE_COPIES = 2
CROWDED = 100
LAST_PLAGUE_ROUND = 100


class Options(GameOptions):
    """The rulebook's five optional rules."""

    short: bool = False
    scarce_improvements: bool = False
    prosperity_building: bool = False
    plague_at_100: bool = False
    templar_trial: bool = False
