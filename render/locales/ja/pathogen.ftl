## The game

pathogen-name = パソジェン
pathogen-blurb = 疫病側と治療側がルートを読み合う、ダイスも隠し情報もない2人対戦。
pathogen-credit = パソジェンのゲームデザインは陳致寛と林傑奇、出版は深顔色工作室（Kolor Deep Studio）です。
pathogen-lobby-tip = ヒント：オプションの**セットアップ**を**クイック**にすると、互角の初期配置が自動で並び、6手番ぶん待たずに済みます。
pathogen-primer =
    { "**" }勝利条件**：自分の標記コマでマップの向かい合う両端をつなぐ（斜めは不可）か、4つのエリアすべてに拠点を建てます。

    キャラは2体です。片方は白マスだけ、もう片方は黒マスだけを歩き、違う色のマスは飛び越えます。

    { "**" }手番の流れ**
    1. **羅盤**のマスを選びます。相手のコマからそこまでの道のりが、今回のルートです。
    2. キャラ1体をルートどおりに**移動**させます。
    3. 起点と通ったマスに**標記**します。コスト1につき相手の標記コマを1枚外し、なければ自分のものを1枚置きます。

    6枚重ねると**拠点**になり、相手は通れません。拠点は各エリアに1つずつ建てられます。

    🔺 **疫病側**はコスト4を均等に使います。羅盤は全体を使えます。
    🔷 **治療側**はコスト5を、外すことから先に使います。羅盤は中央9マスだけです。真ん中に置くと羅盤を回せるうえ、疫病側も中央9マスに封鎖できます。

pathogen-side-plagues = 疫病側
pathogen-side-doctors = 治療側

pathogen-option-map = マップ
    .help = W（白）かB（黒）を6文字ずつ、上から6行を/でつなぎます。空欄ならランダムです。
pathogen-option-handicap = 疫病側の初期標記コマ
    .help = 0〜8枚で、通常は4枚です。多いほど疫病側が有利で、7枚以上なら初手で勝つこともあります。
pathogen-option-setup = セットアップ
    .help = クイックなら互角の初期配置が自動で並び、6手番ぶん待たずに済みます。
    .played = ルールブックどおりに置く
    .quick = クイック（自動で配置）

pathogen-verb-infect = 感染
    .help = セットアップ：疫病側の初期標記コマをマスに置きます（例：c2）。
pathogen-verb-place = 配置
    .help = セットアップ：キャラをマスに置きます（例：d3）。どのキャラかはマスの色で決まります。
pathogen-verb-panel = 羅盤
    .help = 羅盤の自分のコマを動かします（例：y2）。治療側はx3 90、180、270で羅盤を回せます。
pathogen-verb-move = 移動
    .help = 指定したマスのキャラを、u（上）d（下）l（左）r（右）のルートで動かします（例：`d1 drd`）。
pathogen-verb-spend = 標記
    .help = 標記コストを使います。1枚ごとにマスを指定します（例：d1 d1 f3 f3）。
pathogen-verb-end = 手番終了
    .help = 手番を終えます。6枚重ねた標記コマは拠点になります。

## Names and phrases

pathogen-character-plague = 術師
pathogen-character-demon = 悪魔
pathogen-character-doctor = 医師
pathogen-character-angel = 天使

pathogen-quadrant-nw = 左上
pathogen-quadrant-ne = 右上
pathogen-quadrant-sw = 左下
pathogen-quadrant-se = 右下

# What a spend does to one square
pathogen-effect =
    .place = { $square }に+{ $placed }
    .remove = { $square }から{ $removed }枚除去
    .clear = { $square }を一掃
    .replace = { $square }を一掃して+{ $placed }

# What is on a square after a spend
pathogen-result =
    .own = { $square }：自分{ $count }枚
    .enemy = { $square }：相手{ $count }枚
    .empty = { $square }：空き
    .settlement = { $square }：拠点
