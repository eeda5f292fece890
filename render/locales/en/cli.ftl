## The command line

cli = Plague board games on Discord, a turn at a time.
    .version = Print the version.
cli-selfplay = Let computers play whole games, and report how they went.
    .game = One of: { $games }. A box names its own.
    .players = How many seats. The fewest that the game allows by default.
    .seed = Any text. The same seed plays the same games.
    .games = How many games to play.
    .levels = One level for all seats, or one for each, joined by commas: random, easy, normal or hard.
    .rotate = Move the levels round one seat after each game.
    .options = The game's options, such as "short, plague_at_100".
    .out = A folder for each game's record, story and pictures.
    .box = A box's file, from /box export, to play with.
cli-replay = Check a game's record, and print its result.
    .file = A record, from selfplay --out or /table export.

cli-which-game = Name a game: { $games }.
cli-no-such-game = There is no game { $text }. The games are { $games }.
cli-no-such-level = There is no level { $text }. A level is { $levels }.
cli-level-count = You gave { $levels } levels for { $players } players. Give one for all, or one for each.
cli-cannot-read = I cannot read { $path }: { $cause }.
cli-cannot-write = I cannot write to { $path }: { $cause }.
cli-record-too-large = That file is over { $most } MiB, which is larger than any record.
cli-other-rules = This record was made under version { $theirs } of the rules, and these are version { $ours }, so it may not replay.
cli-bad-action = Action { $number } (seat { $seat }, { $text }) is not legal. { $cause }
cli-replayed = { $game }: all { $count } actions are legal.
cli-unfinished = The record stops in turn { $turn }, before the end of the game.
cli-seed = Seed: { $seed }
cli-seat = seat { $seat } ({ $label })
cli-result = { $count ->
    [0] No winner
    [one] Winner: { $winners }
   *[other] Winners: { $winners }
}. Ending: { $reason }. Scores by seat: { $scores }. Ranks by seat: { $ranks }.
cli-column =
    .who = Who
    .wins = Wins (95% interval)
    .first = Ranked first
    .thinking = CPU a turn (p95)
cli-summary =
    Games: { $games }, with a winner in { $won }
    Turns: median { $median }, from { $fewest } to { $most }
    Endings: { $endings }
    Hand-offs per turn: { $pace }
refusal-record-seed = A seed must be readable text of at most { $most } characters.
refusal-record-long = The record's { $text } is too long: the limit is { $most }.
refusal-record-long-action = Action { $number } is over { $most } characters, which is longer than any action.
