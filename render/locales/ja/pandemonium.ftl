## The game

pandemonium-name = パンデモニウム
pandemonium-blurb = 修道士で黒死病を包囲し、誰よりも先に疫病を根絶しましょう。
pandemonium-primer =
    { "**" }疫病を包囲し、根絶して得点します。**
    カードは毎ラウンド6枚。手番ごとにアクションを1つ行います。
    📿 **修道士を置く**：修道士カード1枚でチップ1個、同じカード2枚なら3個。リストのカードにチップを置くと、その順位が下がります。
    🃏 **人物を獲得する**：自分のカード1枚と入れ替えます。
    🔥 **根絶する**：修道士でほかの疫病すべてから切り離した疫病が対象です。包囲網の修道士が最多であることと、疫病のチップの色ごとに人物1枚が必要です。
    ⚗️ **特殊な人物を使う**
    全員の手札がなくなると、上位2か国の疫病が拡大し、隣の修道士は死亡します。
    🏆 **得点**：国は+3、色つきチップは+5、死亡した修道士は−2。疫病が残り1つになるか、袋が空になると終了です。残った疫病は全員の減点になり、全員敗北もありえます。
pandemonium-credit = フランス語版ルールの有志訳をもとにした再構成です。デザイナーは確認できていません。地図と数値は独自のものです。海岸線：Natural Earth。
pandemonium-lobby-tip = ショートは1人あたり20〜30手番ほど、フルはその約1.5倍です。
pandemonium-option-length = ゲームの長さ
    .help = 疫病が発生する国の数と、袋のチップの数を決めます。
    .short = ショート：12か国
    .full = フル：全18か国
pandemonium-score = { $score }点

## Commands

pandemonium-verb-use = カードを使う
    .help = 修道士1枚かカード2枚を使い、修道士チップを得ます。
pandemonium-verb-place = 修道士を置く
    .help = チップを1個使い、G9などの空きマスに修道士を置きます。
pandemonium-verb-remove = 修道士を戻す
    .help = チップを1個使い、自分の修道士を地図から戻します。
pandemonium-verb-chip = 順位を下げる
    .help = 国、または順位で指定した人物にチップを置き、リストの順位を下げます。
pandemonium-verb-unchip = 順位を上げる
    .help = 国、または順位で指定した人物からチップを取り除きます。
pandemonium-verb-take = 人物を獲得する
    .help = 人物の順位、捨てるカード、使うカードの順に指定します。
pandemonium-verb-eradicate = 根絶する
    .help = 色ごとにカードを1枚捨てて、支配している疫病を根絶します。
pandemonium-verb-bishop = 司教
    .help = 支配している、色つきチップのない疫病を根絶します。
pandemonium-verb-inquisitor = 異端審問官
    .help = 相手の手札から人物を1枚ランダムに奪います。
pandemonium-verb-alchemist = 錬金術師
    .help = 疫病のチップ2個を、袋の2個と交換します。
pandemonium-verb-soldier = 兵士
    .help = 相手の修道士を自分の修道士に置き換えます。兵士1枚で2回できます。
pandemonium-verb-rest = カードを休ませる
    .help = カード1枚を効果なしで使い、1手番待ちます。
pandemonium-verb-end = 手番終了
    .help = 手番を終えます。
pandemonium-verb-done = このラウンドは終わり
    .help = 手番を終え、このラウンドの残りを休みます。

## Names

pandemonium-country-portugal = ポルトガル
pandemonium-country-castile = カスティリャ
pandemonium-country-aragon = アラゴン
pandemonium-country-france = フランス
pandemonium-country-england = イングランド
pandemonium-country-scotland = スコットランド
pandemonium-country-denmark = デンマーク
pandemonium-country-sweden = スウェーデン
pandemonium-country-empire = 帝国
pandemonium-country-rome = ローマ
pandemonium-country-sicily = シチリア
pandemonium-country-tunis = チュニス
pandemonium-country-poland = ポーランド
pandemonium-country-lithuania = リトアニア
pandemonium-country-hungary = ハンガリー
pandemonium-country-bulgaria = ブルガリア
pandemonium-country-byzantium = ビザンツ
pandemonium-country-ankara = アンカラ

