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
popes-prompt-act = **Pick a card** to see what it would do, or build or discard instead.
popes-prompt-card = **{ $card }:** { $effect }. { $aimed ->
    [yes] **Which town?**
   *[no] **Play it?**
}
popes-prompt-discard = **Discard which card?** It has no effect, and ends your turn.
popes-prompt-enemy = **Name your enemy** in the { $card }. The higher die loses { $winner_loss }, the lower { $loss }. Walls and Knights add to a die.
popes-prompt-destroy = **Choose the Improvement that { $seat } loses.** Its benefits go with it.
popes-prompt-pestilence = **Doubles! You may move each Pestilence once.** The town that gets one loses { $loss }.
popes-prompt-one-pestilence = **You may move one Pestilence.** The town that gets it loses { $loss }.
popes-prompt-move = **Where does the Pestilence from { $seat } go?** That town loses { $loss }.
popes-prompt-inquisition = **Send the Inquisition to a town.** Every turn it must roll again, and loses { $loss } on 3 to 7.
popes-prompt-escape = **You may send the Inquisition on.** While you keep it, a roll of 3 to 7 costs you { $loss } each turn.
popes-prompt-ship = **Choose where the Death Ship lands.** That town loses { $loss } and takes the next turn.
popes-prompt-indulgence = **Cancel the { $card } with Buy Indulgence?** It hits { $seats }.
popes-prompt-advantage = **Spend Tactical Advantage on the roll of { $seat }?** Each choice shows the Population that it leaves.
popes-prompt-declare = **Spend Tactical Advantage to decide this War?** A victory costs { $seat } { $winner_loss }, and a defeat { $loss }.
popes-prompt-nothing = **You hold no card that answers this.** Everyone is asked, so that nobody can tell who does.
popes-prompt-act-no-building = **Pick a card** to see what it would do, or discard one instead.
popes-prompt-act-no-card = **Build an Improvement, or discard a card.** None of your cards can be played now.
popes-prompt-act-only-discard = **Discard a card.** None of yours can be played now, and you cannot build.
popes-prompt-double-ones = **Double ones will cost you 20.** First you may move each Pestilence once. The town that gets one loses { $loss }.
popes-prompt-advantage-own = **Spend Tactical Advantage on your roll?** Each choice shows the Population that it leaves you.
popes-prompt-advantage-war = **Spend Tactical Advantage in this War?** It adds { $roll } to one side's die, or takes { $roll } off.
popes-prompt-undeclare = **Spend Tactical Advantage to undo that call?** With either choice, { $seat } rolls the die after all.

## Choices

popes-choice-roll = Roll the dice
popes-choice-card = { $card }…
popes-choice-discard-menu = Discard…
popes-choice-move-menu = From { $name }…
popes-choice-change = { $town }: { $before } → { $after }
popes-choice-standing = { $town } ({ $population })
popes-choice-play = Play { $card }
popes-choice-play-on = { $card } on { $target }
popes-choice-build = Build { $improvement }
    .heading = Build an Improvement…
popes-choice-discard = Discard { $card }
popes-choice-destroy = Destroy { $improvement }
    .heading = Destroy an Improvement…
popes-choice-enemy = Fight { $name }
    .detail = { $population } Population, +{ $strength } in War
popes-choice-move = Pestilence from { $source } to { $target }
popes-choice-inquisition = Send it to { $target }
popes-choice-ship = Land on { $target }
popes-choice-keep = { $step ->
    [escape] Keep the Inquisition
    [one-pestilence] Move none
   *[pestilence] Leave the rest
}
popes-choice-indulgence = Play Buy Indulgence
    .detail = Cancels the { $card }
popes-choice-declare = { $own ->
    [yes] { $result ->
        [even] Tactical Advantage: I win
       *[odd] Tactical Advantage: I lose
    }
   *[no] { $result ->
        [even] Tactical Advantage: { $name } wins
       *[odd] Tactical Advantage: { $name } loses
    }
}
    .detail = { $result ->
        [even] Calls this War's die even
       *[odd] Calls this War's die odd
    }
popes-choice-shift = Tactical Advantage { $shift } → { $result }
popes-choice-totals = { $own } against { $other }
popes-choice-cleared = cleared
popes-choice-pass = Pass
popes-choice-pass-roll = Pass → { $result }
popes-choice-me = Me
popes-choice-undeclare = { $result ->
    [even] Tactical Advantage: even
   *[odd] Tactical Advantage: odd
}
    .detail = The die is rolled after all
popes-choice-shift-war = Tactical Advantage { $shift }: { $town }

## Warnings of harm to one's own town

popes-harm-struck = { $after ->
    [0] { $card } would hit your own town, and eliminate you.
   *[other] { $card } would hit your own town: { $before } → { $after }.
}
popes-harm-war = The { $card } would send your own town to war.
popes-harm-inquisition = Your own town would face the Inquisition, which can cost { $loss } each turn.
popes-harm-roll = This would make your own roll worse.
popes-harm-own-war = This would count against you in your own War.
popes-harm-pass = Your town would be eliminated, and the card that you hold can prevent that.

## The hand

popes-hand-line = { $emoji } **{ $card }**{ $count ->
    [1] {""}
   *[other] {" "}×{ $count }
}: { $effect }

## Plans

popes-plan-intro = I will roll and draw for you first. Plan with the cards that you hold now.
popes-plan-destroy = Destroy { $improvement } ({ $town })
popes-stop-phase = the start of the Plague
popes-stop-fall = a town's fall
popes-stop-attack = an attack on you
popes-refusal-plan-interrupted = Your roll or draw has given you something else to decide first.
popes-refusal-plan-other-victim = That town has no Improvement for you to pick at this point.
