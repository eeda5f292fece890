## Playing on from a finished game or a record

command-new-record = A game's record, to play on from any of its turns against computers
button-play-on = Play on
play-on-point = { $turn ->
    [0] the setup
   *[other] turn { $turn }
}
play-on-heading = ### Play on from { play-on-point }
play-on-terms = { $place ->
    [here] Unrated, in this channel.
   *[private] Unrated, as your private game.
}{ $dealt ->
    [none] {""}
    [others] {" "}You keep your hand, and the rest is dealt anew.
   *[all] {" "}Every hand and all chance are dealt anew.
}
play-on-turn = { $turn ->
    [0] The setup
   *[other] Turn { $turn }
}
play-on-jump = Go to another turn…
play-on-seat = You play as { $name }
play-on-level = **Start** against computers:
    .easy = Easy
    .normal = Normal
    .hard = Hard
post-plays-on = **{ $game }** goes on from { play-on-point } of an earlier game. The turn order is { $seats }.
log-plays-on = The game goes on from { play-on-point } of an earlier one.
history-played-on = from { play-on-point }
box-carried-over = carried over
refused-play-on-nowhere = There is no turn here from which to play on against a computer.
refused-record-alone = A record has its own game, players and options, so give `record:` by itself.
refused-record-large = That file is over { $most } MiB, which is larger than any record.
refused-record-bad = { $cause } **Record** in `/history` gives the file that I read.
refused-record-game = That record is of { $text }, which is not a game on this bot.
refused-record-illegal = Action { $number } of the record, { $text }, is not legal. { $cause }
refused-record-box = The record's box cannot be used. { $cause }
refused-record-box-large = The record's box is too large: the limit is { $most } KB.
refusal-record-slow = That record is too long to replay in { $most } seconds.
refused-record-running = That record is of a game that is still being played. You can play on from it once it is over.
refused-record-gone = I no longer have that record. Attach it again with `/new record:`.
refusal-record-redeal = The record deals anew at a point that its game does not have, or for a seat that it does not have.
refusal-record-redeals = That turn comes after { $most } rounds of playing on, which is the limit. Pick it in an earlier game.
refusal-record-no-room = The record is too long by that turn to hold another game. Pick an earlier turn.
