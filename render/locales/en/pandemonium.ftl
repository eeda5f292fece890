## The game

pandemonium-name = Pandemonium
pandemonium-blurb = Wall in the Black Death with your monks, and be the one who ends each epidemic.
pandemonium-primer =
    { "**" }Wall epidemics in, then eradicate them for points.**
    You have 6 cards a round, and one action a turn:
    📿 **Place monks.** One Monk card gives 1 chip, and a matching pair gives 3. A chip put on a list pushes that card down it.
    🃏 **Take a character**, which replaces one of your cards.
    🔥 **Eradicate** an epidemic that monks cut off from all the others. You need the most monks in its wall, and one character for each colour of chip in it.
    ⚗️ **Play a special character.**
    When all hands are empty, the top two countries spread, and kill any monk beside them.
    🏆 **Score** +3 a country, +5 a coloured chip and −2 a dead monk. The game ends when one epidemic is left or the bag is empty. Whatever survives counts against everybody, so you can all lose.
pandemonium-credit = A reconstruction from a fan translation of the French rules, whose designer is unknown to us. The map and numbers are house values. Coasts: Natural Earth.
pandemonium-lobby-tip = A short game takes about 20 to 30 turns each, and a full one about half as many again.
pandemonium-option-length = Length
    .help = How many countries can be struck, and how large the bag of chips is.
    .short = Short: 12 countries
    .full = Full: all 18 countries
pandemonium-score = { $score ->
    [one] { $score } point
   *[other] { $score } points
}

## Commands

pandemonium-verb-use = Use cards
    .help = Use a Monk or a pair of cards to get monk chips.
pandemonium-verb-place = Place a monk
    .help = Spend a chip to put a monk on an empty space, such as G9.
pandemonium-verb-remove = Remove a monk
    .help = Spend a chip to take one of your monks off the map.
pandemonium-verb-chip = Push a card down
    .help = Put a chip on a country, or on a character by its position, to push it down its list.
pandemonium-verb-unchip = Pull a card up
    .help = Take a chip off a country, or off a character by its position.
pandemonium-verb-take = Take a character
    .help = Take a character: its position, the card to discard, then the cards to use.
pandemonium-verb-eradicate = Eradicate
    .help = Eradicate an epidemic that you control, with one card for each of its colours.
pandemonium-verb-bishop = Bishop
    .help = Eradicate an epidemic that you control and that has no coloured chip.
pandemonium-verb-inquisitor = Inquisitor
    .help = Take a random character from a rival's hand.
pandemonium-verb-alchemist = Alchemist
    .help = Swap two chips of an epidemic for two from the bag.
pandemonium-verb-soldier = Soldier
    .help = Replace a rival's monk with yours. One Soldier can do this twice.
pandemonium-verb-rest = Rest a card
    .help = Use one card for no effect, to wait a turn.
pandemonium-verb-end = End turn
    .help = End your turn.
pandemonium-verb-done = Done for this round
    .help = End your turn, and sit out the rest of the round.

## Names

pandemonium-country-portugal = Portugal
pandemonium-country-castile = Castile
pandemonium-country-aragon = Aragon
pandemonium-country-france = France
pandemonium-country-england = England
pandemonium-country-scotland = Scotland
pandemonium-country-denmark = Denmark
pandemonium-country-sweden = Sweden
pandemonium-country-empire = Empire
pandemonium-country-rome = Rome
pandemonium-country-sicily = Sicily
pandemonium-country-tunis = Tunis
pandemonium-country-poland = Poland
pandemonium-country-lithuania = Lithuania
pandemonium-country-hungary = Hungary
pandemonium-country-bulgaria = Bulgaria
pandemonium-country-byzantium = Byzantium
pandemonium-country-ankara = Ankara

pandemonium-region-isles = British Isles
pandemonium-region-north = Scandinavia
pandemonium-region-baltic = Baltic
pandemonium-region-france = France
pandemonium-region-empire = Empire
pandemonium-region-poland = Poland
pandemonium-region-hungary = Hungary
pandemonium-region-iberia = Iberia
pandemonium-region-italy = Italy
pandemonium-region-balkans = Balkans
pandemonium-region-africa = Africa
pandemonium-region-anatolia = Anatolia

