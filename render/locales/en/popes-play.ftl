## The story of a turn

popes-event-roll = { $purpose ->
    [inquisition] ⚖️ { $seat } rolls { $first } + { $second } for the Inquisition.
    [plague] 🎲 { $seat } rolls { $first } + { $second } for the Plague.
   *[prosperity] 🎲 { $seat } rolls { $first } + { $second } for Prosperity.
}
popes-event-population = ↳ { $direction ->
    [gain] { $seat } gains { $amount }{ $note } → **{ $now }**
    [loss] { $seat } loses { $amount }{ $note } → **{ $now }**
   *[same] { $seat } stays at **{ $now }**{ $note }
}
popes-note = {" "}({ $reasons })
popes-note-built = { $count } better for Improvements
popes-note-pestilence = { $count } worse for Pestilence
popes-note-double-ones = double ones
popes-event-acquitted = ↳ 8 or more: { $seat } is cleared.
popes-event-draw = 🃏 You draw { $cards }.
popes-event-reshuffle = 🔀 The discards are shuffled into a new draw pile.
popes-event-play = { $aim ->
    [nobody] { $emoji } { $seat } plays **{ $card }**.
    [self] { $emoji } { $seat } plays **{ $card }** at home.
   *[rival] { $emoji } { $seat } plays **{ $card }** on { $target }.
}
popes-event-discard = 🗑️ { $seat } discards **{ $card }**.
popes-event-build = 🏗️ { $seat } builds the **{ $improvement }**.
popes-event-destroyed = ↳ { $seat } loses the **{ $improvement }**.
popes-event-eliminated = 💀 { $held ->
    [0] { $seat } is eliminated.
   *[other] { $seat } is eliminated, and discards { $cards }.
}
popes-event-inquisition-drawn = ⚖️ { $seat } draws the **Inquisition**.
popes-event-inquisition = ⚖️ { $seat } sends the **Inquisition** to { $target }, who must roll for it every turn.
popes-event-inquisition-kept = ⚖️ { $seat } keeps the Inquisition.
popes-event-plague = ☠️ { $cause ->
    [drawn] { $seat } draws the **Death Ship**.
    [crowded] { $seat } reaches 100, which brings the **Death Ship**.
   *[double-ones] Double ones bring the **Death Ship**.
} **The Plague begins:** from now on, every turn's roll is a loss.
popes-event-ship = ⛵ { $seat } lands the **Death Ship** on { $target }, and play goes on from there.
popes-event-pestilence-moved = 🐀 { $seat } moves a **Pestilence** from { $source } to { $target }.
popes-event-enemy = ⚔️ { $seat } goes to war against { $target }.
popes-event-indulgence = 📜 { $seat } plays **Buy Indulgence**, and the { $card } is cancelled.
popes-event-advantage = ♟️ { $direction ->
    [up] { $seat } plays **Tactical Advantage**: +2 on the roll of { $target }.
   *[down] { $seat } plays **Tactical Advantage**: −2 on the roll of { $target }.
}
popes-event-declare = ♟️ { $result ->
    [even] { $seat } plays **Tactical Advantage** and calls even, a victory.
   *[odd] { $seat } plays **Tactical Advantage** and calls odd, a defeat.
}
popes-event-war-roll = 🎲 { $bonus ->
    [0] { $seat } rolls { $die }.
   *[other] { $seat } rolls { $die }, which counts as { $total }.
}
popes-event-lone-war-roll = 🎲 { $seat } rolls { $die }. Even wins, and odd loses.
popes-event-war-tie = ⚔️ A tie: both sides take a winner's losses.
popes-event-war-won = ⚔️ { $seat } wins the War, at a price.
popes-event-war-lost = ⚔️ { $seat } loses the War.

## Who is awaited

popes-situation = { $step ->
    [roll] { $seat } is next to roll.
    [act] { $seat } is choosing a card to play.
    [enemy] { $seat } must name an enemy for the War.
    [destroy] { $seat } chooses which Improvement { $target } loses.
    [inquisition] { $seat } chooses where the Inquisition goes.
    [escape] { $seat } may send the Inquisition on.
    [ship] { $seat } chooses where the Death Ship lands.
    [indulgence] Anyone with Buy Indulgence may cancel this now.
    [advantage] Anyone with Tactical Advantage may change the roll now.
    [declare] Anyone with Tactical Advantage may call this War now.
   *[pestilence] { $seat } may move Pestilence.
}

