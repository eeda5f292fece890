## Plague Inc.: the lobby, commands, orders and the story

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

## The story

plagueinc-times = { $country } ×{ $count }
plagueinc-event-strain = { $seat } is a { $strain ->
    [virus] Virus
   *[bacteria] Bacteria
}.
plagueinc-event-income = 🧬 { $seat } collects { $dna } DNA and has { $total }.
plagueinc-event-cashed = { $seat } cashes in { $card } for 1 DNA.
plagueinc-event-restarting = { $seat } has no token on the board, and must start again.
plagueinc-event-no-city = { $seat } finds no empty city, and will try again next turn.
plagueinc-event-penalty = { $seat } pays { $dna } DNA to start again.
plagueinc-event-drew-country = { $seat } turns over { $country }.
plagueinc-event-placed = 🌍 { $seat } adds { $country } to the board.
plagueinc-event-discarded = { $fits ->
    [yes] { $seat } discards { $country }.
   *[no] { $seat } discards { $country }, whose continent is full.
}
plagueinc-event-discarded-traits = { $seat } throws away { $traits }.
plagueinc-event-drew-traits = { $seat } draws { $count ->
    [one] 1 trait card
   *[other] { $count } trait cards
}.
plagueinc-event-own-traits = 🔒 You drew { $traits }.
plagueinc-event-sudden-death = ☠️ **Sudden Death!** The countries have run out, and the game ends once any disease has no token left. { $edition ->
    [retail] It also ends if a player can neither place nor roll.
   *[other] You now roll for every full country that you are in, even without control.
}
plagueinc-event-evolved = 🧪 { $seat } evolves **{ $trait }** for { $dna } DNA: { $powers }.
    .covering = 🧪 { $seat } evolves **{ $trait }** for { $dna } DNA: { $powers }. It covers { $ability }.
plagueinc-event-devolved = { $seat } devolves { $trait }.
    .covering = { $seat } devolves { $trait }, which uncovers { $ability }.
plagueinc-event-mutated = { $affordable ->
    [yes] { $seat } mutates, and draws { $trait }.
   *[no] { $seat } mutates but cannot afford { $trait }, which goes to their hand.
}
plagueinc-event-switched = 🧪 { $seat } switches { $old } for **{ $trait }**, paying { $dna } DNA: { $powers }.
plagueinc-event-borrowed = 🧪 { $seat } has **{ $trait }** for this turn: { $powers }.
plagueinc-event-infected = 🦠 { $seat } infects { $countries }.
plagueinc-event-unplaced = { $supplied ->
    [yes] { $seat } can reach no empty city with { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }.
   *[no] { $seat } has no token left to place.
}
plagueinc-event-outbreak = 🦠 { $seat } breaks out: a token moves from { $origin } to { $country }.
    .within = { $seat } uses Outbreak within { $country }, and places nothing.
plagueinc-event-rolled = 🎲 { $seat } rolls **{ $die }** for { $country }, against lethality { $lethality }: a success.
    .failed = 🎲 { $seat } rolls **{ $die }** for { $country }, against lethality { $lethality }: it survives.
plagueinc-event-killed = 💀 { $seat } wipes out **{ $country }**!
plagueinc-event-rewarded = { $seat } gains { $dna } DNA from it.
    .with-event = { $seat } gains { $dna } DNA from it, and an event card.
plagueinc-event-drew-event = { $seat } draws an event card.
plagueinc-event-own-event = 🔒 You drew **{ $card }**. { $effect }
plagueinc-event-played = 🃏 { $seat } plays **{ $card }**. *{ $effect }*
plagueinc-event-neutralised = 🚫 { $seat } plays **{ plagueinc-card-neutralise }**, so { $card } does nothing for { $owner }.
plagueinc-event-gained = { $seat } gains { $dna } DNA.
plagueinc-event-removed = { $owner } loses { $count ->
    [one] a token
   *[other] { $count } tokens
} in { $countries }.
plagueinc-event-moved = A token of { $owner } moves from { $origin } to { $country }.
plagueinc-event-taken-back = { $seat } takes back { $count ->
    [one] their last token
   *[other] their last { $count } tokens
}.
plagueinc-event-saved = 🚑 { $country } survives.
plagueinc-event-alerted = ⛔ Nobody may place tokens in { $place } until the next turn of { $seat }.
plagueinc-event-alert-lifted = The { $card } on { $place } is over.
plagueinc-event-targeted = ☢️ { $place } will be destroyed when { $seat } next starts a turn.
plagueinc-event-struck = ☢️ The Nuclear Strike of { $seat } destroys **{ $country }**. Its tokens go home, and nobody scores.

## Who is awaited

plagueinc-situation = { $phase ->
    [strain] { $seat } is choosing between Bacteria and Virus.
    [restart] { $seat } is to start their disease again.
    [reinfect] { $seat } is to start their disease again.
    [start] { $seat } is to start their turn.
    [country] { $seat } is to take a country.
    [drawn] { $seat } is to place or discard a country.
    [evolution] { $seat } may evolve a trait.
    [mutation] { $seat } is to find a slot for a mutation.
    [infection] { $seat } is to infect.
    [death] { $seat } is to roll for a kill.
   *[end] { $seat } is to finish their turn.
}
    .event = { $seat } is choosing targets for { $card }.
    .over = The game is over.
plagueinc-window =
    .bird-migration = { $seat } has placed { $countries }, which Bird Migration could answer.
    .cdc-alert = { $seat } has placed tokens in { $countries }, which a CDC Alert could stop.
    .emergency-care = { $seat } is about to kill { $countries }, which Emergency Care could stop.
    .absorb = { $seat } has failed to kill { $countries }, which Absorb could answer.
    .neutralise = { $seat } has played { $card }, which Neutralise could cancel.

## The end

plagueinc-ending-died-out = A disease has died out in Sudden Death, which ends the game.
plagueinc-ending-stuck = A player could neither place nor roll in Sudden Death, which ends the game.
plagueinc-ending-stalled = A whole round of Sudden Death had no placement and no roll, which ends the game.
plagueinc-ending-time = Sudden Death has lasted 20 rounds, which ends the game.
plagueinc-sum = { $seat }: **{ $total }** = { $parts }
    .dna = { $dna } DNA
    .refund = { $dna } refunded for traits
    .lucky-escape = { $dna } for the most tokens left
    .continents = { $dna } for the most kills in { $places }
    .wipeout = { $dna } for the largest kill
