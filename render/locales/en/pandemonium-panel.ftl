## How an epidemic stands

pandemonium-standing = { $due ->
    [yes] ⚠️ **{ $country }** (spreads next): { $value } points, needs { $cure }. { $control }
   *[no] **{ $country }**: { $value } points, needs { $cure }. { $control }
}
pandemonium-open = { $count ->
    [0] Not walled in.
    [one] 1 monk would wall it in.
   *[other] { $count } monks would wall it in.
}
pandemonium-held = { $count ->
    [one] { $seats } controls it, { $tally }.
   *[other] { $seats } share control, { $tally }.
}

## Prompts

pandemonium-prompt-cards = **Choose one action.** You hold { $hand }. To score, wall an epidemic in with monks, then eradicate it with the characters that it needs. Spreading adds coloured chips, worth 5 points each.
pandemonium-prompt-last-two = 🏁 Two epidemics are left, so the next eradication ends the game.
pandemonium-prompt-exposed = { $count ->
    [one] 🪦 Your monk on { $spaces } is in the way of the next spread, and would cost you 2 points.
   *[other] 🪦 Your monks on { $spaces } are in the way of the next spread, and would cost you 2 points each.
}
pandemonium-prompt-chips-left = { $count ->
    [one] **You have 1 monk chip to spend.**
   *[other] **You have { $count } monk chips to spend.**
}
pandemonium-prompt-chips = Tap an epidemic to zoom in on its wall. The list has every gap, and can also reorder the countries or the characters.
pandemonium-prompt-gaps = To close its smallest wall, fill { $spaces }. Everyone's monks block, and whoever has the most in the wall controls it.
pandemonium-prompt-footholds = Only the innermost wall counts, so you would gain ground on { $spaces }.
pandemonium-prompt-doomed = ⚠️ Monks in the way of a spread (the striped spaces) die when the round ends, unless the epidemic is first eradicated or pushed down the list.
pandemonium-prompt-outer-gaps = For a wall that outlasts the spread, fill { $spaces }.
pandemonium-prompt-map = **Choose a part of the map**, and then a space in it.
pandemonium-prompt-region = Choose a space for a monk. Striped spaces are where the next spreads will land.
pandemonium-prompt-countries = The top two countries spread when the round ends. Cards with more chips sink, and each choice shows the new order.
pandemonium-prompt-characters = A character costs as many cards as its position. Cards with more chips sink, and each choice shows the new order.
pandemonium-prompt-remove = **Choose a monk to withdraw.** It takes one chip, and the monk does not count as dead.
pandemonium-prompt-soldier = **Choose a rival's monk** to replace with yours. You may then replace a second.
pandemonium-prompt-second-monk = **Your Soldier may replace one more monk**, or you can end your turn.
pandemonium-prompt-take = **Choose a character.** It replaces one card, which you discard. Next round you get it in hand, with any other cards that you paid. This cannot be undone.
pandemonium-prompt-pay = { $count ->
    [0] **Choose the card to discard** for the { $card } card. This cannot be undone.
   *[other] **Choose how to pay** for the { $card } card: discard one card, and use { $count } more until next round. This cannot be undone.
}
pandemonium-prompt-eradicate = **Choose the cards to discard.** You get a Monk back for each, next round.
pandemonium-prompt-inquisitor = **Choose a rival.** You take a random character from their hand, if they hold one, to play from next round. This cannot be undone.
pandemonium-prompt-alchemist = **Choose two chips to swap** for two drawn from the bag. This cannot be undone.
pandemonium-prompt-rest = **Choose a card to rest.** It does nothing, and comes back next round.
pandemonium-prompt-end = { $count ->
    [0] **Check who controls what, then end your turn.**
   *[other] **Check who controls what, then end your turn.** “Done for this round” also ends it, and skips your turns until the next round.
}

## Labels

pandemonium-label-use = { $count ->
    [one] Use { $cards }: 1 monk chip
   *[other] Use { $cards }: { $count } monk chips
}
    .detail = Chips place or remove monks, or reorder a list. The cards come back next round.
pandemonium-label-place = Monk on { $space }
    .gap = { $count ->
        [one] Closes the wall around { $country }
       *[other] Gap in the wall around { $country }: { $count } monks needed
    }
    .outer-gap = { $count ->
        [one] Closes an outer wall around { $country }
       *[other] Gap in an outer wall around { $country }: { $count } monks needed
    }
    .foothold = Gains ground in the wall around { $country }
    .doomed = In the way of the next spread
pandemonium-label-remove = Withdraw your monk from { $space }
pandemonium-label-soldier = Take over { $space } from { $victim }
pandemonium-label-in-wall = In the wall around { $walls }
pandemonium-label-chip = { $moves ->
    [yes] Chip on { $name }: number { $before } → { $after }
   *[no] Chip on { $name }: stays number { $before }
}
pandemonium-label-unchip = { $moves ->
    [yes] Chip off { $name }: number { $before } → { $after }
   *[no] Chip off { $name }: stays number { $before }
}
pandemonium-label-order = Then: { $order }
pandemonium-label-take = Take { $card } (number { $position })
    .detail = { $count ->
        [0] Discard { $discarded }
       *[other] Discard { $discarded }; use { $used }
    }
pandemonium-label-eradicate = Eradicate { $country }: +{ $value }
    .detail = Discard { $cards }
pandemonium-label-inquisitor = Send the Inquisitor to { $victim }
    .detail = { $count ->
        [0] They have no card in hand, so he will fail
        [one] They have 1 card in hand
       *[other] They have { $count } cards in hand
    }
pandemonium-label-alchemist = Swap { $old } in { $country }
    .detail = For two random chips from the bag
pandemonium-label-rest = Rest one { $card } card
    .detail = Wait a turn, and get the card back next round
pandemonium-label-done = Done for this round (ends turn)
    .detail = { $count ->
        [one] Rests your last card
       *[other] Rests all { $count } of your cards
    }
pandemonium-label-end = { $last ->
    [yes] End turn and round
   *[no] End turn
}

## Groups

pandemonium-menu-take = Take a character…
pandemonium-menu-character = { $count ->
    [one] { $card }, for 1 card…
   *[other] { $card }, for { $count } cards…
}
pandemonium-menu-character-paid = { $count ->
    [one] { $card }, for 1 card: discard { $discarded }
   *[other] { $card }, for { $count } cards: discard { $discarded }
}
pandemonium-menu-discard = Discard { $card }…
pandemonium-menu-inquisitor = Play the Inquisitor…
    .detail = { pandemonium-card-inquisitor.power }
pandemonium-menu-alchemist = Play the Alchemist…
    .detail = { pandemonium-card-alchemist.power }
pandemonium-menu-alchemy = Swap chips in { $country }…
pandemonium-menu-soldier = Play the Soldier…
    .detail = { pandemonium-card-soldier.power }
pandemonium-menu-rest = Rest a card…
    .detail = { pandemonium-label-rest.detail }
pandemonium-menu-wall = { $count ->
    [one] { $country }: 1 monk needed…
   *[other] { $country }: { $count } monks needed…
}
pandemonium-menu-contest = { $ours ->
    [yes] { $country }: strengthen…
   *[no] { $country }: contest…
}
pandemonium-menu-map = Any other space…
pandemonium-menu-countries = Reorder the countries…
    .detail = Change which two epidemics spread next
pandemonium-menu-characters = Reorder the characters…
    .detail = Change what each character costs
pandemonium-menu-remove = Withdraw a monk…
    .detail = Save it from a spread, or open a wall