## Prompts

popes-prompt-roll = { $phase ->
    [plague] **Roll the dice.** In the Plague, you lose as many people as you roll.
   *[prosperity] **Roll the dice.** In Prosperity, you gain as many people as you roll.
}
popes-prompt-act = **Pick a card to see what it would do,** or build or discard instead. You do one of these, and it ends your turn.
popes-prompt-card = **{ $card }:** { $effect }.
popes-prompt-target = Choose the town. This ends your turn.
popes-prompt-confirm = Playing it ends your turn.
popes-prompt-war = The town you choose picks its enemy, but never you. Each side rolls a die, and the higher wins.
popes-prompt-lone-war = With two players, the town you choose rolls one die: even wins, and odd loses.
popes-prompt-blocked = { $seat } is safe from it, thanks to the { $improvement }.
popes-prompt-build = **Build an Improvement.** It stays until a card destroys it. This ends your turn.
popes-prompt-discard = **Discard a card** without its effect. This ends your turn.
popes-prompt-enemy = **Name your enemy** in the { $card }. Each side rolls a die, with +1 for City Walls and for each order of Knights. The winner loses { $winner }, and the loser { $loser }.
popes-prompt-destroy = **Choose the Improvement that { $seat } loses.** Its benefits go with it.
popes-prompt-pestilence = **Doubles! You may move each Pestilence once.** The town that gets one loses 5.
popes-prompt-one-pestilence = **You may move one Pestilence.** The town that gets it loses 5. Your choice ends your turn.
popes-prompt-move = **Where does the Pestilence from { $seat } go?** That town loses 5.
popes-prompt-inquisition = **Send the Inquisition to a town.** Every turn it must roll again, and loses 5 on 7 or less.
popes-prompt-escape = **You may send the Inquisition on.** While you keep it, a roll of 7 or less costs you 5 each turn.
popes-prompt-ship = **Choose where the Death Ship lands.** That town loses 10 and takes the next turn. This ends the current turn.
popes-prompt-indulgence = **Cancel the { $card } with Buy Indulgence?** It hits { $seats }.
popes-prompt-advantage = **Change this roll with Tactical Advantage?** It adds 2 or takes 2 off, and each choice shows the result. If you pass, you keep the card.
popes-prompt-declare = **Call this War with Tactical Advantage?** Even means that { $seat } wins, and odd a defeat. If two cards are played, the die is rolled after all.
popes-prompt-nothing = **You hold no card that answers this.** Everyone is asked, so that nobody can tell who does.

## Choices

popes-choice-roll = Roll the dice
popes-choice-card = { $card }…
popes-choice-build-menu = Build…
popes-choice-discard-menu = Discard…
popes-choice-move-menu = From { $name }…
popes-choice-town = { $own ->
    [yes] Me
   *[no] { $name }
}
popes-choice-change = { $town }: { $before } → { $after }
popes-choice-standing = { $town } ({ $population })
popes-choice-play = Play { $card }
popes-choice-play-on = { $card } on { $target }
popes-choice-build = Build { $improvement }
popes-choice-discard = Discard { $card }
popes-choice-destroy = Destroy { $improvement }
popes-choice-enemy = Fight { $name } ({ $population }, +{ $strength } in War)
popes-choice-move = Pestilence from { $source } to { $target }
popes-choice-inquisition = Send it to { $target }
popes-choice-ship = Land on { $target }
popes-choice-keep = { $step ->
    [escape] Keep the Inquisition
    [one-pestilence] Move none and end turn
   *[pestilence] Leave the rest in place
}
popes-choice-indulgence = Cancel the { $card }
popes-choice-declare = { $result ->
    [even] Call even: a victory
   *[odd] Call odd: a defeat
}
popes-choice-shift = { $direction ->
    [up] +2 for { $target }
   *[down] −2 for { $target }
}
popes-choice-totals = { $town }: { $own } against { $other }
popes-choice-cleared = { $town }: cleared
popes-choice-pass = Pass
popes-choice-pass-roll = Pass ({ $target })

## The hand

popes-hand-line = { $emoji } **{ $card }**{ $count ->
    [1] {""}
   *[other] {" "}×{ $count }
}: { $effect }
