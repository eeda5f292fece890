## Plague Inc.: prompts, menus and the hand

plagueinc-feature-cities = { $count } cities
plagueinc-feature-hot = hot
plagueinc-feature-cold = cold
plagueinc-feature-airport = airport
plagueinc-feature-seaport = seaport
plagueinc-offer = - **{ $country }** ({ $features }): { $reach }
plagueinc-reach = { $reach ->
    [full] its continent is full
    [hot] too hot for you now
    [cold] too cold for you now
    [alert] under an Alert now
    [unconnected] out of your reach now
   *[open] you can infect it
}

## Prompts

plagueinc-prompt-strain = **Choose your strain.** Its abilities work until you cover them with traits.
    - **Bacteria**: +1 DNA each turn. The simpler choice.
    - **Virus**: may evolve a random trait at 3 DNA off, or trade an evolved trait for one in hand.

    Either may move a token anywhere instead of infecting.
plagueinc-prompt-restart = **Your disease has died out.** Add a country to the board. You then put a token in any country, and pay up to 7 DNA.
plagueinc-prompt-reinfect = **Start again.** Put a token in any country with an empty city, whatever its climate.
plagueinc-prompt-start = **Start of your turn.** You may use an event before you collect DNA.
    .country = { $playable ->
        [0] You collect { $dna } DNA as you take a country.
       *[other] **You may use an event first.** Taking a country ends that chance, and collects your { $dna } DNA.
    }
plagueinc-prompt-country = **Take a country.** Add it to the board, where anyone may infect it, or discard it to swap your trait cards for 5 new ones.
plagueinc-prompt-drawn = **Place or discard** the country that you drew. Discarding swaps your trait cards for 5 new ones.
plagueinc-prompt-evolution = **Evolve one trait,** if you like. Traits spread your disease further and make it deadlier. You have { $dna } DNA, and a trait’s cost comes back at the end if you keep it.
    .poor = **Evolution.** You have { $dna } DNA, which buys no trait in your hand.
    .full = **Evolution.** Your five slots are full. Devolve a trait if you want room for another. You have { $dna } DNA.
plagueinc-prompt-mutation = **You must evolve { $trait }** ({ $powers }). Choose its slot.
plagueinc-prompt-infection = **Infect a city.** { $count ->
    [one] This is your last token this turn.
   *[other] You have { $count } tokens to place, one at a time.
} The most tokens in a country control it, for 1 DNA a turn.
    .stuck = **Infection.** You cannot place a token anywhere, but an Outbreak can move one to any empty city.
plagueinc-prompt-barred = Closed to you: { $countries }.
plagueinc-barred = { $reach ->
    [hot] { $countries } (too hot)
    [cold] { $countries } (too cold)
    [alert] { $countries } (under an Alert)
   *[unconnected] { $countries } (not connected)
}
    .many = { $count } countries that you are not connected to
plagueinc-prompt-death = **Roll for a kill.** { $lethality ->
    [1] Only a 1 kills
   *[other] A die of { $lethality } or less kills
}: a { $percent }% chance. You must roll for each country below. A kill pays everyone there 1 DNA per token, and sends the tokens home.
plagueinc-prompt-failure = **Your roll failed.** { $playable ->
    [0] None of your events can change that.
   *[other] Play Lethal Relapse to roll again, or accept the result.
}
plagueinc-prompt-end = **End of your turn.** { $playable ->
    [0] None of your events can be played now.
   *[other] You may play an event first.
}
plagueinc-prompt-event = **{ $card }.** { $effect } { $step ->
    [infect] Place a token.
    [remove] Choose a token to remove.
    [move] Choose a token to move.
    [swap] Choose the first token.
    [swap-with] Choose the token to swap with the one in { $country }.
    [host] Choose the country to move into.
    [guest] Choose a token to move into { $country }.
    [haven] Choose where the token from { $country } goes.
    [trait] Choose the trait.
    [continent] Choose the continent.
   *[country] Choose the country.
}
plagueinc-prompt-window = { $situation } { $playable ->
    [0] You do not hold that card.
   *[other] Do you play it? *{ $effect }*
}
    .own = **Pass to let your { $card } work.** Neutralising it would only make room for the event cards that kills bring.
plagueinc-prompt-passed =
    .start = No event to play. You collect { $dna } DNA with your next choice.
    .poor = No trait to evolve with your { $dna } DNA.
    .full = Your slots are full. To evolve with your { $dna } DNA, devolve a trait before you infect.
plagueinc-prompt-focus =
    .discard = **Discard which country?** It leaves the game, and you swap your trait cards for 5 new ones.
    .devolve = **Devolve which trait?** This frees its slot, but you lose the card and its refund at the end.
    .cash = **Cash in which event** for 1 DNA?
    .cover = **Cover which ability?** You lose it while the trait is there.
    .switch = **Genetic Switch.** Trade an evolved trait for one in your hand, and pay any rise in cost. It replaces evolving.
    .outbreak = **Outbreak.** Instead of placing tokens, move one anywhere, whatever the climate. Take it from which country?
    .outbreak-to = **Outbreak.** Move your token from { $country } to where?
