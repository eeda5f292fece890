## Plague Inc.: names, verbs, options and orders

plagueinc-name = Plague Inc.: The Board Game
plagueinc-blurb = Be a disease: infect the world, evolve, and wipe out countries before your rivals do.
plagueinc-primer =
    You are a disease, and the most DNA wins. Each turn:
    1. **DNA.** Gain 1 per country that you control: most tokens, ties too.
    2. **Country.** Add one to the board, or discard it for 5 new trait cards.
    3. **Evolve.** Buy one trait. Its cost comes back at the end.
    4. **Infect.** Place a token per point of infectivity, on continents where you already are. Traits open airports, seaports, and hot or cold countries.
    5. **Death.** Roll for each full country that you control. Your lethality or less kills it, and all inside gain 1 DNA per token and an event card.

    When the countries run out, **Sudden Death** lasts until a disease has no token left. Bonuses: 6 for most kills on each continent, 7 for the largest kill, 4 for most tokens left.
plagueinc-credit = Designed by James Vaughan and published by Ndemic Creations. This is an unofficial adaptation. Map data: Natural Earth.
plagueinc-alias = Name my disease
plagueinc-score = { $score } DNA

plagueinc-option-edition = Edition
    .help = Retail has shorter decks, a gentler Sudden Death, and events that can be cashed in.
    .n2016 = The rulebook of May 2016
    .retail = The retail box
plagueinc-option-virus = Virus
    .help = Each player chooses to be a Bacteria or a Virus, which have different abilities.
plagueinc-option-events = Event cards
    .help = Kills earn event cards. Turn them off for a simpler game.
plagueinc-option-length = Length
    .help = Changes the country deck by one or two cards for each player, so by as many rounds.
    .short = Short: one round less
    .normal = Normal
    .long = Long: one round more
    .longest = Longest: two rounds more
plagueinc-option-redraw = Redraw
    .help = Before the first turn, each player may once swap any of their five traits.
plagueinc-option-any_start = Start anywhere
    .help = A starting country may be any country, even a hot or cold one.

plagueinc-verb-place = Place
    .help = Put a face-up country on the board
plagueinc-verb-discard = Discard
    .help = Discard a country, and swap your trait cards for 5 new ones
plagueinc-verb-draw = Draw
    .help = Turn over the top country of the deck
plagueinc-verb-evolve = Evolve
    .help = Buy a trait from your hand
plagueinc-verb-devolve = Devolve
    .help = Discard an evolved trait to free its slot, with no refund
plagueinc-verb-mutate = Mutate
    .help = As a Virus, evolve a random trait at 3 DNA off
plagueinc-verb-switch = Switch
    .help = As a Virus, trade an evolved trait for one in your hand
plagueinc-verb-infect = Infect
    .help = Place one token in a country
plagueinc-verb-outbreak = Outbreak
    .help = Instead of infecting, move one of your tokens anywhere
plagueinc-verb-roll = Roll
    .help = Try to kill a full country
plagueinc-verb-play = Play
    .help = Play an event card
plagueinc-verb-choose = Choose
    .help = Pick a target for the event that you played
plagueinc-verb-cash = Cash in
    .help = In the retail edition, discard an event card for 1 DNA
plagueinc-verb-strain = Strain
    .help = Be a Bacteria or a Virus
plagueinc-verb-next = Next
    .help = Go on to the next phase
plagueinc-verb-done = Done
    .help = Stop an event short of its full effect
plagueinc-verb-end = End
    .help = End your turn
plagueinc-verb-pass = Pass
    .help = Play no reaction card
plagueinc-verb-redraw = Redraw
    .help = Before the first turn, swap some of your traits

## Standing orders

plagueinc-order-absorb = { plagueinc-card-absorb }
    .always = Play it at the first chance
    .control = Play it if I would then control the country
    .hold = Hold it
plagueinc-order-bird-migration = { plagueinc-card-bird-migration }
    .hold = Hold it
    .new-continent = Play it to reach a continent where I have no token
    .large = Play it on a country of 6 or more cities
    .always = Play it at the first chance
plagueinc-order-cdc-alert = { plagueinc-card-cdc-alert }
    .hold = Hold it
    .control = Play it when a rival takes control of a country from me
    .present = Play it when a rival infects a country where I have a token
    .full = Play it when a rival fills a country
plagueinc-order-emergency-care = { plagueinc-card-emergency-care }
    .control = Play it when a rival would kill a country under my control
    .present = Play it when a rival would kill a country where I have a token
    .large = Play it when a rival would kill a country of 6 or more cities
    .always = Play it when a rival would kill any country
    .hold = Hold it
plagueinc-order-neutralise = { plagueinc-card-neutralise }
    .hold = Hold it
    .my-turn = Cancel a reaction played in my turn
    .attack = Cancel an event that moves or removes rivals’ tokens, or a reaction in my turn
    .always = Cancel the next event that a rival plays

