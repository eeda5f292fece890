## The map option

pathogen-refusal-map-letter = Row { $row } of the map has { $text }. Use only W for a white square and B for a black one.
pathogen-refusal-map-row-length = { $count ->
    [one] Row { $row } of the map has 1 square, and needs 6.
   *[other] Row { $row } of the map has { $count } squares, and needs 6.
}
pathogen-refusal-map-row-missing = Row { $row } of the map is missing. A map has 6 rows, joined by /.
pathogen-refusal-map-row-extra = Row { $row } of the map is one too many. A map has 6 rows, and this has { $count }.
pathogen-refusal-map-colours = { $colour ->
    [white] The map needs at least { $fewest } white squares (W), and has { $count }.
   *[black] The map needs at least { $fewest } black squares (B), and has { $count }.
}

## Any step

pathogen-refusal-phase = { $phase ->
    [infect] The Plagues' opening tokens come first, as in `infect c2`.
    [place] A Character must be placed now, as in `place d3`.
    [start] The Doctors' token must go on the Panel now, as in `panel y2`.
    [panel] A turn starts on the Panel, as in `panel y2`. Nobody may pass.
    [move] A Character must move now, as in `move d1 drd`.
    [spend] The Quota must be spent now, as in `spend d1 d1 f3 f3`. A move with no alternative is made for you.
   *[end] All that is left of this turn is `end`. A move or a spend with no alternative is made for you.
}
pathogen-refusal-square = { $text } is not a square of the map, which runs from a1 at the top left to f6.
pathogen-refusal-rival-character = The { $character } is your rival's Character.
pathogen-refusal-end-alone = Nothing comes after `end`.

## Setup

pathogen-refusal-one-square = Name one square, as in `{ $verb } c2`.
pathogen-refusal-not-empty = { $square } is not empty. Choose a square with no token and no Character.
pathogen-refusal-infect-evenly = The { $quadrant } Quadrant has its share. Opening tokens are spread evenly over the four Quadrants.
pathogen-refusal-place-world = { $colour ->
    [white] You are placing the { $character }, which needs a white square, and { $square } is black.
   *[black] You are placing the { $character }, which needs a black square, and { $square } is white.
}
pathogen-refusal-placed-already = The { $character } is on { $square } already.
pathogen-refusal-turn-in-setup = The Panel cannot be turned during setup.

## The Panel

pathogen-refusal-spot = { $text } does not name one Panel square. Its columns are v to z and its rows 1 to 5, with no corners, as in `panel y2`.
pathogen-refusal-must-move = Your token is on { $spot } already, and must move to another Panel square.
pathogen-refusal-taken = Your rival's token is on { $spot }.
pathogen-refusal-doctors-inner = The Doctors keep to the Panel's inner nine squares, from w2 to y4.
pathogen-refusal-lockdown = The Doctors hold the centre, so the Lockdown keeps you to the Panel's inner nine squares, from w2 to y4.
pathogen-refusal-turn-centre = Only the Doctors turn the Panel, and only as they take its centre, x3.
pathogen-refusal-degrees = The Panel turns by 90, 180 or 270 degrees, not by { $text }.
pathogen-refusal-no-move = Neither of your Characters could follow the steps that { $text } gives.

## Moving

pathogen-refusal-move-form = Name a Character's square and then a route of u, d, l and r, as in `{ $example }`.
pathogen-refusal-not-yours = You have no Character on { $square }. Yours are on { $first } and { $second }.
pathogen-refusal-route = { $text } is not a shortest route between the Panel's tokens. Take exactly the steps `{ $steps }`, in any order.
pathogen-refusal-no-route = The { $character } cannot reach { $square } that way. Your steps are `{ $steps }`, in any order.
pathogen-refusal-blocked = Your rival's Settlement on { $square } blocks that route.
pathogen-refusal-off-map = { $direction ->
    [u] That route leaves the map: no square of that colour lies above { $square }.
    [d] That route leaves the map: no square of that colour lies below { $square }.
    [l] That route leaves the map: no square of that colour lies to the left of { $square }.
   *[r] That route leaves the map: no square of that colour lies to the right of { $square }.
}
pathogen-refusal-occupied = That route stops on { $square }, where the { $character } stands. You may pass a Character, but not stop on one.

## Spending

pathogen-refusal-spend-end = Your Character stopped on { $square }. Tokens go only on the squares that it left or passed.
pathogen-refusal-spend-world = { $square } is of the other colour, which the Character that moved never touches.
pathogen-refusal-spend-route = Your Character did not pass { $square }. You can spend on { $squares }.
pathogen-refusal-nothing-to-clear = { $square } has no rival token to clear.
pathogen-refusal-shielded = The { $character } stands on { $square }, so no token can be added or removed there.
pathogen-refusal-spend-settlement = { $square } is a Settlement, which takes no more tokens.
pathogen-refusal-over-quota = Your Quota is { $quota }, and that spends { $count }.
pathogen-refusal-under-quota = You must spend { $due } here, not { $count }. Name a square for each token, as in `{ $example }`.
pathogen-refusal-height = { $limit ->
    [5] Your stack on { $square } cannot pass 5, since you have a Settlement in that Quadrant.
   *[6] Your stack on { $square } cannot pass 6.
}
pathogen-refusal-second-six = Only one of your stacks in the { $quadrant } Quadrant may reach 6, since you may build one Settlement there.
pathogen-refusal-must-remove = The Doctors must remove all the Plague tokens that they can: here, { $due } from { $squares }.
pathogen-refusal-spread-evenly = The Plagues must spread evenly: { $more } gets at least two more than { $fewer }, which has room.
