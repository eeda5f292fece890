## Words that every game shares

seat-label = { $seat ->
    [0] Red
    [1] Blue
    [2] Green
    [3] Gold
    [4] Purple
   *[5] White
}
others = { $count } others
list-comma = { ", " }
order-line = **{ $card }**: { $condition }

## Refusals

refusal-verb = { $text } is not an action in this game. An action starts with { $verbs }.
refusal-ambiguous = { $text } does not say enough. Did you mean { $could }?
refusal-not-now = { $text } is not one of your choices right now.
refusal-not-awaited = The game is not waiting for that player.
refusal-game-over = The game is over.
refusal-players = This game takes { $fewest } to { $most } players, not { $got }.
refusal-players-exactly = This game takes { $fewest } players, not { $got }.
refusal-rules-version = This game's rules are at version { $latest } here, so version { $got } cannot be played.
refusal-option-unknown = This game has no option { $text }.
refusal-option-value = { $text } is not a possible value of the option `{ $option }`.
refusal-record-json = This is not valid JSON: the fault is at line { $line }, column { $column }.
refusal-record-shape = This is not a record: a record is one JSON object, saved as Unicode text.
refusal-record-action = Action { $number } is not a seat number followed by a text, like [0, "roll"].
refusal-record-field = { $fault ->
    [missing] The record has no { $text }.
    [extra_forbidden] The record has a field { $text }, which records do not have.
    [literal_error] The record's { $text } is not one that this version of Pesthouse reads.
   *[other] The record's { $text } has the wrong kind of value.
}

guide-alt = A game in mid-play, with these parts numbered: { $labels }

