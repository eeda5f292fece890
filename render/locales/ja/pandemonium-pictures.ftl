## Words in the pictures

pandemonium-picture-round = 第{ $round }ラウンド
pandemonium-picture-over = ゲーム終了
pandemonium-picture-key =
    .spread = 次の拡大先
    .focus = 発生の候補地
    .crossing = 航路
pandemonium-picture-bag = 袋：{ $count }
pandemonium-picture-to-come = 国の山札
pandemonium-picture-penalty = 全員の減点
pandemonium-picture-due = 次に拡大
pandemonium-picture-waiting = 潜伏中
pandemonium-picture-survivors = 根絶できなかった疫病
pandemonium-picture-value = { $value }点
pandemonium-picture-gaps = 隙間{ $count }
pandemonium-picture-hand = あなたのカード
pandemonium-picture-piles = 手札{ $held }枚・使用済み{ $used }枚
pandemonium-picture-held = 手札
pandemonium-picture-used = 使用済み

## Alt text

pandemonium-alt-board = { $over ->
    [yes] ゲーム終了時のヨーロッパの地図。最終得点：{ $scores }。
   *[no] 第{ $round }ラウンドのヨーロッパの地図。得点：{ $scores }（全員の減点{ $penalty }を引く前）。袋のチップ：{ $bag }個。
}
pandemonium-alt-score = { $seat }が{ $score }点
pandemonium-alt-characters = 人物（安い順）：{ $cards }。
pandemonium-alt-hand = あなたのカード。手札：{ $held }。使用済み：{ $used }。
pandemonium-alt-nothing = なし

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
    .key = しま模様のマスの修道士はラウンドの終了時に死亡
    .cemetery = 墓地。死亡した修道士は1人につき2点の減点に
    .bag = 袋に残ったチップと、疫病による全員の減点
    .due = ラウンドの終了時に、この2つの疫病が拡大
    .waiting = 各疫病の色と点数、隙間の数か支配者
    .characters = 獲得できる人物と、必要なカードの枚数
    .players = 各自の手札の枚数、死亡者の数、得点
