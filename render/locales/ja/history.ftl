## Finished games

command-history = 終了したゲームの一覧：履歴、リプレイ、棋譜、途中からのプレイ
history-none = 終了したゲームはまだありません。`/new`で始められます。進行中のゲームは`/games`で見られます。
history-heading = ### 終了したゲーム
history-line = { $mark } **{ $name }**：{ $outcome }
history-detail = -# { $at }・{ $players }
history-outcome =
    .won = 勝ち
    .lost = 負け
    .drawn = 引き分け
    .left = 途中で離席
    .ended = 結果なし
button-newer = 新しい方へ
button-older = 古い方へ
button-history = 終了したゲーム
button-replay = リプレイ
button-look-back = 振り返る
refused-not-finished = これは、プレイして終了したゲームでのみ使えます。
refused-still-working = 前の操作をまだ処理しています。応答が届いてからもう一度お試しください。
refused-all-working = ほかの人のリプレイや棋譜を処理しています。1分ほどしてからもう一度お試しください。
