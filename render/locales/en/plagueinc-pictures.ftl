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

plagueinc-guide =
    .country = A country: controller on top, a hexagon per city
    .slot = A continent’s free slot for a new country
    .map = The map: who controls what, and skulls for kills
    .offer = The deck, and three countries to choose from
    .dna = DNA to spend, and the score if the game ended
    .slide = Five slots for traits, then infectivity and lethality
    .kills = Kills by continent, then spare tokens and cards

## The board as text

plagueinc-text =
    .round = Round { $round }. { $situation }
    .disease = { $colour } is { $seat }: { $dna } DNA, score { $total }. Infectivity { $infectivity }, lethality { $lethality }, free slots { $free }. Powers: { $powers }. Spare tokens { $supply }, trait cards { $traits }, events { $events }. Kills: { $kills }.
    .none = none
    .continent = **{ $place }**, { $free ->
        [one] 1 free slot
       *[other] { $free } free slots
    }.
    .land = { $country }: { $cities }.
    .held = { $country }: { $cities }. Control: { $holders }.
    .tokens = { $colour } { $count }
    .room = { $count } empty
    .full = full
    .alert = { $card }: no token may be placed in { $place } until the next turn of { $colour }.
    .strike = { $card }: { $place } will be destroyed at the next turn of { $colour }.
    .card = { $country } ({ $features })
    .offer = On offer: { $countries }. In the deck: { $count }.
    .drawn = Just drawn: { $countries }. In the deck: { $count }.
    .sudden-death = Sudden Death. { $rule }
