## Words in the pictures

pandemonium-picture-round = Round { $round }
pandemonium-picture-over = Game over
pandemonium-picture-key =
    .spread = Next spread
    .focus = May break out
    .crossing = Sea crossing
pandemonium-picture-bag = Bag: { $count }
pandemonium-picture-to-come = Country deck
pandemonium-picture-penalty = Penalty to all
pandemonium-picture-due = Spreading next
pandemonium-picture-waiting = Lying in wait
pandemonium-picture-survivors = Never eradicated
pandemonium-picture-value = { $value } pts
pandemonium-picture-gaps = { $count ->
    [one] 1 gap
   *[other] { $count } gaps
}
pandemonium-picture-hand = Your cards
pandemonium-picture-piles = { $held } in hand, { $used } used
pandemonium-picture-held = In hand
pandemonium-picture-used = Used this round

## Alt text

pandemonium-alt-board = { $over ->
    [yes] A map of Europe at the end of the game. Final scores: { $scores }.
   *[no] A map of Europe in round { $round }. Scores: { $scores }, before a shared penalty of { $penalty }. Chips in the bag: { $bag }.
}
pandemonium-alt-score = { $seat } { $score }
pandemonium-alt-characters = Characters, cheapest first: { $cards }.
pandemonium-alt-hand = Your cards. In hand: { $held }. Used this round: { $used }.
pandemonium-alt-nothing = none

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
    .key = Monks on striped spaces die when the round ends
    .cemetery = The cemetery: each dead monk costs 2 points
    .bag = The chips to come, and what the plague costs everybody
    .due = These two epidemics spread when the round ends
    .waiting = Each epidemic's colours, points, and gaps or controller
    .characters = Characters to take, with their cost in cards
    .players = Each player's cards in hand, dead monks and points
