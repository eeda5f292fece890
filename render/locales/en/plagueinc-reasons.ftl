## Plague Inc.: why a hint is a good move

## In a country

plagueinc-reason-control = { $tokens ->
    [0] It lets you take control of { $country }, which pays 1 DNA a turn.
    [1] It takes control of { $country }, which pays 1 DNA a turn.
   *[other] With { $tokens } tokens there you take control of { $country }, which pays 1 DNA a turn.
}
plagueinc-reason-fills = { $tokens ->
    [0] It lets you fill { $country }, and a full country can be killed.
    [1] It fills { $country }, and a full country can be killed.
   *[other] With { $tokens } tokens there you fill { $country }, and a full country can be killed.
}
plagueinc-reason-holds = It makes your control of { $country } safer.
plagueinc-reason-saves = It saves { $country }, which is worth more to you alive.
plagueinc-reason-nears-kill = It brings you closer to killing { $country }.
plagueinc-reason-share = Each token of yours in { $country } pays 1 DNA when anyone kills it.
plagueinc-reason-opening = It gives you a way to take { $country } on a later turn.
plagueinc-reason-new-cities = You can infect { $country } this turn, and each token there pays when it is killed.
plagueinc-reason-breaks-control = { $tokens ->
    [0] It leads to { $seat } losing control of { $country }.
    [1] It takes control of { $country } away from { $seat }.
   *[other] With { $tokens } tokens there you take control of { $country } away from { $seat }.
}
plagueinc-reason-rival-control = It loosens { $seat }’s hold on { $country }.
plagueinc-reason-rival-kill = It makes { $country } harder for { $seat } to kill.
plagueinc-reason-rival-share = It cuts what { $seat } can expect from { $country }.
plagueinc-reason-rival-opening = It makes { $country } harder for { $seat } to take.

## For a disease

plagueinc-reason-infectivity = You can then place { $level } tokens a turn.
plagueinc-reason-lethality = Your rolls then kill { $level } times in 6.
plagueinc-reason-heat = It opens the hot countries to you.
plagueinc-reason-cold = It opens the cold countries to you.
plagueinc-reason-travel = It lets you spread to other continents through their ports.
plagueinc-reason-reach = It gives your disease more room to spread.
plagueinc-reason-survival = It keeps your disease from dying out.
plagueinc-reason-supply = It leaves you more tokens to place next turn.
plagueinc-reason-dna = It gains you DNA, and the most DNA wins.
plagueinc-reason-bonus = It improves your chances for the bonuses at the end.
plagueinc-reason-events = It can earn you an event card.
plagueinc-reason-traits = It puts a useful trait within your reach.
plagueinc-reason-slots = It frees a slot for a better trait.
plagueinc-reason-makes-room = It makes room to evolve { $trait }, which does more for you.
plagueinc-reason-uncovers = It uncovers { $ability }, which is worth more to you than the trait.
plagueinc-reason-rival-dna = It keeps DNA from { $seat }.
plagueinc-reason-rival-bonus = It sets { $seat } back in the race for the bonuses at the end.
plagueinc-reason-rival-reach = It leaves { $seat } less room to spread.
plagueinc-reason-rival-survival = It can leave { $seat } with no token on the board.
plagueinc-reason-rival-events = It keeps an event card from { $seat }.
plagueinc-reason-ends-ahead = It can end the game this turn, while you are ahead.
plagueinc-reason-plays-on = It helps keep the game going, and you would lose if it ended now.
plagueinc-reason-least-harm = Nothing gains much here, and this comes out best.
plagueinc-reason-harmless = No country helps you much now, and adding this one keeps your hand.

## Rolls

plagueinc-reason-only-roll = You must roll for { $country }: a { $faces } in 6 chance to kill it and gain { $dna } DNA.
plagueinc-reason-best-roll = { $country } is the kill worth most to you, and you have a { $faces } in 6 chance.
plagueinc-reason-better-odds = It gives you a { $faces } in 6 chance to kill { $country }.
plagueinc-reason-worse-odds = It takes away { $seat }’s better chance of a kill.

## Unseen cards, and waiting

plagueinc-reason-new-hand = Five new traits are likely to help you more than adding a country would.
plagueinc-reason-no-room = { $country } cannot be added, since its continent is full.
plagueinc-reason-blind-draw = An unseen country is likely to suit you better than those on offer.
plagueinc-reason-mutation = A random trait at 3 DNA off is likely to do more than your hand can.
plagueinc-reason-out-of-reach = No country on offer is open to fewer rivals than { $country }.
plagueinc-reason-restart = { $country } is the best place for your disease to grow again.
plagueinc-reason-at-once = { $card } gains nothing by waiting, and you can hold only three events.
plagueinc-reason-keep = { $card } is worth more kept for a better moment.
plagueinc-reason-enough = Going on would gain you nothing.
plagueinc-reason-no-trait = No trait that you could evolve now is worth it.
plagueinc-reason-nowhere = You can infect no city, and no move would help.
plagueinc-reason-nothing-else = You have no card to play now.

## Before the first turn

plagueinc-reason-bacteria = A Bacteria collects 1 more DNA every turn.
plagueinc-reason-too-dear = You could not afford { $traits } for several turns.
plagueinc-reason-cheap-hand = Your traits are all cheap enough to evolve early.
