## Words in the header of every picture

kit-turn = 手番
kit-over = ゲーム終了
kit-won = { $count ->
    [0] 勝者なし
   *[other] 勝者
}
