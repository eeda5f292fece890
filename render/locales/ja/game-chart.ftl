## The chart of a finished game

button-chart = グラフ
game-chart-heading = 📈 **ゲームの流れ**
game-chart-turns = 手番
game-chart-turn = 第{ $turn }手番
game-chart-swings = **大きく動いた手番**
game-chart-swing = 第{ $turn }手番：{ $seat } { $change }（{ $cause }）。
game-chart-departure = 第{ $turn }手番：{ $departure }
game-chart-value = { $seat } { $value }
game-chart-tally = { $turn ->
    [0] 開始時：{ $values }。
   *[other] 第{ $turn }手番の後：{ $values }。
}
game-chart-alt = { $measure }：全{ $count }手番の推移を、プレイヤーごとの線で示したグラフです。
refused-no-chart = 比べられる手番がないため、このゲームのグラフはありません。
