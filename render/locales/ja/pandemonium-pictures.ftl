## Words in the pictures

pandemonium-picture-round = { $last ->
    [yes] 最終ラウンド
   *[no] 第{ $round }ラウンド
}
pandemonium-picture-bag = 袋 { $count }
pandemonium-picture-to-come = 国の山札
pandemonium-picture-penalty = 全員減点
pandemonium-picture-gaps = 隙間{ $count }
pandemonium-picture-hand = あなたのカード
pandemonium-picture-held = 手札{ $count }枚
pandemonium-picture-in-bag = 袋の中身
pandemonium-picture-spread = 拡大先
pandemonium-picture-countries = 疫病（上位2つが拡大）
pandemonium-picture-characters = 獲得できる人物と、必要なカードの枚数
pandemonium-picture-chips = チップ{ $count }個
pandemonium-picture-wall = { $closed ->
    [yes] 包囲網
   *[no] 完成時
}
pandemonium-title =
    .take = 人物を獲得する
    .lists = 2つのリスト
    .alchemist = 錬金術師
    .inquisitor = 異端審問官

## Alt text

pandemonium-alt-board = { $over ->
    [yes] ゲーム終了時の盤面。
   *[no] 第{ $round }ラウンドの盤面。袋のチップは{ $bag }個。得点は全員の減点{ $penalty }を引く前のもの。
}
pandemonium-alt-score = { $seat }は{ $score }点。
pandemonium-alt-characters = 人物（安い順）：{ $cards }。
pandemonium-alt-hand = あなたのカード。手札：{ $held }。使用済み：{ $used }。
pandemonium-alt-nothing = なし
pandemonium-alt-map = { $count ->
    [0] 地図。
   *[other] 地図。印のあるマス：{ $spaces }。
}

## The board as text

pandemonium-text-table = { $over ->
    [yes] ゲームは終了しました。得点は、全員の減点{ $penalty }を引いた後のものです。
   *[no] 第{ $round }ラウンド、{ $seat }の手番です。スタートプレイヤーは{ $first }です。得点は、全員の減点{ $penalty }を引く前のものです。
}
pandemonium-text-player = { $seat }：{ $score }点、手札{ $held }枚、獲得した国{ $countries }枚、死亡した修道士{ $dead }人。
pandemonium-text-epidemic = { $position }番目の疫病、**{ $country }**は{ $value }点で、{ $cure }が必要です。範囲は{ $spaces }です。
    .chips = チップは{ $chips }です。
    .delay = カードに修道士チップが{ $count }個あります。
    .due = 次に{ $spaces }へ拡大します。
    .wall = 包囲網は{ $spaces }です。
    .gaps = { $spaces }を埋めると包囲できます。
pandemonium-text-monks = { $seat }の修道士：{ $spaces }。
pandemonium-text-space = { $doomed ->
    [yes] { $space }は次の拡大先で、{ $spaces }に隣接します。
   *[no] { $space }は{ $spaces }に隣接します。
}
pandemonium-text-character = { $count ->
    [0] { $card }
   *[other] { $card }（チップ{ $count }個）
}
pandemonium-text-bag = 袋のチップは{ $count }個で、内訳は{ $chips }です。
pandemonium-text-deck = { $count ->
    [0] 新しい疫病はもう発生しません。
   *[other] 疫病はあと{ $count }回発生します。候補は{ $foci }です。
}
pandemonium-text-focus = { $country }（{ $space }）

## The labelled picture

pandemonium-guide =
    .map = 疫病を包囲する。しま模様のマスの修道士は死亡する
    .bag = この袋のチップがなくなるとゲーム終了
    .penalty = 残った疫病による全員の減点
    .due = ラウンドの終了時に、赤い2つの疫病が拡大
    .waiting = 各疫病の色、隙間の数か支配者、点数
    .characters = 獲得できる人物と、必要なカードの枚数
    .players = 各自の手札の枚数、死亡者の数、得点