pandemonium-region-isles = ブリテン諸島
pandemonium-region-north = 北欧
pandemonium-region-baltic = バルト
pandemonium-region-france = フランス
pandemonium-region-empire = 帝国
pandemonium-region-poland = ポーランド
pandemonium-region-hungary = ハンガリー
pandemonium-region-iberia = イベリア
pandemonium-region-italy = イタリア
pandemonium-region-balkans = バルカン
pandemonium-region-africa = アフリカ
pandemonium-region-anatolia = アナトリア

pandemonium-chips-black = 黒{ $count }個
pandemonium-chips-yellow = 黄{ $count }個
pandemonium-chips-blue = 青{ $count }個
pandemonium-chips-green = 緑{ $count }個

pandemonium-card-monk = 修道士
    .counted = 修道士{ $count }枚
    .power = 1枚で修道士チップ1個、2枚で3個を得る。
pandemonium-card-yellow = 黄色
    .counted = 黄色{ $count }枚
    .power = 根絶のとき、黄のチップすべてに対応する。
pandemonium-card-blue = 青色
    .counted = 青色{ $count }枚
    .power = 根絶のとき、青のチップすべてに対応する。
pandemonium-card-green = 緑色
    .counted = 緑色{ $count }枚
    .power = 根絶のとき、緑のチップすべてに対応する。
pandemonium-card-virgin = 聖母
    .counted = 聖母{ $count }枚
    .power = 好きな1色の代わりになる。
pandemonium-card-bishop = 司教
    .counted = 司教{ $count }枚
    .power = 支配している、色つきチップのない疫病を根絶する。
pandemonium-card-inquisitor = 異端審問官
    .counted = 異端審問官{ $count }枚
    .power = 相手の手札から人物1枚をランダムに奪う。
pandemonium-card-alchemist = 錬金術師
    .counted = 錬金術師{ $count }枚
    .power = 好きな疫病のチップ2個を、袋の2個と交換する。
pandemonium-card-soldier = 兵士
    .counted = 兵士{ $count }枚
    .power = 相手の修道士を2人まで自分のものに置き換える。

## The hand

pandemonium-hand-held = { $count ->
    [0] **手札**：次のラウンドまでありません
   *[other] **手札**：{ $cards }
}
pandemonium-hand-used = **使用済み**（次のラウンドに戻ります）：{ $cards }
pandemonium-hand-power = **{ $card }**：{ $power }

## The story

