## The story

pandemonium-situation = Round { $round }: { $seat } is to play, with { $count ->
    [one] 1 card
   *[other] { $count } cards
} in hand{ $last ->
    [yes] , and as the list stands **this round ends the game** when the plague spreads.
   *[no] , and { $due } will spread when the round ends.
}
pandemonium-event-used = { $combination ->
    [monk] { $seat } used a Monk, for 1 chip.
    [different] { $seat } used two different characters, for 1 chip.
    [wild] { $seat } paired a colour with a Virgin, who is discarded, for up to 3 chips.
   *[identical] { $seat } used a matching pair of cards, for up to 3 chips.
}
pandemonium-event-placed = { $count ->
    [one] { $seat } placed a monk on { $spaces }.
   *[other] { $seat } placed monks on { $spaces }.
}
pandemonium-event-removed = { $count ->
    [one] { $seat } withdrew the monk on { $spaces }.
   *[other] { $seat } withdrew the monks on { $spaces }.
}
pandemonium-event-country-chipped = { $seat } put a chip on { $country }, which is now number { $position } in the list. { $due } spread next.
pandemonium-event-country-unchipped = { $seat } took a chip off { $country }, which is now number { $position } in the list. { $due } spread next.
pandemonium-event-character-chipped = { $seat } put a chip on the { $card } card, which now costs { $position }.
pandemonium-event-character-unchipped = { $seat } took a chip off the { $card } card, which now costs { $position }.
pandemonium-event-took = { $used ->
    [0] 🃏 { $seat } took the **{ $card }** card, and discarded one { $discarded } card.
   *[other] 🃏 { $seat } took the **{ $card }** card, discarded one { $discarded } card and used { $used } more.
}
pandemonium-event-listed = A new { $card } card joins the character list.
pandemonium-event-reshuffled = The discarded characters are shuffled into a new deck.
pandemonium-event-robbed = 👁️ { $seat } sent the Inquisitor, who took a character from { $victim } and left a Monk in its place.
pandemonium-event-stolen = Only the two of you know that it was the **{ $card }** card.
pandemonium-event-inquisitor-failed = 👁️ { $seat } sent the Inquisitor, but { $victim } had no character in hand.
pandemonium-event-transmuted = ⚗️ { $seat } played the Alchemist on { $country }, and turned { $old } into { $new }.
pandemonium-event-replaced = 🛡️ { $seat } played the Soldier, and took over { $space } from { $victim }.
pandemonium-event-eradicated = 🔥 { $seat } eradicated the epidemic in **{ $country }** with { $cards }, for **{ $points } points**.
pandemonium-event-rested = { $seat } rested a card.
pandemonium-event-done = { $seat } is done for this round.
pandemonium-event-controlled = { $count ->
    [one] 🧱 { $country } is walled in, and { $seats } controls it.
   *[other] 🧱 { $country } is walled in, and { $seats } share control.
}
pandemonium-event-breached = { $country } is no longer walled in.
pandemonium-event-round-ended = 🔔 **Round { $round } ends, and the plague moves.**
pandemonium-event-spread = { $count ->
    [one] 🐀 **{ $country }** spreads to 1 more space: { $chips }.
   *[other] 🐀 **{ $country }** spreads to { $count } more spaces: { $chips }.
}
pandemonium-event-died = { $count ->
    [one] 🪦 { $seat } loses the monk on { $spaces }.
   *[other] 🪦 { $seat } loses { $count } monks, on { $spaces }.
}
pandemonium-event-merged = 🕸️ **{ $country }** swallows { $absorbed }: they are now one epidemic.
pandemonium-event-no-second-spread = { $country } is now part of the first epidemic, so there is no second spread.
pandemonium-event-declared = ☣️ Plague breaks out in **{ $country }**, on { $space }.
pandemonium-event-sent-home = The monk on { $space } flees home to { $seat }, unharmed.
pandemonium-event-round-began = **Round { $round } begins.** Everyone picks up their used cards, and { $seat } goes first.
pandemonium-event-no-choice = { $seat } had only one possible move, so it was played at once.

## The end

pandemonium-ending-one-epidemic = Only one epidemic is left, so the game is over.
pandemonium-ending-empty-bag = The bag of epidemic chips is empty, so the game is over.
pandemonium-final-penalty = The plague lingers in { $countries }, which costs everybody { $penalty } points.
pandemonium-final-sum = { $seat }: { $countries } for countries + { $chips } for chips − { $dead } for dead monks − { $penalty } = **{ $score }**
pandemonium-final-all-lose = Every score is below zero.
pandemonium-final-tie-break = The best scores are level, and country cards set them apart.

## The chart of a finished game

pandemonium-measure = Points
    .note = Each player's points, before the penalty that everybody pays for the plague left at the end.
pandemonium-swing-eradicated = Eradicated the epidemic in { $countries }
pandemonium-swing-died = { $count ->
    [one] Lost a monk to the plague
   *[other] Lost { $count } monks to the plague
}
