## Words in the pictures

pandemonium-picture-round = { $last ->
    [yes] Last round
   *[no] Round { $round }
}
pandemonium-picture-bag = Bag { $count }
pandemonium-picture-to-come = To come
pandemonium-picture-penalty = Penalty
pandemonium-picture-gaps = { $count ->
    [one] 1 gap
   *[other] { $count } gaps
}
pandemonium-picture-hand = Your cards
pandemonium-picture-held = { $count } in hand
pandemonium-picture-in-bag = In the bag
pandemonium-picture-spread = Spread
pandemonium-picture-countries = Epidemics: the top two spread
pandemonium-picture-characters = Characters to take, with their cost in cards
pandemonium-picture-chips = { $count ->
    [one] 1 chip
   *[other] { $count } chips
}
pandemonium-picture-wall = { $closed ->
    [yes] In the wall
   *[no] Once closed
}
pandemonium-title =
    .take = Take a character
    .lists = The two lists
    .alchemist = Alchemist
    .inquisitor = Inquisitor

## Alt text

pandemonium-alt-board = { $over ->
    [yes] The table at the end of the game.
   *[no] The table in round { $round }. Chips in the bag: { $bag }. Scores leave out a shared penalty of { $penalty }.
}
pandemonium-alt-score = { $seat } has { $score }.
pandemonium-alt-characters = Characters, cheapest first: { $cards }.
pandemonium-alt-hand = Your cards. In hand: { $held }. Used this round: { $used }.
pandemonium-alt-nothing = none
pandemonium-alt-map = { $count ->
    [0] The map.
   *[other] The map, with these spaces marked: { $spaces }.
}

## The board as text

pandemonium-text-table = { $over ->
    [yes] The game is over. The scores include a shared penalty of { $penalty }.
   *[no] Round { $round }, with { $seat } to play. The First Player is { $first }. The scores leave out a shared penalty of { $penalty }.
}
pandemonium-text-player = { $seat }: score { $score }, cards in hand { $held }, countries won { $countries }, dead monks { $dead }.
pandemonium-text-epidemic = Epidemic { $position }, **{ $country }**, is worth { $value } points and needs { $cure }. It lies on { $spaces }.
    .chips = Its chips are { $chips }.
    .delay = { $count ->
        [one] Its card has 1 monk chip.
       *[other] Its card has { $count } monk chips.
    }
    .due = It spreads next, to { $spaces }.
    .wall = Its wall is { $spaces }.
    .gaps = To wall it in, fill { $spaces }.
pandemonium-text-monks = Monks of { $seat }: { $spaces }.
pandemonium-text-space = { $doomed ->
    [yes] { $space } is in the way of the next spread, and touches { $spaces }.
   *[no] { $space } touches { $spaces }.
}
pandemonium-text-character = { $count ->
    [0] { $card }
    [one] { $card } with 1 chip
   *[other] { $card } with { $count } chips
}
pandemonium-text-bag = Chips in the bag: { $count }, of which { $chips }.
pandemonium-text-deck = { $count ->
    [0] No more epidemics will break out.
   *[other] Outbreaks still to come: { $count }, among { $foci }.
}
pandemonium-text-focus = { $country } on { $space }

## The labelled picture

pandemonium-guide =
    .map = Wall epidemics in. Monks on stripes die when the round ends
    .bag = The game ends if this bag of chips runs out
    .penalty = What the surviving plague costs everybody
    .due = The two red epidemics spread when the round ends
    .waiting = Each epidemic's colours, gaps or controller, and points
    .characters = Characters to take, with their cost in cards
    .players = Each player's cards in hand, dead monks and points