pandemonium-situation = 第{ $round }ラウンド：{ $seat }の手番です（手札{ $count }枚）。ラウンド終了時に{ $due }が拡大します。
pandemonium-event-used = { $combination ->
    [monk] { $seat }は修道士1枚を使い、チップ1個を得た。
    [different] { $seat }は異なる人物2枚を使い、チップ1個を得た。
   *[identical] { $seat }は同じカード2枚を使い、チップを3個まで得た。
}
pandemonium-event-placed = { $seat }は{ $spaces }に修道士を置いた。
pandemonium-event-removed = { $seat }は{ $spaces }の修道士を戻した。
pandemonium-event-country-chipped = { $seat }は{ $country }にチップを置き、{ $position }番目にした。次に拡大するのは{ $due }。
pandemonium-event-country-unchipped = { $seat }は{ $country }のチップを取り、{ $position }番目にした。次に拡大するのは{ $due }。
pandemonium-event-character-chipped = { $seat }は{ $card }のカードにチップを置き、コストは{ $position }枚になった。
pandemonium-event-character-unchipped = { $seat }は{ $card }のカードのチップを取り、コストは{ $position }枚になった。
pandemonium-event-took = { $used ->
    [0] 🃏 { $seat }は{ $discarded }を1枚捨て、**{ $card }**のカードを獲得した。
   *[other] 🃏 { $seat }は{ $discarded }を1枚捨て、さらに{ $used }枚を使って**{ $card }**のカードを獲得した。
}
pandemonium-event-listed = 人物リストに{ $card }のカードが加わった。
pandemonium-event-reshuffled = 捨て札の人物を混ぜて、新しい山札にした。
pandemonium-event-robbed = 👁️ { $seat }の異端審問官が{ $victim }から人物を1枚奪い、代わりに修道士を残した。
pandemonium-event-stolen = それが**{ $card }**のカードだったことは、2人だけが知っている。
pandemonium-event-inquisitor-failed = 👁️ { $seat }は異端審問官を送ったが、{ $victim }の手札に人物はいなかった。
pandemonium-event-transmuted = ⚗️ { $seat }は{ $country }に錬金術師を使い、{ $old }を{ $new }に変えた。
pandemonium-event-replaced = 🛡️ { $seat }は兵士を使い、{ $victim }から{ $space }を奪った。
pandemonium-event-eradicated = 🔥 { $seat }は{ $cards }で**{ $country }**の疫病を根絶し、**{ $points }点**を得た。
pandemonium-event-rested = { $seat }はカードを1枚休ませた。
pandemonium-event-done = { $seat }はこのラウンドの行動を終えた。
pandemonium-event-controlled = 🧱 { $country }は包囲され、{ $seats }が支配している。
pandemonium-event-breached = { $country }の包囲が解けた。
pandemonium-event-round-ended = 🔔 **第{ $round }ラウンドが終わり、疫病が動き出す。**
pandemonium-event-spread = 🐀 **{ $country }**の疫病が{ $count }マス拡大した：{ $chips }。
pandemonium-event-died = 🪦 { $seat }は{ $spaces }の修道士{ $count }人を失った。
pandemonium-event-merged = 🕸️ **{ $country }**が{ $absorbed }を飲み込み、1つの疫病になった。
pandemonium-event-no-second-spread = { $country }は1つ目の疫病の一部になったため、2回目の拡大はない。
pandemonium-event-declared = ☣️ **{ $country }**の{ $space }で疫病が発生した。
pandemonium-event-sent-home = { $space }の修道士は、無事に{ $seat }のもとへ逃げ帰った。
pandemonium-event-round-began = **第{ $round }ラウンド開始**。全員が使用済みカードを手札に戻し、{ $seat }から始める。

## The end

pandemonium-ending-one-epidemic = 疫病が残り1つになったため、ゲーム終了です。
pandemonium-ending-empty-bag = 疫病チップの袋が空になったため、ゲーム終了です。
pandemonium-final-penalty = { $countries }に疫病が残り、全員が{ $penalty }点を失います。
pandemonium-final-sum = { $seat }：国{ $countries } + チップ{ $chips } − 死亡した修道士{ $dead } − 残った疫病{ $penalty } = **{ $score }**
pandemonium-final-all-lose = 全員の得点が0点未満のため、疫病の勝利です。
pandemonium-final-tie-break = 同点のため、国カードの多いプレイヤーの勝ちです。

## Refusals

