## Plague Inc.: the words in its pictures, and their alt text

plagueinc-picture =
    .title = プレイグ・インク
    .round = 第{ $round }ラウンド
    .setup = 最初の感染者
    .sudden-death = サドンデス
    .hand = あなたの手札
    .dna = { $dna } DNA
    .deck = 山札{ $count }枚
    .slots = { $tag }{ $taken }/{ $slots }
    .tally = { $tag }{ $count }
    .copies = { $trait }×{ $count }
    .numbered = { $number }. { $trait }
    .more = ほか{ $count }種
    .no-traits = 特性カードなし。国を捨てると5枚引けます。
    .budget = 明るい特性は、収入込みの{ $dna }DNAで買えます。
    .to-place = あと{ $count }個
    .odds = 滅亡{ $percent }%
    .marked = { $count }枚を交換
    .home = あなたの開始国
    .strain = { $strain }：無地の枠{ $plain }つと
    .either = どちらにもある能力
    .played = 今使われた
    .covers = { $ability }を覆う
    .borrowed = この手番のみ
    .free = 空き枠
    .held = 手持ちのコマ{ $supply }・特性{ $traits }枚・イベント{ $events }枚
plagueinc-step =
    .strain = 種類を選ぶ
    .redraw = 引き直し
    .country = 国を取る
    .evolve = 特性を進化
    .borrow = 特性を借りる
    .slide = あなたのスライド
    .infect = 感染
    .stuck = 感染できる都市なし
    .outbreak-from = どこから動かす？
    .outbreak-to = どこへ動かす？
    .roll = 滅亡判定
    .target = 対象を選ぶ
    .events = あなたの手番
    .react = リアクション
plagueinc-prospect =
    .open = 感染できる
    .full = 空き枠なし
    .hot = 暑くて不可
    .cold = 寒くて不可
    .alert = 警報中
    .unconnected = 届かない
plagueinc-brief =
    .infectivity = 感染+{ $count }
    .lethality = 致死+{ $count }
    .heat = 耐暑
    .cold = 耐寒
    .airborne = 空港
    .waterborne = 港
plagueinc-picture-sudden = { $edition ->
    [retail] 病原体が死滅するか、配置も判定もできない人が出ると終了。
   *[other] 自分のいる満員の国すべてで判定する。
        病原体が1つでも死滅すると終了。
}
plagueinc-key =
    .infectivity = 感染力
    .lethality = 致死力
    .dna = DNA
    .score = 得点
plagueinc-column =
    .dna = DNA
    .refund = 特性
    .continents = 大陸
    .wipeout = 最大
    .lucky-escape = 生還
    .total = 合計

plagueinc-alt =
    .board = 世界地図。{ $situation }
    .disease = { $name }：{ $dna }DNA、得点{ $total }、感染力{ $infectivity }、致死力{ $lethality }。
    .score = { $name }は{ $total }点。
    .step = { $step }。{ $shown }
    .lands = 感染した都市：{ $lands }。
    .land = { $country }{ $taken }/{ $cities }
    .held = { $country }{ $taken }/{ $cities }（{ $names }）
    .hand = あなたの手札：{ $cards }。
    .trait = { $trait }（{ $cost }DNA）
    .empty = 手札はありません。

plagueinc-guide =
    .map = 地図。支配者の印と、滅びた国のドクロ
    .offer = 山札と、選べる表向きの国3枚
    .slot = 大陸ごとの国の数と、置ける上限
    .country = 国。帯は支配者、下は都市、気候、港
    .dna = 使えるDNAと、現時点の得点
    .slide = 特性の5つの枠と、感染力、致死力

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
