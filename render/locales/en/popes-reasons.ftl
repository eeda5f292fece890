## Why a hint is good

popes-reason-win = { $percent ->
    [100] It wins the game.
   *[other] It is about { $percent }% likely to win the game at once.
}
popes-reason-survive = { $surely ->
    [yes] It saves your town from being eliminated.
   *[no] It gives your town a better chance to survive.
}
popes-reason-eliminate = { $percent ->
    [100] It eliminates { $seat }.
   *[other] It is about { $percent }% likely to eliminate { $seat }.
}
popes-reason-brink = { $percent ->
    [100] It leaves { $seat } with { $left } Population, too few to survive a roll.
   *[other] It leaves { $seat } with { $left } Population, and their next roll is { $percent }% likely to be fatal.
}
popes-reason-strike = { $surely ->
    [yes] It takes { $amount } Population from { $seat }.
   *[no] It takes about { $amount } Population from { $seat }, on average.
}
popes-reason-strike-leader = { $surely ->
    [yes] It takes { $amount } Population from { $seat }, your largest rival.
   *[no] It takes about { $amount } Population on average from { $seat }, your largest rival.
}
popes-reason-grow = { $surely ->
    [yes] It adds { $amount } Population to your town.
   *[no] It adds about { $amount } Population to your town, on average.
}
popes-reason-spare = { $surely ->
    [yes] It saves { $amount } of your Population.
   *[no] It saves about { $amount } of your Population, on average.
}
popes-reason-build = It makes every turn's roll { $bonus } better for you.
popes-reason-shelter = { $bonus ->
    [0] It keeps { $cards } away from your town.
   *[other] It makes every turn's roll { $bonus } better for you, and keeps { $cards } away.
}
popes-reason-arm = It strengthens your town's defences.
popes-reason-keep-improvements = It keeps one of your Improvements from being destroyed.
popes-reason-wreck = { $bonus ->
    [0] It takes the protection of the { $improvement } from { $seat }.
   *[other] It costs { $seat } the { $improvement }, which makes every turn's roll { $bonus } worse for them.
}
popes-reason-open = It leaves { $seat } open to the { $card } in your hand.
popes-reason-cure = It rids your town of a Pestilence, which makes your rolls worse.
popes-reason-infect = The Pestilence stays with { $seat }, and makes their rolls worse.
popes-reason-accuse = { $seat } will have to face the Inquisition every turn.
popes-reason-acquit = It clears you, so you can send the Inquisition to a rival.
popes-reason-convict = It keeps the Inquisition with { $seat }.
popes-reason-easiest-enemy = A War against { $seat } should cost you the least.
popes-reason-enemy-to-weaken = Both sides of a War lose people, and { $seat } is the rival to weaken.
popes-reason-save = Your { $card } should be worth more later than it is here.
popes-reason-let-be = No answer would leave you better off.
popes-reason-no-answer = You hold no card that can answer this.
popes-reason-fresh-card = It costs you little, and you draw a fresh card in its place.
popes-reason-discard = Nothing is worth playing yet, and you draw a fresh card in this one's place.
popes-reason-keep = No move would leave you better off.
popes-reason-least-harm = No choice gains you much, and this one costs the least.
popes-reason-copies = That takes { $copies } of these cards, one after another.
popes-reason-roll = { $plague ->
    [yes] Every turn begins with a roll, and in the Plague you lose that many people.
   *[no] Every turn begins with a roll, and in Prosperity you gain that many people.
}
