## Plague Inc.: the words in its pictures, and their alt text

plagueinc-picture =
    .title = Plague Inc.
    .round = Round { $round }
    .setup = Patient zero
    .sudden-death = Sudden Death
    .hand = Your hand
    .dna = { $dna } DNA
    .deck = { $count } in the deck
    .slots = { $tag } { $taken }/{ $slots }
    .tally = { $tag } { $count }
    .copies = { $trait } ×{ $count }
    .numbered = { $number }. { $trait }
    .more = and { $count } more
    .no-traits = No trait cards. Discard a country to draw 5.
    .budget = Lit traits are within your { $dna } DNA, with income.
    .to-place = { $count } to place
    .odds = { $percent }% to kill
    .marked = { $count } to swap
    .home = You start in
    .strain = { $strain }: { $plain } plain slots, and
    .either = Either strain has
    .played = Just played
    .covers = Covers { $ability }
    .borrowed = This turn only
    .free = Free slot
    .held = Spare tokens { $supply } · Trait cards { $traits } · Events { $events }
plagueinc-step =
    .strain = Choose a strain
    .redraw = Swap traits
    .country = Take a country
    .evolve = Evolve a trait
    .borrow = Borrow a trait
    .slide = Your slide
    .infect = Infect
    .stuck = Nowhere to infect
    .outbreak-from = Outbreak: from where?
    .outbreak-to = Outbreak: to where?
    .roll = Roll for a kill
    .target = Pick a target
    .events = Your turn
    .react = Your answer
plagueinc-prospect =
    .open = You can infect
    .full = No free slot
    .hot = Too hot for you
    .cold = Too cold for you
    .alert = Under an Alert
    .unconnected = Out of reach
plagueinc-brief =
    .infectivity = +{ $count } infect
    .lethality = +{ $count } lethal
    .heat = heat
    .cold = cold
    .airborne = airports
    .waterborne = seaports
plagueinc-picture-sudden = { $edition ->
    [retail] The game ends when a disease dies out, or a player can neither place nor roll.
   *[other] Roll for every full country that you are in. The game ends when a disease dies out.
}
plagueinc-key =
    .infectivity = Infectivity
    .lethality = Lethality
    .dna = DNA
    .score = Score
plagueinc-column =
    .dna = DNA
    .refund = Traits
    .continents = Most kills
    .wipeout = Largest kill
    .lucky-escape = Most tokens
    .total = Total

plagueinc-alt =
    .board = World map. { $situation }
    .disease = { $name }: { $dna } DNA, score { $total }, infectivity { $infectivity }, lethality { $lethality }.
    .score = { $name } scores { $total }.
    .step = { $step }. { $shown }
    .lands = Cities infected: { $lands }.
    .land = { $country } { $taken }/{ $cities }
    .held = { $country } { $taken }/{ $cities } ({ $names })
    .hand = Your hand: { $cards }.
    .trait = { $trait } ({ $cost } DNA)
    .empty = Your hand is empty.

plagueinc-guide =
    .map = The map: who controls what, and skulls for kills
    .offer = The deck, and three countries to choose from
    .slot = Each continent’s countries, out of those that fit
    .country = A country: controller’s colour, cities, climate and ports
    .dna = DNA to spend, and the score if the game ended
    .slide = Five slots for traits, then infectivity and lethality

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
