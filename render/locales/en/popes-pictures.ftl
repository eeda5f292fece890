## Words in the pictures of Of Popes & Plagues

popes-picture-phase = { $phase ->
    [plague] The Plague
    [over] The end
   *[prosperity] Prosperity
}
popes-picture-eliminated = Eliminated
popes-picture-population = { $population } Population
popes-picture-ship-coming = Rolls add people
popes-picture-ship-landed = Rolls cost people
popes-picture-roll = { $kind ->
    [prosperity] Prosperity roll
    [plague] Plague roll
   *[inquisition] Inquisition roll
}
popes-picture-no-card = No card yet
popes-picture-discarded = discarded it
popes-picture-versus = vs
popes-picture-pile = Deck
popes-picture-supply = { $improvement } ×{ $count }
popes-picture-hand = Your hand
popes-picture-rolls = { $phase ->
    [plague] Rolls lose
   *[prosperity] Rolls gain
}
popes-picture-source = From here
popes-picture-instigator = Began it
popes-picture-trial = 8 or more is cleared
popes-picture-health = { $way ->
    [better] The town rolls { $amount } better
   *[worse] The town rolls { $amount } worse
}
popes-picture-shifted = { $shift } from Tactical Advantage
popes-picture-standing = { $standing ->
    [ahead] Ahead
    [behind] Behind
   *[tied] Tied
}

## Alt text

popes-alt-turn = { $phase ->
    [plague] Of Popes & Plagues, in the Plague. It is { $seat }'s turn.
   *[prosperity] Of Popes & Plagues, in Prosperity. It is { $seat }'s turn.
}
popes-alt-over = Of Popes & Plagues is over.
popes-alt-choosing = { $seat } must choose.
popes-alt-town = { $seat } has { $belongings }.
popes-alt-cards = { $count ->
    [1] 1 card
   *[other] { $count } cards
}
popes-alt-pestilence = { $count } Pestilence
popes-alt-inquisition = the Inquisition
popes-alt-eliminated = { $seat } is eliminated.
popes-alt-conflict = A { $card } threatens { $sides }.
popes-alt-roll = { $kind ->
    [prosperity] { $seat } rolled { $dice } for Prosperity.
    [plague] { $seat } rolled { $dice } for the Plague.
    [inquisition] { $seat } rolled { $dice } for the Inquisition.
   *[lone-war] { $seat } rolled { $dice } in the War.
}
popes-alt-war-die = { $seat } rolled { $die } in the War.
popes-alt-war-total = { $seat } rolled { $die } in the War, for a total of { $total }.
popes-alt-shift = Tactical Advantage gave { $seat } { $shift }.
popes-alt-played = { $how ->
    [discarded] { $seat } discarded { $card }.
    [aimed] { $seat } played { $card } on { $target }.
   *[plain] { $seat } played { $card }.
}
popes-alt-pile = { $count ->
    [1] The deck has 1 card.
   *[other] The deck has { $count } cards.
}
popes-alt-supply = { $count ->
    [0] Nothing is left to build.
   *[other] Left to build: { $improvements }.
}
popes-alt-hand = { $count ->
    [0] You hold no cards.
    [1] You hold 1 card.
   *[other] You hold { $count } cards.
}
popes-alt-card = { $card }: { $effect }.
popes-alt-blocked = { $seat } cannot be chosen, because of the { $improvement }.
popes-alt-forecast = { $seat } would have { $population }.
popes-alt-strength = { $seat } has +{ $strength } in War.