pandemonium-chips-black = { $count } black
pandemonium-chips-yellow = { $count } yellow
pandemonium-chips-blue = { $count } blue
pandemonium-chips-green = { $count } green

pandemonium-card-monk = Monk
    .counted = { $count ->
        [one] 1 Monk
       *[other] { $count } Monks
    }
    .power = One gives 1 monk chip. A pair gives 3.
pandemonium-card-yellow = Yellow
    .counted = { $count ->
        [one] Yellow
       *[other] { $count } Yellows
    }
    .power = Pays for all the yellow chips when you eradicate.
pandemonium-card-blue = Blue
    .counted = { $count ->
        [one] Blue
       *[other] { $count } Blues
    }
    .power = Pays for all the blue chips when you eradicate.
pandemonium-card-green = Green
    .counted = { $count ->
        [one] Green
       *[other] { $count } Greens
    }
    .power = Pays for all the green chips when you eradicate.
pandemonium-card-virgin = Virgin
    .counted = { $count ->
        [one] Virgin
       *[other] { $count } Virgins
    }
    .power = Stands for any one colour.
pandemonium-card-bishop = Bishop
    .counted = { $count ->
        [one] Bishop
       *[other] { $count } Bishops
    }
    .power = Eradicates an epidemic that you control, if it has no coloured chip.
pandemonium-card-inquisitor = Inquisitor
    .counted = { $count ->
        [one] Inquisitor
       *[other] { $count } Inquisitors
    }
    .power = Takes a random character from a rival's hand.
pandemonium-card-alchemist = Alchemist
    .counted = { $count ->
        [one] Alchemist
       *[other] { $count } Alchemists
    }
    .power = Swaps two chips of any epidemic for two from the bag.
pandemonium-card-soldier = Soldier
    .counted = { $count ->
        [one] Soldier
       *[other] { $count } Soldiers
    }
    .power = Replaces one or two rival monks with yours.

## The hand

pandemonium-hand-held = { $count ->
    [0] **In hand:** nothing until the next round
   *[other] **In hand:** { $cards }
}
pandemonium-hand-used = **Used, and back next round:** { $cards }
pandemonium-hand-power = **{ $card }:** { $power }

## The story

