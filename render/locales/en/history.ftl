## Finished games

command-history = Your finished games: log, replay, record, and playing on
history-none = You have finished no game yet. `/new` starts one, and `/games` lists those under way.
history-heading = ### Your finished games
history-line = { $mark } **{ $name }**: { $outcome }
history-detail = -# { $at } · { $players }
history-outcome =
    .won = won
    .lost = lost
    .drawn = drawn
    .left = you left
    .ended = no result
button-newer = Newer
button-older = Older
button-history = My finished games
button-replay = Replay
button-look-back = Look back
refused-not-finished = That is only for a game that has been played and is over.
refused-still-working = I am still working on your last request. Try again when it has its answer.
refused-all-working = I am busy with other people's replays and records. Try again in a minute.
