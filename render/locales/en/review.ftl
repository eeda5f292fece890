## The review of a finished game

button-review = Review
review-heading = ### Review
review-no-marks = The search found no turn that missed a forced win or allowed a forced loss. A mistake may lie further ahead than it looks.
review-no-turns = The game ended before a whole turn was played, so there is nothing to review.
refused-no-review = This game has no review: only one without dice or secrets lets a search prove a turn wrong.

review-fault =
    .missed = a win missed
    .allowed = a loss allowed
review-mark-heading = ### Turn { $turn }: { $fault }
review-entry = Turn { $turn }: { $fault }

review-missed = { $count ->
    [one] { $seat } could have won in this turn.
   *[other] { $seat } could have won within { $count } of their own turns, against any defence.
}
review-also-allowed = { $count ->
    [one] Instead, they left their rival a winning turn.
   *[other] Instead, they let their rival force a win within { $count } turns.
}
review-allowed = { $count ->
    [one] { $seat } left their rival a winning turn.
   *[other] { $seat } left their rival a win within { $count } turns, against any defence.
}
review-holds = { $count ->
    [one] The better turn leaves none.
   *[other] The better turn leaves none within { $count }.
}
review-played = **Played:** { $turn }
    .shown = **Played (below):** { $turn }
review-better = **Better:** { $turn }
    .shown = **Better (below):** { $turn }

review-searched = Proved by search. Turns of each side looked ahead: { $reaches }.
review-reach = { $turns ->
    [one] { $count } at turn { $first }
   *[other] { $count } at turns { $first }–{ $last }
}

button-review-played = See played
button-review-better = See better
button-review-next = Next
button-review-retry = Try it
list-review = Marked turn { $place } of { $count }…
