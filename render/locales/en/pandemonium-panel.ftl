## The hand

pandemonium-hand-held = { $count ->
    [0] **In hand:** nothing until the next round
   *[other] **In hand:** { $cards }
}
pandemonium-hand-used = **Used, and back next round:** { $cards }
pandemonium-hand-power = **{ $card }:** { $power }

## How an epidemic stands

pandemonium-standing = { $due ->
    [yes] { $country } spreads next, is worth { $value } points and needs { $cure }. { $control }
   *[no] { $country } is worth { $value } points and needs { $cure }. { $control }
}
pandemonium-cure-colourless = a Bishop, until a spread brings colours
pandemonium-open = It is not walled in.
pandemonium-held = { $count ->
    [one] { $seats } controls it with { $most }{ $others }.
   *[other] { $seats } share control with { $most } each{ $others }.
}
pandemonium-would-hold = { $count ->
    [one] { $seats } would control it with { $most }{ $others }.
   *[other] { $seats } would share control with { $most } each{ $others }.
}
pandemonium-wall-others = { " " }({ $counts })
pandemonium-wall-count = { $seat } has { $count }
pandemonium-last-round = 🏁 As the list stands, this round ends the game when the plague spreads.

## Prompts

pandemonium-prompt-cards = **Choose one action.**
    .monks = { $count ->
        [one] A Monk gives 1 chip, to wall an epidemic in. Characters then eradicate it.
       *[other] Two Monks give 3 chips, to wall an epidemic in. Characters then eradicate it.
    }
    .pairs = Two characters give 1 chip for a wall, or 3 if they match.
    .alone = { $lenient ->
        [yes] One character alone gives no chip, but you may rest it.
       *[no] One character alone gives no chip, and nobody may pass.
    }
    .eradicate = { $last ->
        [yes] 🏁 You can eradicate an epidemic, which ends the game.
       *[no] You control an epidemic and hold its cure: eradicate it to score.
    }
pandemonium-prompt-chips-left = { $count ->
    [one] **1 chip left.**
   *[other] **{ $count } chips left.**
}
pandemonium-prompt-chips = Pick an epidemic to wall in. Each shows the monks needed, and the mark of who would control it.
    .no-wall = Place a monk where you like.
pandemonium-prompt-region = Choose a space for a monk. Monks on 🪦 die when the round ends.
pandemonium-prompt-remove = Choose a monk to withdraw. It does not count as dead.
pandemonium-prompt-soldier = **Choose a rival's monk** to replace with yours. You may then replace a second.
pandemonium-prompt-second-monk = **Your Soldier may replace one more monk**, or you can end your turn.
pandemonium-prompt-take = **Choose a character.** It replaces a card that you discard, and can be played from next round.
pandemonium-prompt-pay = { $count ->
    [0] **Choose the card to discard** for the { $card } card.
   *[other] **Choose how to pay** for the { $card } card: discard one card, and use { $count } more until next round.
}
pandemonium-prompt-eradicate = **Choose the cards to discard.** You get a Monk back for each, next round.
pandemonium-prompt-inquisitor = **Choose a rival.** You take a random character from their hand, to play from next round.
pandemonium-prompt-alchemist = **Choose two chips to swap** for two from the bag. Each coloured chip is worth 5 points.
pandemonium-prompt-end = **End your turn.**
    .wall = { $country }: { $control }
    .exposed = { $count ->
        [one] 🪦 The spread would kill 1 of your monks.
       *[other] 🪦 The spread would kill { $count } of your monks.
    }
pandemonium-prompt-wall =
    .gaps = Fill { $spaces } to close it.
    .many = Fill its { $count } gaps to close it.
    .held = Only the innermost wall counts.
    .doomed = Monks on 🪦 die in the spread.
pandemonium-prompt-place = Choose a part of the map, and then a space in it.
pandemonium-prompt-lists = A chip pushes a card down. The top two countries spread, and the top character is cheapest.
    .countries = A chip pushes a country down. The top two spread when the round ends.
    .characters = A chip pushes a character down. Each costs as many cards as its place.

## Labels

