## Plague Inc.: the story

plagueinc-times = { $country } ×{ $count }
plagueinc-event-strain = { $seat } is a { $strain }.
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
plagueinc-event-own-traits = 🃏 You drew { $traits }.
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
plagueinc-event-own-event = 🃏 You drew **{ $card }**. { $effect }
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
    [evolution] { $seat } is to go on with their turn.
    [mutation] { $seat } is to find a slot for a mutation.
    [infection] { $seat } is to infect.
    [death] { $seat } is to roll for a kill.
   *[end] { $seat } is to finish their turn.
}
    .setup = Waiting for { $seats } to choose { $asked ->
        [strain] a strain
        [redraw] which traits to swap
       *[both] a strain and which traits to swap
    }, in secret.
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

## The chart of a finished game

plagueinc-measure = Score
    .note = What each disease would have scored if the game had ended there, with refunds and bonuses.
plagueinc-swing = { $part ->
    [killed] Wiped out { $countries }
    [shared] Shared in the fall of { $countries }
    [outdone] Lost a bonus when { $countries } fell
    [most-tokens] Gained the bonus for most tokens
    [fewer-tokens] Lost the bonus for most tokens
    [income] Collected { $dna } DNA
    [event] Gained { $dna } DNA from an event
    [restart] Paid { $dna } DNA to start again
   *[traits] Changed their traits or cards
}
plagueinc-swing-countries = { $count } countries