plagueinc-prompt-last = 🏁 marks a choice that ends your turn.
    .maybe = 🏁 marks a choice after which your turn may be over.
    .roll = 🏁 This last roll ends your turn, unless an event comes into play.

## Labels

plagueinc-ends = { $end ->
    [sure] Ends your turn
   *[maybe] May end your turn
}
plagueinc-list-dot = {" · "}
plagueinc-label-strain = { $strain ->
    [virus] Be a Virus
   *[bacteria] Be a Bacteria
}
plagueinc-label-place = Place { $country }
    .detail = { $features }: { $reach }
plagueinc-label-discard = Discard { $country }
    .detail = { $features }
plagueinc-label-draw = Draw from the deck
    .detail = See the top one of { $count } face-down countries, and take it.
plagueinc-label-evolve = Evolve { $trait } ({ $cost } DNA)
    .covering = Evolve { $trait } over { $ability } ({ $cost } DNA)
    .loses = { $powers } · you give up: { $ability }
plagueinc-label-devolve = Devolve { $trait }
    .covering = Devolve { $trait }, uncovering { $ability }
    .detail = { $powers } · forfeits a refund of { $cost } DNA
plagueinc-label-mutate = Mutate: random trait, 3 DNA off
    .detail = You must evolve it if you can afford it. Otherwise it joins your hand.
plagueinc-label-switch = Switch { $old } for { $trait } ({ $cost } DNA)
    .covering = Switch { $old } on { $ability } for { $trait } ({ $cost } DNA)
plagueinc-label-infect = Infect { $country }
    .button = { $gain ->
        [roll] { $country }: fill and roll
        [fill] { $country }: fill it
        [control] { $country }: take control
        [share] { $country }: tie control
       *[none] Infect { $country }
    }
plagueinc-arrival = { $gain ->
    [roll] Fills it, and you would roll to kill it.
    [fill] Fills it.
    [control] You take control.
    [share] You tie for control.
   *[none] {""}
} { $census }
plagueinc-census = Now: { $own } yours, { $rivals } rival, { $room } empty.
plagueinc-label-outbreak = Outbreak from { $origin } to { $country }
    .within = Outbreak within { $country }, changing nothing
plagueinc-label-roll = Roll for { $country } ({ $percent }%)
    .detail = A kill pays you { $own } DNA, and your rivals { $rivals }.
plagueinc-label-play = Play { $card }
    .on = { $card }: { $country }
plagueinc-label-cash = Cash in { $card } for 1 DNA
plagueinc-label-token = { $country }: a token of { $owner }
    .detail = They have { $count } of its { $cities } cities.
    .own = { $country }: your own token
    .own-detail = You have { $count } of its { $cities } cities.
plagueinc-label-breakdown = { $trait }: regain { $cost } DNA
    .covering = { $trait } on { $ability }: regain { $cost } DNA
plagueinc-label-continent = Empty cities there: { $room }
plagueinc-label-next = { $phase ->
    [start] Collect { $dna } DNA
    [evolution] Don’t evolve
    [infection] Skip infection
   *[failure] Accept the roll
}
plagueinc-label-done = That’s enough
plagueinc-label-end = End turn
plagueinc-label-pass = Pass

plagueinc-group =
    .discard = Discard for a new hand…
    .devolve = Devolve…
    .cash = Cash in an event…
    .cover = Cover an ability instead…
    .switch = Genetic Switch…
    .outbreak = Outbreak instead…
    .trait = Evolve { $trait } ({ $cost } DNA)…
    .more = { $name }…

## The hand

plagueinc-hand-trait = { $affordable ->
    [yes] ✅
   *[no] ▫️
} **{ $trait }**{ $count ->
    [1] {""}
   *[other] {" "}×{ $count }
} ({ $cost } DNA): { $powers }
plagueinc-hand-event = 🃏 **{ $card }** ({ $timing }). { $effect }
plagueinc-hand-budget = You have **{ $dna } DNA**. ✅ marks what that buys.
    .soon = You have **{ $dna } DNA**, and { $budget } with your next income. ✅ marks what that buys.
plagueinc-hand-fresh = Ready next turn

## Refusals