## Continents, with a tag of two letters for the tally of kills

plagueinc-place-north-america = North America
    .tag = NA
plagueinc-place-south-america = South America
    .tag = SA
plagueinc-place-europe = Europe
    .tag = EU
plagueinc-place-africa = Africa
    .tag = AF
plagueinc-place-asia = Asia
    .tag = AS
plagueinc-place-oceania = Oceania
    .tag = OC

## Countries

plagueinc-place-argentina = Argentina
plagueinc-place-australia = Australia
plagueinc-place-bolivia = Bolivia
plagueinc-place-brazil = Brazil
plagueinc-place-canada = Canada
plagueinc-place-chile = Chile
plagueinc-place-china = China
plagueinc-place-colombia = Colombia
plagueinc-place-cuba = Cuba
plagueinc-place-egypt = Egypt
plagueinc-place-ethiopia = Ethiopia
plagueinc-place-france = France
plagueinc-place-germany = Germany
plagueinc-place-greenland = Greenland
plagueinc-place-iceland = Iceland
plagueinc-place-india = India
plagueinc-place-indonesia = Indonesia
plagueinc-place-iran = Iran
plagueinc-place-iraq = Iraq
plagueinc-place-italy = Italy
plagueinc-place-japan = Japan
plagueinc-place-kazakhstan = Kazakhstan
plagueinc-place-kenya = Kenya
plagueinc-place-libya = Libya
plagueinc-place-madagascar = Madagascar
plagueinc-place-mexico = Mexico
plagueinc-place-mongolia = Mongolia
plagueinc-place-morocco = Morocco
plagueinc-place-new-zealand = New Zealand
    .short = N. Zealand
plagueinc-place-nigeria = Nigeria
plagueinc-place-norway = Norway
plagueinc-place-pakistan = Pakistan
plagueinc-place-panama = Panama
plagueinc-place-papua-new-guinea = Papua New Guinea
    .short = Papua N.G.
plagueinc-place-peru = Peru
plagueinc-place-philippines = Philippines
plagueinc-place-poland = Poland
plagueinc-place-russia = Russia
plagueinc-place-saudi-arabia = Saudi Arabia
    .short = S. Arabia
plagueinc-place-south-africa = South Africa
    .short = S. Africa
plagueinc-place-south-korea = South Korea
    .short = S. Korea
plagueinc-place-spain = Spain
plagueinc-place-sudan = Sudan
plagueinc-place-sweden = Sweden
plagueinc-place-turkey = Turkey
plagueinc-place-uk = UK
plagueinc-place-ukraine = Ukraine
plagueinc-place-usa = USA
plagueinc-place-venezuela = Venezuela

## Traits

plagueinc-trait-abscesses = Abscesses
plagueinc-trait-air-transmission = Air Transmission
plagueinc-trait-blindness = Blindness
plagueinc-trait-buboes = Buboes
plagueinc-trait-cannibalism = Cannibalism
plagueinc-trait-cold-resistance = Cold Resistance
plagueinc-trait-coma = Coma
plagueinc-trait-confusion = Confusion
plagueinc-trait-coughing = Coughing
plagueinc-trait-cysts = Cysts
plagueinc-trait-delirium = Delirium
plagueinc-trait-diarrhoea = Diarrhoea
plagueinc-trait-dysentery = Dysentery
plagueinc-trait-fever = Fever
plagueinc-trait-gastric-ulceration = Gastric Ulceration
plagueinc-trait-haemorrhagic-shock = Haemorrhagic Shock
plagueinc-trait-hallucinations = Hallucinations
plagueinc-trait-headache = Headache
plagueinc-trait-heat-resistance = Heat Resistance
plagueinc-trait-hypothermia = Hypothermia
plagueinc-trait-insanity = Insanity
plagueinc-trait-insomnia = Insomnia
plagueinc-trait-internal-haemorrhaging = Internal Haemorrhaging
plagueinc-trait-meningitis = Meningitis
plagueinc-trait-necrosis = Necrosis
plagueinc-trait-nose-bleed = Nose Bleed
plagueinc-trait-paralysis = Paralysis
plagueinc-trait-paranoia = Paranoia
plagueinc-trait-pneumonia = Pneumonia
plagueinc-trait-psychosis = Psychosis
plagueinc-trait-pustules = Pustules
plagueinc-trait-rash = Rash
plagueinc-trait-respiratory-failure = Respiratory Failure
plagueinc-trait-seizures = Seizures
plagueinc-trait-skin-lesions = Skin Lesions
plagueinc-trait-sneezing = Sneezing
plagueinc-trait-sore-throat = Sore Throat
plagueinc-trait-sweating = Sweating
plagueinc-trait-systemic-infection = Systemic Infection
plagueinc-trait-total-organ-failure = Total Organ Failure
plagueinc-trait-tumours = Tumours
plagueinc-trait-vomiting = Vomiting
plagueinc-trait-water-transmission = Water Transmission

