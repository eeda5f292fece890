## The game

pathogen-name = パソジェン
pathogen-blurb = 疫病側と治療側がルートを読み合う、ダイスも隠し情報もない2人対戦。
pathogen-credit = パソジェンのゲームデザインは陳致寛と林傑奇、出版は深顔色工作室（Kolor Deep Studio）です。
pathogen-lobby-tip = 疫病側は先手で、すばやく広がります。治療側は長期戦が得意です。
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

## Choices

pathogen-label-infect = { $square }に感染
    .detail = { $quadrant }エリア
pathogen-label-place = { $character }を{ $square }に置く
pathogen-label-start = { $spot }で開始
    .centre = { $spot }で開始：封鎖
pathogen-label-panel = { $spot }：{ $moves }
    .turned = { $spot }・{ $degrees }°回転：{ $moves }
    .leads = { $character }を{ $squares }へ
    .either = { $first }／{ $second }
pathogen-label-move = { $character }を{ $end }へ
    .via = { $character }を{ $end }へ（{ $via }経由）
pathogen-label-spend =
    .settle = { $effects }（拠点）
    .win = { $effects }（勝利）
pathogen-label-end =
    .none = 手番を終える
    .settle = 拠点を建てて手番を終える
    .win = 手番を終えて勝利する

pathogen-note =
    .straight = { $steps }と進む。
    .any-order = { $steps }を好きな順で進む。
    .tokens = { $steps }と進み、{ $squares }に標記する。
    .no-tokens = { $steps }と進む。標記できるマスはない。
    .can-settle = 拠点を建てられる。
    .can-win = 勝利できる。
    .lockdown = 封鎖が起きる。

pathogen-group =
    .nw = 左上…
    .ne = 右上…
    .sw = 左下…
    .se = 右下…
    .plague = 術師（白マス）…
    .demon = 悪魔（黒マス）…
    .doctor = 医師（白マス）…
    .angel = 天使（黒マス）…
    .some = { $effect }、残りは…
    .none = { $square }には使わず…

## Prompts

pathogen-prompt-infect = **あと{ $left }マスに感染させてください**。4つのエリアに均等になるよう、1マスずつ標記コマを置き、両端をつなぐラインの足がかりにします。最後の1枚を置くと手番が終わります。
pathogen-prompt-place =
    .plagues = **先に置くキャラを選んでください**。術師は白マスだけ、悪魔は黒マスだけを歩きます。
    .doctors = **先に置くキャラを選んでください**。医師は白マスだけ、天使は黒マスだけを歩きます。
    .plague = 空いている白マスに**術師を置いてください**。キャラは歩いたマスに標記コマを残します。置くと手番が終わります。
    .demon = 空いている黒マスに**悪魔を置いてください**。キャラは歩いたマスに標記コマを残します。置くと手番が終わります。
    .doctor = 空いている白マスに**医師を置いてください**。キャラは歩いたマスに標記コマを残します。置くと手番が終わります。
    .angel = 空いている黒マスに**天使を置いてください**。キャラは歩いたマスに標記コマを残します。置くと手番が終わります。
pathogen-prompt-start = マップの横にある**羅盤に自分のコマを置いてください**。疫病側の最初のルートは、そこから数えます。真ん中に置くと封鎖が起き、疫病側は短いルートしか選べません。置くと手番が終わります。
pathogen-prompt-panel = **羅盤のマスを選んでください**。相手のコマからそこまでの道のりが、キャラ1体のルートになります。行き先は各選択肢に書いてあります。移動後、起点と通ったマスに標記コスト{ $quota }を使います。
    .centre = 🔒 真ん中のx3に置くと羅盤を回せます。封鎖も起き、疫病側は短いルートしか選べなくなります。
    .lockdown = 🔒 封鎖中のため、羅盤の中央9マスしか選べません。
pathogen-prompt-move = { $order ->
    [straight] **キャラを動かしてください**。ルートは{ $steps }です。
   *[any-order] **キャラを動かしてください**。{ $steps }を好きな順で進みます。
}違う色のマスは飛び越えます。標記できるのは起点と通ったマスで、止まったマスにはできません。
    .settle = 🏰は拠点を建てられる移動です。
    .win = 🏆は勝利できる移動です。
pathogen-prompt-spend = { $squares }に**標記コストを{ $count }使ってください**。コスト1につき相手の標記コマを1枚外し、なければ自分のものを1枚置きます。6枚重ねると拠点になります（各エリアに1つまで）。
    .evenly = 疫病側は、できるだけ均等に使う必要があります。
    .remove = 治療側は、疫病標記を外せるだけ外す必要があります。
    .no-room = 置ける場所が足りないため、コスト{ $quota }は使い切れません。
    .in-steps = 使い方が多いので、1マスずつ決めていきます。
    .so-far = ここまで：{ $effects }。残りコストは{ $left }です。
pathogen-prompt-end = **盤面はこの手番の結果です**。手番を終えるか、取り消して別の手を試してください。
    .win = **この手で勝利です**。手番を終えると確定します。
    .settle = 手番を終えると、**{ $squares }の標記コマが拠点になります**。まだ取り消せます。

pathogen-situation = { $side ->
    [plagues] { $seat }（疫病側）の手番です。
   *[doctors] { $seat }（治療側）の手番です。
}
    .late = { $seat }の手番です。あと{ $left }手番で引き分けになります。
    .infect = { $seat }が疫病側の初期標記コマを置く番です。
    .place = { $seat }がキャラを置く番です。
    .start = { $seat }が治療側のコマを羅盤に置く番です。
    .over = ゲームは終了しました。

## What happened

pathogen-event-infect = { $seat }が{ $square }に感染を広げた。
pathogen-event-place = { $seat }が{ $character }を{ $square }に置いた。
pathogen-event-start = { $seat }は羅盤の{ $spot }から始める。
pathogen-event-panel = { $seat }が羅盤の{ $spot }を選んだ。
pathogen-event-rotate = 羅盤が時計回りに{ $degrees }°回り、疫病側のコマは{ $spot }に移った。
pathogen-event-lockdown = 🔒 封鎖：疫病側は羅盤の中央9マスしか選べない。
pathogen-event-move = { $character }が{ $start }から{ $route }と進み、{ $end }に着いた。
pathogen-event-spend = 標記：{ $effects }。
pathogen-event-no-spend = ルート上に標記できるマスはなかった。
pathogen-event-settle = { $seat }が{ $quadrant }エリアの{ $square }に🏰拠点を建てた。これで4つ中{ $count }つ。
pathogen-event-skip = { $seat }は動けるキャラがなく、パスになった。

pathogen-ending-line = { $side ->
    [plagues] 疫病側が{ $squares }でマップの両端をつないだ。
   *[doctors] 治療側が{ $squares }でマップの両端をつないだ。
}
pathogen-ending-settlements = { $side ->
    [plagues] 疫病側がすべてのエリアに拠点を建てた：{ $squares }。
   *[doctors] 治療側がすべてのエリアに拠点を建てた：{ $squares }。
}
pathogen-ending-stalemate = どちらも動けないため、引き分けとなった。
pathogen-ending-turn-limit = { $turns }手番で決着がつかず、引き分けとなった。