plagueinc-refusal-missing = { $kind ->
    [country] Say which country.
    [continent] Say which continent.
    [trait] Say which trait.
    [event] Say which event.
   *[strain] Say `bacteria` or `virus`.
}
plagueinc-refusal-unknown = { $text } does not name one { $kind ->
    [country] country
    [continent] continent
    [trait] trait
    [event] event
    [ability] ability
   *[strain] strain
} in this game.
plagueinc-refusal-extra-words = That action is complete without { $text }.
plagueinc-refusal-phase = That belongs to another part of the turn. { $phase ->
    [strain] First choose `strain bacteria` or `strain virus`.
    [restart] First take a country to start again: `place` or `draw`.
    [reinfect] First `infect` a country to start again.
    [start] Now you may `play` an event, or collect DNA with `next`.
    [country] Now you must take a country: `place`, `discard` or `draw`.
    [drawn] Now you must `place` or `discard` the country that you drew.
    [evolution] Now you may `evolve` a trait, or go on with `next`.
    [mutation] Now you must `evolve` the trait that you drew.
    [infection] Now it is time to `infect`.
    [death] Now you must `roll` for a full country.
    [failure] Now you may accept your roll with `next`.
   *[end] Now you may `play` an event, or `end` your turn.
}
plagueinc-refusal-no-window = There is nothing to react to, so nothing to pass on.
plagueinc-refusal-window = Right now you can only pass, or play { $card } if you hold it.
plagueinc-refusal-not-placed = No token was just placed in { $country }.
plagueinc-refusal-not-face-up = { $country } is not one of the face-up countries.
plagueinc-refusal-drawn = You drew { $country }, so that is the country to place or discard.
plagueinc-refusal-deck-empty = The deck is empty. Take a face-up country.
plagueinc-refusal-continent-full = { $place } has no free slot, so { $country } can only be discarded.
plagueinc-refusal-restart-places = { $country } fits on the board, so a disease that starts again must place it.
plagueinc-refusal-trait-not-held = { $trait } is not in your hand.
plagueinc-refusal-not-evolved = You have not evolved { $trait }.
plagueinc-refusal-not-covering = { $trait } is not covering { $ability }.
plagueinc-refusal-cost = { $trait } would cost { $cost } DNA, and you have { $dna }.
plagueinc-refusal-slide-full = Your five slots are full. Devolve a trait first.
plagueinc-refusal-ability-absent = Your strain does not have { $ability }.
plagueinc-refusal-ability-covered = A trait is covering your { $ability }. Devolve it first.
plagueinc-refusal-must-mutate = You drew { $trait } and can afford it, so you must evolve it.
plagueinc-refusal-no-traits = There is no trait card left to draw.
plagueinc-refusal-same-trait = Switching { $trait } for itself would change nothing.
plagueinc-refusal-mid-roll = You cannot devolve between a roll and its result.
plagueinc-refusal-off-board = { $country } is not on the board.
plagueinc-refusal-country-full = { $country } has no empty city.
plagueinc-refusal-no-tokens = All 16 of your tokens are on the board.
plagueinc-refusal-alert = A { $card } keeps new tokens out of { $country } until the next turn of { $seat }.
plagueinc-refusal-hot = { $country } is hot, and you have no Heat Resistance.
plagueinc-refusal-cold = { $country } is cold, and you have no Cold Resistance.
plagueinc-refusal-unconnected = You are not connected to { $country }: you have no token in { $place }. { $way ->
    [both] Its airport or seaport needs Air or Water Transmission, and a token in a country with the same kind of port.
    [air] Its airport needs Air Transmission, and a token in another country with an airport.
    [sea] Its seaport needs Water Transmission, and a token in another country with a seaport.
   *[land] It has no airport or seaport.
}
plagueinc-refusal-must-place = You must place your tokens while you can, and have { $count } to go.
plagueinc-refusal-outbreak-late = Outbreak replaces the whole Infection phase, and you have already placed a token.
plagueinc-refusal-absent = You have no token in { $country }.
plagueinc-refusal-not-full = { $country } cannot be killed while it has { $count ->
    [one] an empty city
   *[other] { $count } empty cities
}.
plagueinc-refusal-no-control = You do not control { $country }: a rival has more tokens there.
plagueinc-refusal-rolled = You have already rolled for { $country } this turn.
plagueinc-refusal-relapse-first = You played Lethal Relapse, so roll for { $country } again first.
plagueinc-refusal-no-events = This game is played without event cards.
plagueinc-refusal-event-not-held = { $card } is not in your hand.
plagueinc-refusal-event-fresh = You drew { $card } this turn. In the retail edition it must wait for a later one.
plagueinc-refusal-timing = { $card } can only be played { $timing ->
    [start] at the start of your turn
    [end] at the end of your turn
    [kill] at the end of a turn in which you killed a country
    [roll] just before you roll
    [failure] just after your roll fails
   *[reaction] as a reaction. Give it a standing order with `/orders`
}.
plagueinc-refusal-no-effect = { $card } would have no effect now.
plagueinc-refusal-announce-first = Play { $card } by its name alone. You pick its targets afterwards.
plagueinc-refusal-no-event-in-play = No event is waiting for you to pick a target.
plagueinc-refusal-unfinished = First pick a target for { $card }.
plagueinc-refusal-target = { $card } cannot pick { $text } now. { $effect }
plagueinc-refusal-which-token = Say whose token in { $country }: `red`, `blue`, `green` or `gold`.
plagueinc-refusal-no-such-token = { $seat } has no token in { $country }.
plagueinc-refusal-retail-only = Only the retail edition lets you cash in an event.
plagueinc-refusal-cashed = You may cash in only one event a turn.
