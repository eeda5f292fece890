## Playing on from a finished game or a record

command-new-record = ゲームの棋譜。好きな手番からコンピューター相手に続きを遊べます
button-play-on = 続きを遊ぶ
play-on-point = { $turn ->
    [0] セットアップ
   *[other] 第{ $turn }手番
}
play-on-heading = ### { play-on-point }から続きを遊ぶ
play-on-terms = { $place ->
    [here] ここで対戦します（レート対象外）。
   *[private] 自分だけのゲーム（レート対象外）。
}{ $dealt ->
    [none] {""}
    [others] 自分の手札は残し、ほかは配り直します。
   *[all] 全員の手札と運の要素を決め直します。
}
play-on-turn = { $turn ->
    [0] セットアップ
   *[other] 第{ $turn }手番
}
play-on-jump = ほかの手番へ…
play-on-seat = あなたの席：{ $name }
play-on-level = コンピューターの強さを選んで**開始**：
    .easy = やさしい
    .normal = ふつう
    .hard = つよい
post-plays-on = 以前の **{ $game }** の{ play-on-point }から続けます。手番順は{ $seats }です。
log-plays-on = 以前のゲームの{ play-on-point }から再開。
history-played-on = { play-on-point }から
box-carried-over = 引き継ぎ
refused-play-on-nowhere = コンピューター相手に続きを遊べる手番がありません。
refused-record-alone = 棋譜にはゲーム、人数、オプションが含まれています。`record:`だけを指定してください。
refused-record-large = ファイルが{ $most } MiBを超えています。棋譜はそこまで大きくなりません。
refused-record-bad = { $cause }読み込めるファイルは`/history`の **棋譜** から入手できます。
refused-record-game = その棋譜のゲーム{ $text }は、このボットにありません。
refused-record-illegal = 棋譜の{ $number }番目の行動{ $text }はルール上できません。{ $cause }
refused-record-box = 棋譜のボックスは使えません。{ $cause }
refused-record-box-large = 棋譜のボックスが大きすぎます。上限は{ $most } KBです。
refusal-record-slow = 棋譜が長すぎて、{ $most }秒以内に再生できません。
refused-record-running = その棋譜は進行中のゲームのものです。終了すれば続きを遊べます。
refused-record-gone = その棋譜はもう保持していません。`/new record:`でもう一度添付してください。
refusal-record-redeal = 棋譜の配り直しが、ゲームに存在しない時点または席を指しています。
refusal-record-redeals = その手番までに、続きのプレイが上限の{ $most }回重なっています。もっと前のゲームから選んでください。
refusal-record-no-room = その手番では棋譜が長すぎて、続きを記録できません。もっと前の手番を選んでください。