pandemonium-label-use = Use { $cards }
    .keep = Use { $cards }, keep her
    .detail = { $count ->
        [one] 1 monk chip
       *[other] Up to { $count } monk chips
    }
    .wild = Up to { $count } monk chips, and the Virgin is discarded
pandemonium-label-place = Monk on { $space }
    .closes = Walls { $country } in. { $control }
    .gap = Gap in the wall around { $country }: { $count } monks needed
    .outer-gap = { $count ->
        [one] Closes a wall around { $country } that outlasts the spread
       *[other] Gap in a wall around { $country } that outlasts the spread: { $count } monks needed
    }
    .foothold = Gains ground in the wall around { $country }
    .doomed = In the way of the next spread
pandemonium-label-remove = Withdraw your monk from { $space }
pandemonium-label-soldier = Take over { $space } from { $victim }
pandemonium-label-in-wall = In the wall around { $walls }
pandemonium-label-chip = Chip on { $name }: { $before } → { $after }
pandemonium-label-unchip = Chip off { $name }: { $before } → { $after }
pandemonium-label-order = Then: { $order }
pandemonium-label-take = Take { $card } for { $cost ->
    [one] 1 card
   *[other] { $cost } cards
}
    .detail = { $count ->
        [0] Discard { $discarded }
       *[other] Discard { $discarded }, use { $used }
    }
pandemonium-label-eradicate = Eradicate { $country }
    .detail = Discard { $cards }, for { $value } points
pandemonium-label-inquisitor = Send the Inquisitor to { $victim }
    .detail = { $count ->
        [one] They have 1 card in hand
       *[other] They have { $count } cards in hand
    }
    .fails = They hold no character, so he will fail
pandemonium-label-alchemist = Swap { $old } in { $country }
    .detail = For two random chips from the bag
pandemonium-label-rest = Rest { $card }
    .detail = Wait a turn, and get the card back next round
pandemonium-label-done = Done for this round
    .detail = { $count ->
        [one] Ends your turn, and rests your last card
       *[other] Ends your turn, and rests all { $count } of your cards
    }
pandemonium-label-end = { $last ->
    [yes] End turn and round
   *[no] End turn
}
pandemonium-harm-doomed = As the list stands, the next spread kills a monk on { $space }, which costs you 2 points.
pandemonium-harm-ending = This ends the game, and you would not win it.
pandemonium-harm-inquisitor = { $victim } holds no character, so your Inquisitor would take nothing.

## Groups and lists

pandemonium-menu-take = Take a card…
pandemonium-menu-character = { $count ->
    [one] { $card }, for 1 card…
   *[other] { $card }, for { $count } cards…
}
pandemonium-menu-discard = Discard { $card }…
pandemonium-menu-alchemy = Swap chips in { $country }…
pandemonium-menu-wall = { $count ->
    [0] { $country }
   *[other] { $country } ×{ $count }
}
pandemonium-menu-remove = Withdraw…
pandemonium-menu-cure = Eradicate { $country } with { $cards }
pandemonium-menu-gift = { $space }: { $seats } in control
pandemonium-menu-place = Elsewhere…
pandemonium-menu-lists = Reorder…
pandemonium-heading =
    .eradications = Eradicate an epidemic…
    .cures = Choose the cards to discard…
    .pairs = Use two characters for chips…
    .characters = Take a character…
    .payments = Choose how to pay…
    .rivals = Rob a rival…
    .swaps = Swap two chips…
    .waits = Rest and wait…
    .regions = Zoom in on a region…
    .place = Place a monk…
    .remove = Withdraw a monk…
    .soldier = Replace a rival's monk…
    .country-list = Reorder the countries…
    .character-list = Reorder the characters…

## Plans

pandemonium-plan-intro = Nothing is played yet. Others move first, so the table may change.
pandemonium-plan-take = Take { $card } for { $cost ->
    [one] 1 card
   *[other] at most { $cost } cards
} ({ $price })
pandemonium-plan-chip = Chip on { $name }
pandemonium-plan-unchip = Chip off { $name }
pandemonium-plan-soldier = Take over { $space }
pandemonium-stop-round = a new round
pandemonium-stop-control = a change of control
pandemonium-stop-attack = an attack on you
