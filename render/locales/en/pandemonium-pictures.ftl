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