pandemonium-situation = Round { $round }: { $seat } is to play, with { $count ->
    [one] 1 card
   *[other] { $count } cards
} in hand, and { $due } will spread when the round ends.
pandemonium-event-used = { $combination ->
    [monk] { $seat } used a Monk, for 1 chip.
    [different] { $seat } used two different characters, for 1 chip.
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

## The end

pandemonium-ending-one-epidemic = Only one epidemic is left, so the game is over.
pandemonium-ending-empty-bag = The bag of epidemic chips is empty, so the game is over.
pandemonium-final-penalty = The plague lingers in { $countries }, which costs everybody { $penalty } points.
pandemonium-final-sum = { $seat }: { $countries } for countries + { $chips } for chips − { $dead } for dead monks − { $penalty } = **{ $score }**
pandemonium-final-all-lose = Every score is below zero, so the plague wins.
pandemonium-final-tie-break = The tie goes to whoever has more country cards.

## Refusals

pandemonium-refusal-words = { $verb ->
    [use] Name one Monk or two cards, as in `use monk monk`.
    [place] Name one space, as in `place g9`.
    [remove] Name one space, as in `remove g9`.
    [soldier] Name one space at a time, as in `soldier g9; soldier h9`.
    [chip] Name one country, or one position in the character list, as in `chip france` or `chip 2`.
    [unchip] Name one country, or one position in the character list, as in `unchip france` or `unchip 2`.
    [take] Give the position, the card to discard and then the cards to use, as in `take 2 monk monk`.
    [eradicate] Name the country and the cards to discard, as in `eradicate france yellow blue`.
    [bishop] Name one country, as in `bishop france`.
    [inquisitor] Give one rival's number, as in `inquisitor 1`.
    [alchemist] Name the country and two of its chips, as in `alchemist france black yellow`.
    [rest] Name one card, as in `rest monk`.
   *[other] Type `{ $verb }` with nothing after it.
}
pandemonium-refusal-word-order = Those are out of order. Monks or black chips come first, then yellow, blue, green and the special cards.
pandemonium-refusal-cards-first = You have no monk chips yet. Use cards first: `use monk` gives 1, and `use monk monk` gives 3.
pandemonium-refusal-no-chips-left = You have no monk chips left this turn.
pandemonium-refusal-chip-first = Spend at least one monk chip before you end your turn.
pandemonium-refusal-act-first = A turn needs an action. To wait, `rest` one card, or be `done` for this round.
pandemonium-refusal-one-action = You have taken this turn's one action already.
pandemonium-refusal-hand-empty = Your hand is empty already, so just `end` your turn.
pandemonium-refusal-card = { $text } is not a card. The cards are Monk, Yellow, Blue, Green, Virgin, Bishop, Inquisitor, Alchemist and Soldier.
pandemonium-refusal-not-in-hand = { $count ->
    [0] You have no { $card } card in hand. Used cards come back next round.
    [one] You have only one { $card } card in hand.
   *[other] You have only { $count } { $card } cards in hand.
}
pandemonium-refusal-lone-character = One character gives no monk chip. Use it together with a second character.
pandemonium-refusal-no-combination = Those cards give no monk chips. Use one Monk, two Monks or two characters.
pandemonium-refusal-space = { $text } is not a space. A space is a letter from A to T and a number from 1 to 17, such as G9.
pandemonium-refusal-sea = { $space } is in the sea or off the board.
pandemonium-refusal-cemetery = { $space } is the cemetery, which is only for dead monks.
pandemonium-refusal-occupied = { $seat } has a monk on { $space } already.
pandemonium-refusal-infected = { $space } is part of an epidemic. A monk needs an empty space.
pandemonium-refusal-not-your-monk = You have no monk on { $space }, and you can only remove your own.
pandemonium-refusal-no-rival-monk = No rival has a monk on { $space }.
pandemonium-refusal-position = { $text } is not a position in the character list, which runs from 1 to { $most }.
pandemonium-refusal-no-chip-on-card = That card has no chip to take off.
pandemonium-refusal-too-dear = The character in position { $position } costs { $position } cards, and you have { $count } in hand.
pandemonium-refusal-price = { $used ->
    [0] The character in position 1 costs just one card, which you discard.
   *[other] The character in position { $position } costs { $position } cards: one to discard, then { $used } to use.
}
pandemonium-refusal-country = { $text } is not the name of a country in this game.
pandemonium-refusal-no-epidemic = There is no epidemic in { $country }.
pandemonium-refusal-absorbed = { $absorbed } has merged into { $country }, so use that name.
pandemonium-refusal-not-isolated = { $country } is not walled in: a path without monks still leads to another epidemic.
pandemonium-refusal-not-in-control = You do not control { $country }. The most monks in its wall belong to { $seats }.
pandemonium-refusal-needs-bishop = { $country } has no coloured chip, so only a Bishop can eradicate it.
pandemonium-refusal-colours = Eradicating { $country } takes exactly one card for each of its colours: { $cards }. A Virgin can stand for any one.
pandemonium-refusal-bishop-colours = A Bishop cannot eradicate { $country }, which has coloured chips. It takes { $cards }.
pandemonium-refusal-rival = { $text } is not a rival's number. Choose { $rivals }.
pandemonium-refusal-bag-too-low = The Alchemist needs two chips in the bag.
pandemonium-refusal-too-few-chips = The Alchemist needs an epidemic with two chips, and { $country } has fewer.
pandemonium-refusal-chips-absent = { $country } does not have those chips: { $old }.
