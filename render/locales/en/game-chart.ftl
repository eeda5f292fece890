## The chart of a finished game

button-chart = Chart
game-chart-heading = 📈 **How the game went**
game-chart-turns = Turn
game-chart-turn = Turn { $turn }
game-chart-swings = **The biggest swings**
game-chart-swing = Turn { $turn }: { $seat } { $change } ({ $cause }).
game-chart-departure = Turn { $turn }: { $departure }
game-chart-value = { $seat } { $value }
game-chart-tally = { $turn ->
    [0] At the start: { $values }.
   *[other] After turn { $turn }: { $values }.
}
game-chart-alt = { $measure }: a chart with a line for each player, over { $count ->
    [one] 1 turn
   *[other] { $count } turns
}.
refused-no-chart = There is no chart of this game, since it has no turns to compare.
