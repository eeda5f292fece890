## Plague Inc.: the words in its pictures, and their alt text

plagueinc-picture =
    .title = Plague Inc.
    .round = Round { $round }
    .setup = Patient zero
    .sudden-death = Sudden Death
    .over = Game over
    .hand = Your hand
    .dna = { $dna } DNA
    .deck = in the deck
    .plus = +{ $dna }
    .tally = { $tag } { $count }
    .no-kills = No kills yet
    .copies = { $trait } ×{ $count }
    .no-traits = No trait cards. Discard a country to draw 5.
    .budget = You can afford the lit traits with { $dna } DNA, counting your income.
plagueinc-picture-sudden = { $edition ->
    [retail] The game ends when a disease dies out, or a player can neither place nor roll.
   *[other] Roll for every full country that you are in. The game ends when a disease dies out.
}
plagueinc-key =
    .hot = Hot
    .cold = Cold
    .airport = Airport
    .seaport = Seaport
    .infectivity = Infectivity
    .lethality = Lethality
    .dna = DNA
    .score = Score
    .new = New token
plagueinc-bonus =
    .continents = Most kills on each continent
    .wipeout = The largest country killed
    .lucky-escape = Most tokens left at the end
plagueinc-column =
    .dna = DNA
    .refund = Trait refund
    .continents = Continent Killer
    .wipeout = Ultimate Wipeout
    .lucky-escape = Lucky Escape
    .total = Total

plagueinc-alt =
    .board = World map. { $situation }
    .disease = { $name }: { $dna } DNA, infectivity { $infectivity }, lethality { $lethality }, { $controlled } controlled, { $kills } killed.
    .score = { $name } scores { $total }.
    .offer = On offer: { $countries }. Deck: { $count }.
    .sudden-death = Sudden Death.
    .lands = Cities infected: { $lands }.
    .land = { $country } { $taken }/{ $cities }
    .held = { $country } { $taken }/{ $cities } ({ $names })
    .hand = Your hand: { $cards }.
    .trait = { $trait } ({ $cost } DNA)
    .empty = Your hand is empty.
