ratcatcher-name = Ratcatcher
ratcatcher-blurb = Catch 30 rats, and know when to stop.
ratcatcher-credit = After Pig, a folk dice game.
ratcatcher-primer = Roll as often as you dare: each pip catches a rat, but a 1 frees this turn's catch and ends your turn. Stop to keep them. The first to keep 30 wins.
ratcatcher-verb-roll = Roll
    .help = Roll the die, to catch more rats.
ratcatcher-verb-keep = Keep them
    .help = Keep this turn's catch, and end your turn.
ratcatcher-prompt = { $count ->
    [0] Roll to catch rats. A 1 ends your turn.
   *[other] Keep your { $count } rats, or roll again? A 1 frees them all.
}
ratcatcher-situation = { $seat } is hunting.
ratcatcher-catch = { $count } caught this turn
ratcatcher-standing = { $seat }: { $score } kept
ratcatcher-event-caught = { $seat } catches { $count } rats.
ratcatcher-event-escaped = { $seat } rolls a 1, and the rats escape.
ratcatcher-event-kept = { $seat } keeps { $count } rats.
ratcatcher-ending-goal = A ratcatcher has kept 30 rats.
ratcatcher-score = { $score } rats
