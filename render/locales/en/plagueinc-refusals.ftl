## Plague Inc.: why an action is refused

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
    [redraw] First swap traits with `redraw`, or keep them with `next`.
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
plagueinc-refusal-no-redraw = Traits can be swapped only before the first turn, with the Redraw option on.
plagueinc-refusal-redraw = Name the traits to swap, or give their numbers from 1 to 5{ $virus ->
    [yes] , and then your strain: `redraw 1 3 virus`.
   *[no] : `redraw 1 3`.
}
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
plagueinc-refusal-hot = { $country } is hot, and no trait of yours resists heat.
plagueinc-refusal-cold = { $country } is cold, and no trait of yours resists cold.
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
