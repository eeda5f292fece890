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
pandemonium-refusal-needs-bishop = { $country } has no coloured chip, so only a Bishop can eradicate it until a spread brings colours.
pandemonium-refusal-colours = Eradicating { $country } takes exactly one card for each of its colours: { $cards }. A Virgin can stand for any one.
pandemonium-refusal-bishop-colours = A Bishop cannot eradicate { $country }, which has coloured chips. It takes { $cards }.
pandemonium-refusal-rival = { $text } is not a rival. Choose { $rivals }.
pandemonium-refusal-bag-too-low = The Alchemist needs two chips in the bag.
pandemonium-refusal-too-few-chips = The Alchemist needs an epidemic with two chips, and { $country } has fewer.
pandemonium-refusal-chips-absent = { $country } does not have those chips: { $old }.
pandemonium-refusal-no-passing = Nobody passes in this game: a turn is one action. Only a player with no possible action rests a card.
pandemonium-refusal-one-destination = { $destination ->
    [map] This turn's chips all go where the first one went: on the map.
    [countries] This turn's chips all go where the first one went: on the country list.
   *[characters] This turn's chips all go where the first one went: on the character list.
}
pandemonium-refusal-nothing-to-keep = Those cards come back next round anyway, so leave out `keep`.
pandemonium-refusal-not-listed = There is no { $card } card in the character list.
pandemonium-refusal-last-card = That is your last card, so { $text } is enough.
pandemonium-refusal-plan-dearer = The { $card } card now costs { $position } cards.
