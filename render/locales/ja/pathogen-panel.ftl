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