pandemonium-refusal-words = { $verb ->
    [use] `use monk monk`のように、修道士1枚かカード2枚を指定してください。
    [place] `place g9`のように、マスを1つ指定してください。
    [remove] `remove g9`のように、マスを1つ指定してください。
    [soldier] `soldier g9; soldier h9`のように、マスを1つずつ指定してください。
    [chip] `chip france`や`chip 2`のように、国か人物リストの順位を1つ指定してください。
    [unchip] `unchip france`や`unchip 2`のように、国か人物リストの順位を1つ指定してください。
    [take] `take 2 monk monk`のように、順位、捨てるカード、使うカードの順に指定してください。
    [eradicate] `eradicate france yellow blue`のように、国と捨てるカードを指定してください。
    [bishop] `bishop france`のように、国を1つ指定してください。
    [inquisitor] `inquisitor 1`のように、相手の番号を1つ指定してください。
    [alchemist] `alchemist france black yellow`のように、国とそのチップ2個を指定してください。
    [rest] `rest monk`のように、カードを1枚指定してください。
   *[other] `{ $verb }`の後には何も入力しないでください。
}
pandemonium-refusal-word-order = 順番が違います。修道士か黒のチップを先頭に、黄、青、緑、特殊カードの順に並べてください。
pandemonium-refusal-cards-first = 修道士チップがまだありません。先にカードを使ってください。`use monk`で1個、`use monk monk`で3個です。
pandemonium-refusal-no-chips-left = この手番の修道士チップはもうありません。
pandemonium-refusal-chip-first = 手番を終える前に、修道士チップを1個以上使ってください。
pandemonium-refusal-act-first = 手番にはアクションが必要です。待つときは`rest`でカードを1枚休ませるか、`done`でこのラウンドを終えてください。
pandemonium-refusal-one-action = この手番のアクションはもう済んでいます。
pandemonium-refusal-hand-empty = 手札はもうありません。`end`で手番を終えてください。
pandemonium-refusal-card = { $text }というカードはありません。カードは`monk`、`yellow`、`blue`、`green`、`virgin`、`bishop`、`inquisitor`、`alchemist`、`soldier`です。
pandemonium-refusal-not-in-hand = { $count ->
    [0] 手札に{ $card }のカードがありません。使用済みカードは次のラウンドに戻ります。
   *[other] 手札に{ $card }のカードは{ $count }枚しかありません。
}
pandemonium-refusal-lone-character = 人物1枚では修道士チップを得られません。もう1枚の人物と一緒に使ってください。
pandemonium-refusal-no-combination = その組み合わせでは修道士チップを得られません。修道士1枚、修道士2枚、人物2枚のいずれかを使ってください。
pandemonium-refusal-space = { $text }というマスはありません。G9のように、A〜Tの文字と1〜17の数字で指定してください。
pandemonium-refusal-sea = { $space }は海か盤の外です。
pandemonium-refusal-cemetery = { $space }は墓地で、死亡した修道士だけが入ります。
pandemonium-refusal-occupied = { $space }にはすでに{ $seat }の修道士がいます。
pandemonium-refusal-infected = { $space }は疫病の一部です。修道士は空きマスにしか置けません。
pandemonium-refusal-not-your-monk = { $space }にあなたの修道士はいません。戻せるのは自分の修道士だけです。
pandemonium-refusal-no-rival-monk = { $space }に相手の修道士はいません。
pandemonium-refusal-position = { $text }は人物リストの順位ではありません。1〜{ $most }で指定してください。
pandemonium-refusal-no-chip-on-card = そのカードには取り除けるチップがありません。
pandemonium-refusal-too-dear = { $position }番目の人物にはカードが{ $position }枚必要ですが、手札は{ $count }枚です。
pandemonium-refusal-price = { $used ->
    [0] 1番目の人物に必要なのは、捨てるカード1枚だけです。
   *[other] { $position }番目の人物にはカードが{ $position }枚必要です。1枚を捨て、{ $used }枚を使います。
}
pandemonium-refusal-country = { $text }という国はこのゲームにありません。
pandemonium-refusal-no-epidemic = { $country }に疫病はありません。
pandemonium-refusal-absorbed = { $absorbed }は{ $country }に合体したので、そちらの名前を使ってください。
pandemonium-refusal-not-isolated = { $country }は包囲されていません。修道士のいない道がほかの疫病に通じています。
pandemonium-refusal-not-in-control = あなたは{ $country }を支配していません。包囲網の修道士が最も多いのは{ $seats }です。
pandemonium-refusal-needs-bishop = { $country }には色つきチップがないため、司教でしか根絶できません。
pandemonium-refusal-colours = { $country }の根絶には、色ごとにちょうど1枚（{ $cards }）が必要です。聖母はどの1色の代わりにもなります。
pandemonium-refusal-bishop-colours = { $country }には色つきチップがあるため、司教では根絶できません。{ $cards }が必要です。
pandemonium-refusal-rival = { $text }は相手の番号ではありません。{ $rivals }を選んでください。
pandemonium-refusal-bag-too-low = 錬金術師を使うには、袋にチップが2個必要です。
pandemonium-refusal-too-few-chips = 錬金術師はチップが2個以上ある疫病に使えます。{ $country }には足りません。
pandemonium-refusal-chips-absent = { $country }にそのチップ（{ $old }）はありません。
