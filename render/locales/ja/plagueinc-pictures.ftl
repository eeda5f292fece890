## Plague Inc.: the words in its pictures, and their alt text

plagueinc-picture =
    .title = プレイグ・インク
    .round = 第{ $round }ラウンド
    .setup = 最初の感染者
    .sudden-death = サドンデス
    .over = ゲーム終了
    .hand = あなたの手札
    .dna = DNA：{ $dna }
    .deck = 山札
    .plus = +{ $dna }
    .tally = { $tag }{ $count }
    .no-kills = 滅ぼした国なし
    .copies = { $trait }×{ $count }
    .no-traits = 特性カードがありません。国を捨てると5枚引けます。
    .budget = 明るい特性は、収入込みの{ $dna }DNAで買えます。
plagueinc-picture-sudden = { $edition ->
    [retail] 病原体が死滅するか、配置も判定もできない人が出ると終了。
   *[other] 自分のいる満員の国すべてで判定する。
        病原体が1つでも死滅すると終了。
}
plagueinc-key =
    .hot = 暑い
    .cold = 寒い
    .airport = 空港
    .seaport = 港
    .infectivity = 感染力
    .lethality = 致死力
    .dna = DNA
    .score = 得点
    .new = 新規コマ
plagueinc-bonus =
    .continents = 各大陸で最も多く滅ぼす
    .wipeout = 最大の国を滅ぼす
    .lucky-escape = 終了時の残りコマが最多
plagueinc-column =
    .dna = DNA
    .refund = 払い戻し
    .continents = 大陸キラー
    .wipeout = 究極の殲滅
    .lucky-escape = 幸運な生還
    .total = 合計

plagueinc-alt =
    .board = 世界地図。{ $situation }
    .disease = { $name }：{ $dna }DNA、感染力{ $infectivity }、致死力{ $lethality }、支配{ $controlled }か国、滅亡{ $kills }か国。
    .score = { $name }は{ $total }点。
    .offer = 表向きの国：{ $countries }。山札：{ $count }枚。
    .sudden-death = サドンデス。
    .lands = 感染した都市：{ $lands }。
    .land = { $country }{ $taken }/{ $cities }
    .held = { $country }{ $taken }/{ $cities }（{ $names }）
    .hand = あなたの手札：{ $cards }。
    .trait = { $trait }（{ $cost }DNA）
    .empty = 手札はありません。

plagueinc-guide =
    .country = 国。帯は支配者、六角形は都市
    .slot = 新しい国を置ける大陸の空き枠
    .map = 地図。支配者の印と、滅びた国のドクロ
    .offer = 山札と、選べる表向きの国3枚
    .dna = 使えるDNAと、現時点の得点
    .slide = 特性の5つの枠と、感染力、致死力
    .kills = 大陸別の滅亡数、コマ、手札

## The board as text

plagueinc-text =
    .round = 第{ $round }ラウンド。{ $situation }
    .disease = { $colour }は{ $seat }：{ $dna }DNA、得点{ $total }。感染力{ $infectivity }、致死力{ $lethality }、空き枠{ $free }。能力：{ $powers }。手持ちのコマ{ $supply }個、特性カード{ $traits }枚、イベント{ $events }枚。滅ぼした国：{ $kills }。
    .none = なし
    .continent = **{ $place }**、空き枠{ $free }。
    .land = { $country }：{ $cities }。
    .held = { $country }：{ $cities }。支配：{ $holders }。
    .tokens = { $colour }{ $count }
    .room = 空き{ $count }
    .full = 満員
    .alert = { $card }：{ $colour }の次の手番まで、{ $place }にコマを置けません。
    .strike = { $card }：{ $colour }の次の手番に、{ $place }が破壊されます。
    .card = { $country }（{ $features }）
    .offer = 表向きの国：{ $countries }。山札：{ $count }枚。
    .drawn = めくった国：{ $countries }。山札：{ $count }枚。
    .sudden-death = サドンデス。{ $rule }
