## Words in the pictures of Of Popes & Plagues

popes-picture-phase = { $phase ->
    [plague] The Plague
    [over] Game over
   *[prosperity] Prosperity
}
popes-picture-choosing = To choose
popes-picture-eliminated = Eliminated
popes-picture-population = { $population } Population
popes-picture-ship-coming = Rolls add to your Population until the Death Ship lands.
popes-picture-ship-landed =
    The Death Ship has landed.
    Rolls now cost you Population.
popes-picture-roll = { $kind ->
    [prosperity] Prosperity roll
    [plague] Plague roll
    [inquisition] Inquisition roll
    [none] No roll yet
   *[war] War roll
}
popes-picture-no-card = No card played yet
popes-picture-discarded = Discarded by { $seat }
popes-picture-played = Played by { $seat }
popes-picture-versus = vs
popes-picture-no-enemy = an unnamed enemy
popes-picture-pile = Deck
popes-picture-supply = { $improvement } ×{ $count }
popes-picture-key =
    .pestilence = Pestilence
    .inquisition = Inquisition
    .templar = Templars
    .hospitaller = Hospitallers
popes-picture-hand = Your hand
popes-picture-hand-empty = You hold no cards
popes-picture-card-use = { $use ->
    [boon] Boon
    [response] Out of turn
    [knights] Improvement
   *[attack] Attack
}

## Alt text

popes-alt-turn = { $phase ->
    [plague] Of Popes & Plagues, in the Plague. It is { $seat }'s turn.
   *[prosperity] Of Popes & Plagues, in Prosperity. It is { $seat }'s turn.
}
popes-alt-over = { $count ->
    [1] Of Popes & Plagues is over: { $winners } wins.
   *[other] Of Popes & Plagues is over: { $winners } share the win.
}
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
