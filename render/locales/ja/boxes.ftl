## A server's own components

command-box = 手持ちの製品のカードや数値で遊ぶ
    .game = ゲーム。
command-box-export = ゲームの内容物を編集できるファイルで受け取る
    .name = このサーバーのボックス。省略すると既定のもの。
command-box-add = 編集したファイルをボックスとして追加、または置き換える
    .name = プレイヤーに表示される名前。
    .file = /box exportで受け取り、編集したファイル。
    .game = ファイルに書かれていない場合のみ。
command-box-list = このサーバーのボックスを見て、既定のものを選ぶ
command-box-remove = ボックスを削除する。使用中のゲームはそのまま続きます
    .name = ボックス。

box-option = ボックス
box-standard = 標準
box-file = #で始まる行は説明です。プレーンテキストで保存し、/box addに渡してください。
box-exported = このファイルをテキストエディターで開いてください。各数値の説明が書いてあります。編集したら`/box add`に渡します。
box-added = 📦 { $game }のボックス **{ $name }** を追加しました。試しに{ $tried }回、最後までプレイできました。ロビーの**オプション**で選べます。
box-replaced = 同じ名前のボックスを置き換えました。元のファイルを添付します。元のボックスで始めたゲームは変わりません。
box-fault = { $key }：{ $cause }
box-not-added = 何も変更していません。ファイルを直して、もう一度追加してください。
box-removed = **{ $name }** を削除しました。これで始めたゲームは変わりません。戻したいときのためにファイルを添付します。
box-shelf = ### このサーバーのボックス
box-shelf-empty = このサーバーは標準のボックスで遊びます。独自のものを作るには`/box export`から始めます。
box-shelf-line = **{ $game }**：{ $names }
box-shelf-default = 新しいロビーは「{ $name }」を使います。ほかのボックスのゲームはレート対象外です。
box-list-default = { $game }の既定…
box-list-pick = ボックス：{ $name }
box-button-default = 既定にする
box-unrated = -# サーバーの既定のボックスではないため、レート対象外です。
box-same = 標準のボックスと同じです。
box-change = { $entry }：{ $old } → { $new }
    .added = { $entry }を追加
    .removed = { $entry }を除外
    .redone = { $entry }を変更
    .none = なし
box-more-changes = ほか{ $count }件の変更は**ルール**で見られます。

refused-box-admins-only = ボックスを変更できるのは「サーバー管理」権限のあるメンバーだけです。
refused-no-box = { $game }には変更できる内容物がありません。
refused-no-such-box = このサーバーに{ $text }というボックスはありません。
refused-box-unclear = { $text }がどのボックスか決められないため、何も変更していません。{ $names }のことですか？
refused-box-name = ボックスの名前は1〜{ $most }文字にしてください。
refused-box-name-standard = { $text }はゲーム付属のボックスの名前です。別の名前にしてください。
refused-box-large = ファイルが大きすぎます。上限は{ $most } KBです。`/box export`のファイルをプレーンテキストで保存したものですか？
refused-box-limit = このサーバーの{ $game }のボックスは上限の{ $most }個です。`/box remove`で減らせます。
refused-box-busy = 別のボックスを試しているところです。1分後にもう一度どうぞ。
refused-box-download = Discordからファイルを受け取れませんでした。もう一度添付してください。

refusal-box-game = ファイルには`game = "…"`の行が必要です。{ $games }を書いてください。
refusal-box-other-game = このファイルは{ $text }用で、`{ $key }`用ではありません。
refusal-box-rich-text = ファイルがリッチテキストです。プレーンテキストで保存してください。テキストエディットでは「フォーマット」から「標準テキストにする」を選びます。
refusal-box-encoding = { $line }行目に読めない文字があります。UTF-8のテキストで保存してください。
refusal-box-not-toml = ボックスのファイルではありません。`/box export`で作れます。
refusal-box-syntax = { $line }行目の{ $text }を読めません。その行と直前に、カンマ、引用符、括弧の抜けや、名前の重複がないか確かめてください。単語は`"hot"`のように引用符で囲み、数は`4`のように数字で、`true`と`false`は小文字で書きます。
refusal-box-twice = { $text }が、違う書き方で2回指定されています。片方だけ残してください。
refusal-box-value = { $fault ->
    [missing] { $text }がありません。
    [unknown] ボックスに{ $text }という項目はありません。つづりを確かめてください。
    [high] { $text }は{ $bound }以下にしてください。
    [low] { $text }は{ $bound }以上にしてください。
    [long] { $text }が長すぎます。上限は{ $bound }です。
    [short] { $text }が短すぎます。{ $bound }以上必要です。
    [choice] { $text }に書けるのは{ $bound }です。
    [spelling] { $text }に使えない文字があります。書き方はその上の説明にあります。
    [number] { $text }は整数にしてください。
    [switch] { $text }はtrueかfalseにしてください。
    [list] { $text }は角括弧で囲んだリストにしてください。
    [text] { $text }は引用符で囲んだ文字列にしてください。
   *[other] { $text }の書き方が、その上の説明と違います。
}
refusal-box-endless = { $players }人で試したゲームが{ $most }手を過ぎても終わりませんでした。このボックスではゲームが終わらないおそれがあります。
refusal-box-slow = 試しのゲームが{ $most }秒を過ぎても終わりませんでした。もっと小さいボックスにしてください。
refusal-box-unplayable = このボックスでは{ $players }人のゲームを試せませんでした。
