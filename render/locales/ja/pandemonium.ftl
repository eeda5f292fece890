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
    .short = ショート：一部の国を除く
    .full = フル：すべての国
pandemonium-option-lenient = ゆるいルール
    .help = 独自ルール：チップを自由に分けられ、パスができ、ペアに使った聖母が残ります。袋も専用です。
pandemonium-score = { $score }点

## Commands

pandemonium-verb-use = カードを使う
    .help = 修道士1枚かカード2枚を使い、修道士チップを得ます。
pandemonium-verb-place = 修道士を置く
    .help = チップを1個使い、G9などの空きマスに修道士を置きます。
pandemonium-verb-remove = 修道士を戻す
    .help = チップを1個使い、自分の修道士を地図から戻します。
pandemonium-verb-chip = 順位を下げる
    .help = 国か人物にチップを置き、リストの順位を下げます。
pandemonium-verb-unchip = 順位を上げる
    .help = 国か人物からチップを取り除きます。
pandemonium-verb-take = 人物を獲得する
    .help = 人物の名前か順位、捨てるカード、使うカードの順に指定します。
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
    .help = カード1枚を効果なしで使います。ゆるいルールか、ほかに何もできないときだけです。
pandemonium-verb-end = 手番終了
    .help = 手番を終えます。
pandemonium-verb-done = このラウンドは終わり
    .help = ゆるいルールで、手番を終えてこのラウンドの残りを休みます。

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
    .name = 黒
pandemonium-chips-yellow = 黄{ $count }個
    .name = 黄
pandemonium-chips-blue = 青{ $count }個
    .name = 青
pandemonium-chips-green = 緑{ $count }個
    .name = 緑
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
    .spent = 好きな1色の代わりになり、捨て札になる。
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
