## The command line

cli = 疫病のボードゲームをDiscordで、1手番ずつ。
    .version = バージョンを表示します。
cli-selfplay = コンピューター同士で最後まで対戦させ、結果を報告します。
    .game = 次のいずれか：{ $games }（--boxがあれば省略できます）
    .players = 席の数。既定はそのゲームの最少人数です。
    .seed = 任意の文字列。同じシードなら同じ対局になります。
    .games = 対局数。
    .levels = 全席に共通の強さを1つ、または席ごとにカンマ区切りで：random、easy、normal、hard
    .rotate = 1局ごとに強さを1席ずつずらします。
    .options = ゲームのオプション（例："short, plague_at_100"）
    .out = 各対局の棋譜・経過・画像を書き出すフォルダー。
    .box = 使用するボックスのファイル（/box exportで作成）。
cli-replay = 棋譜を検証し、結果を表示します。
    .file = selfplay --out か /table export で得た棋譜。

cli-which-game = ゲームを指定してください：{ $games }
cli-no-such-game = { $text }というゲームはありません。選べるのは{ $games }です。
cli-no-such-level = { $text }という強さはありません。選べるのは{ $levels }です。
cli-level-count = { $players }人に対して強さが{ $levels }個あります。全員に1つ、または1人に1つずつ指定してください。
cli-cannot-read = { $path }を読めません：{ $cause }
cli-cannot-write = { $path }に書き込めません：{ $cause }
cli-record-too-large = そのファイルは{ $most } MiBを超えており、棋譜としては大きすぎます。
cli-other-rules = この棋譜のルールはバージョン{ $theirs }、現在は{ $ours }なので、再生できないかもしれません。
cli-bad-action = { $number }番目の操作（席{ $seat }、{ $text }）はルールに反します。{ $cause }
cli-replayed = { $game }：{ $count }個の操作はすべて正当です。
cli-unfinished = 棋譜は終局前の第{ $turn }手番で終わっています。
cli-seed = シード：{ $seed }
cli-seat = 席{ $seat }（{ $label }）
cli-result = { $count ->
    [0] 勝者なし
   *[other] 勝者：{ $winners }
}。終わり方：{ $reason }。席順の得点：{ $scores }。席順の順位：{ $ranks }。
cli-column =
    .who = 対象
    .wins = 勝率（95%区間）
    .first = 1位率
    .thinking = 1手番のCPU時間（p95）
cli-summary =
    対局数：{ $games }、勝者が出た割合：{ $won }
    手番数：中央値{ $median }、{ $fewest }〜{ $most }
    終わり方：{ $endings }
    1手番あたりの受け渡し：{ $pace }
refusal-record-seed = シードは{ $most }文字以内の、読める文字列にしてください。
refusal-record-long = 棋譜の{ $text }が長すぎます。上限は{ $most }です。
refusal-record-long-action = { $number }番目のアクションは{ $most }文字を超えており、長すぎます。