plagueinc-power-infectivity = +{ $count } infectivity
plagueinc-power-lethality = +{ $count } lethality
plagueinc-power-heat = resists heat
plagueinc-power-cold = resists cold
plagueinc-power-airborne = spreads by airport
plagueinc-power-waterborne = spreads by seaport

## Abilities

plagueinc-ability-bonus-dna = Bonus DNA
    .text = +1 DNA each turn
plagueinc-ability-outbreak = Outbreak
    .text = move a token anywhere instead of infecting
plagueinc-ability-mutation = Mutation
    .text = evolve a random trait at 3 DNA off
plagueinc-ability-genetic-switch = Genetic Switch
    .text = trade an evolved trait for one in hand
plagueinc-strain-bacteria = Bacteria
plagueinc-strain-virus = Virus

## Events. A text is at most 100 characters, so that it fits under a menu's entry.

plagueinc-timing = { $timing ->
    [start] Start of your turn
    [end] End of your turn
    [kill] End of turn, after a kill
    [roll] Before your roll
    [failure] After your roll fails
   *[reaction] Reaction
}

plagueinc-card-dna-flow = DNA Flow
    .text = Gain 4 DNA.
plagueinc-card-divine-intervention = Divine Intervention
    .text = Remove any 1 token from each of up to 2 countries that you infect.
plagueinc-card-immune-reaction = Immune Reaction
    .text = Remove any 1 or 2 tokens from one country that you infect.
plagueinc-card-here-on-business = Here on Business
    .text = Move 1 of your tokens to any other country.
plagueinc-card-new-trade-route = New Trade Route
    .text = Swap two players’ tokens between any two countries.
plagueinc-card-olympics = Olympics
    .text = Pick a country. Move 1 token of each player into it, while it has room.
plagueinc-card-pilgrimage = Pilgrimage
    .text = Move any 2 tokens into one country that is neither hot nor cold.
plagueinc-card-soap-shortage = Soap Shortage
    .text = Place up to 2 tokens in a country that you infect, if you resist its climate.
plagueinc-card-summer-vacation = Summer Vacation
    .text = Place up to 2 tokens in a connected hot country, resistant or not.
plagueinc-card-winter-vacation = Winter Vacation
    .text = Place up to 2 tokens in a connected cold country, resistant or not.
plagueinc-card-temporary-mutation = Temporary Mutation
    .text = Use a trait from your hand for this turn, free. It is then discarded.
plagueinc-card-genetic-surge = Genetic Surge
    .text = Draw 4 trait cards.
plagueinc-card-opportunistic-breakdown = Opportunistic Breakdown
    .text = Devolve a trait, get its cost back, and draw 2 trait cards.
plagueinc-card-pandemic-alert = Pandemic Alert
    .text = Pick a continent. Nobody places tokens there until your next turn.
plagueinc-card-rioting = Rioting
    .text = Place up to 2 tokens in a country that you infect, if you resist its climate.
plagueinc-card-bomb-infected-cities = Bomb Infected Cities
    .text = Remove up to 3 tokens from any one country.
plagueinc-card-corpse-transmission = Corpse Transmission
    .text = Place up to 2 tokens in a connected country, in any climate.
plagueinc-card-execute-infected = Execute Infected
    .text = Remove any 1 token from each of up to 4 countries.
plagueinc-card-government-collapse = Government Collapse
    .text = Place up to 3 tokens in a country that you infect, in any climate.
plagueinc-card-infected-refugees = Infected Refugees
    .text = Move up to 3 tokens out of one country, to any others.
plagueinc-card-nuclear-strike = Nuclear Strike
    .text = Pick a country. It is destroyed as your next turn starts, and nobody scores.
plagueinc-card-lethal-boost = Lethal Boost
    .text = Your next roll has +3 lethality.
plagueinc-card-lethal-relapse = Lethal Relapse
    .text = Roll again for that country, with +1 lethality.
plagueinc-card-absorb = Absorb
    .text = A rival’s roll fails where you have a token: replace 1 of theirs with yours.
plagueinc-card-bird-migration = Bird Migration
    .text = A rival places a country: put 1 of your tokens in it.
plagueinc-card-cdc-alert = CDC Alert
    .text = Tokens are placed: undo them, and close that country until your next turn.
plagueinc-card-emergency-care = Emergency Care
    .text = A roll succeeds: the country survives, and the roller loses 1 token there.
plagueinc-card-neutralise = Neutralise
    .text = Anyone plays an event: cancel it.
