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
    .by-route = { $character } { $route } { $end }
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
    .share = { $square }に{ $units }…

pathogen-list =
    .plague = 術師を置く（白マス）…
    .demon = 悪魔を置く（黒マス）…
    .doctor = 医師を置く（白マス）…
    .angel = 天使を置く（黒マス）…
    .panel = 羅盤のマスを選ぶ…
    .move = ルートを選ぶ…
    .spend = コストの使い方を選ぶ…
    .win = 勝てる使い方を選ぶ…

## Prompts

pathogen-prompt-infect = **あと{ $left }マスに感染させてください**。各エリアに均等に置きます。標記コマで両端をつなぐと勝ちです。
pathogen-prompt-place =
    .plagues = **キャラを1体置いてください**。術師は白マス、悪魔は黒マスを歩き、標記コマを残します。
    .doctors = **キャラを1体置いてください**。医師は白マス、天使は黒マスを歩き、標記コマを残します。
    .plague = 空いている白マスに**術師を置いてください**。歩いたマスに標記コマを残します。
    .demon = 空いている黒マスに**悪魔を置いてください**。歩いたマスに標記コマを残します。
    .doctor = 空いている白マスに**医師を置いてください**。歩いたマスに標記コマを残します。
    .angel = 空いている黒マスに**天使を置いてください**。歩いたマスに標記コマを残します。
pathogen-prompt-start = **羅盤にコマを置いてください**。疫病側のルートはそこから数えます。x3なら短く抑えられます。
pathogen-prompt-panel = **羅盤のマスを選んでください**。キャラの行き先が決まり、通った道に標記できます。
    .lockdown = **羅盤のマスを選んでください**。キャラの行き先が決まります。🚧 封鎖中は中央9マスだけです。
pathogen-prompt-move = { $order ->
    [straight] **キャラを{ $steps }と動かしてください**。
   *[any-order] **キャラを動かしてください**。{ $steps }を好きな順で。
}止まったマス以外の道筋に標記できます。
pathogen-prompt-spend = { $squares }に**コストを{ $count }使ってください**。
    .evenly = 均等に使い、相手のコマを外すか自分のコマを置きます。
    .remove = まず疫病標記を外し、残りで自分のコマを置きます。
    .freely = 配分は自由です。6枚重ねると拠点になります。
    .so-far = ここまで：{ $shares }。
pathogen-prompt-end = **これがこの手番の結果です**。手番を終えるか、取り消して別の手を試してください。
    .win = **この手で勝利です**。手番を終えると確定します。
    .settle = 手番を終えると、**{ $squares }の標記コマが拠点になります**。

pathogen-situation = { $side ->
    [plagues] { $seat }（疫病側）の手番です。
   *[doctors] { $seat }（治療側）の手番です。
}
    .late = { $seat }の手番です。あと{ $left }手番で引き分けになります。
    .infect = { $seat }が疫病側の初期標記コマを置く番です。
    .place = { $seat }がキャラを置く番です。
    .start = { $seat }が治療側のコマを羅盤に置く番です。
    .over = ゲームは終了しました。
