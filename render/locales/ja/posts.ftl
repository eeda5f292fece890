## Posts

post-your-move = { $game }で**あなたの番です** { $users }
post-begins = **{ $game }** を始めます！　手番順は{ $seats }です。
post-how-to-play = 遊び方
post-earlier = ↑ これより前は`/log`で読めます。
post-replay = 🎞️ **{ $game }** の最初の盤面から最後の盤面までのリプレイです。
post-situation = ⏳ { $situation }
post-game-over = **{ $game }が終了しました。** { $users }
replay-alt = 最初の盤面から最後の盤面までの、ゲーム全体のアニメーション。
order-fired = 📋 *自動指示を実行しました：{ $card }*
result-winners = ### { $count ->
    [0] 勝者なし
    [1] 🏆 { $winners }の勝利！
   *[other] 🏆 { $winners }の共同勝利！
}
result-ended = このゲームは途中で終了したため、結果はありません。
result-line = `{ $rank }.` { $seat }
result-line-noted = `{ $rank }.` { $seat }：{ $note }
result-resigned = 投了
result-removed = 離席
status-shelved = 📦 このゲームは保管されています。`/table resume`で再開できます。
status-paused = ⏸️ 一時停止中：`/table resume`までリマインダーも期限もありません。
status-deadline = ⏰ 手番の期限：{ $at }
status-window = ⏰ 未回答の人は{ $at }にパスになります。
status-away = 🏖️ { $seat }は{ $at }まで不在です。
status-stand-in = 🤖 { $seat }の席はコンピューターが進めています。`/join`で引き継げます。
