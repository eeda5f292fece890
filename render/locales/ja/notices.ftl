## The table

notice-come = 🔔 あなたの操作が必要ですが、ダイレクトメッセージが届きません。
notice-no-post = ⚠️ 直前の手番を投稿できませんでした。ゲームは無事で、パネルで状況を確認できます。
notice-over = 🏁 ゲームが終了しました。
notice-ended = 🏁 このゲームは途中で終了しました。誰の戦績にも残りません。`/new`で新しく始められます。
notice-resigned = 🏳️ { $seat }が投了しました。この席はコンピューターが続けますが、勝つことはできません。
notice-removed = 🤖 { $seat }がゲームから外れました。負けにはなりません。誰かが引き継ぐまでコンピューターが進め、このゲームはレーティングの対象外になります。
notice-removal = ⏰ { $penalty ->
    [forfeit] { $seat }は、手を進めなければ{ $at }に不戦敗になります。
    [free] { $seat }は、手を進めなければ{ $at }に席を失います。
    [computer] { $seat }が手を進めなければ、{ $at }にコンピューターがこの手番を進めます。
   *[remove] { $seat }は、手を進めなければ{ $at }にこのゲームから外れます。その時に持ち時間が切れていれば不戦敗です。
}
notice-still-here = 👋 { $seat }は参加を続けます。
notice-offered = 🪑 { $seat }が代役を募っています。代役は席をそのまま引き継ぎ、このゲームのダイレクトメッセージを受け取ります。
notice-substituted = 🪑 { $seat }が席を引き継ぎました。
notice-covered = 🤖 この手番は{ $seat }の代わりにコンピューターが進めます。
notice-waiting-on = ⏳ { $seat }を待つことになりました。新しい期限は{ $at }です。
notice-moved = 🚚 このゲームは{ $channel }へ移りました。
notice-move-failed = 🚚 { $channel }で別のゲームが始まったため、このゲームはここに残ります。
notice-paused = ⏸️ ゲームを一時停止しました。`/table resume`までリマインダーも期限もありません。手は進められます。
notice-resumed = ▶️ ゲームを再開します。
notice-away = 🏖️ { $seat }は{ $date }まで不在です。
notice-back = 👋 { $seat }が戻りました。手番が待っています。
notice-idle = 🕸️ 長いあいだ誰も手を進めていません。このままなら{ $at }にゲームを保管します。
notice-shelved = 📦 このゲームを保管し、チャンネルを空けました。参加者なら誰でも再開できます。
notice-vote-end = 🗳️ { $proposer }が、結果なしでの**ゲーム終了**を提案しました。締め切りは{ $at }です。
    .closed = 🗳️ { $proposer }がゲーム終了を提案しました。
notice-vote-remove = 🗳️ { $proposer }が、24時間の予告のあと{ $seat }を**外す**ことを提案しました。負けになるのは持ち時間が切れている場合だけです。締め切りは{ $at }です。
    .closed = 🗳️ { $proposer }が{ $seat }を外すことを提案しました。
notice-vote-move = 🗳️ { $proposer }が、{ $channel }への**ゲームの移動**を提案しました。締め切りは{ $at }です。
    .closed = 🗳️ { $proposer }が{ $channel }への移動を提案しました。
notice-vote-timeout = ⏰ { $seat }の持ち時間が切れました。どうしますか？　投票は{ $at }か、本人が手を進めた時に締め切ります。
    { vote-lateness-help }
    .closed = ⏰ { $seat }の持ち時間が切れました。
notice-vote-rejected = 🗳️ { $kind ->
    [end] 否決されました。ゲームを続けます。
    [move] 否決されました。ゲームは移動しません。
   *[remove] 否決されました。誰も外しません。
}
verdict-done = ✅ 完了しました。
verdict-pending = 🗳️ 投票を受け付けました。ほかのプレイヤーの過半数で、または48時間後にそれまでの票で決まります。
verdict-rejected = 🗳️ 投票を受け付け、提案は否決されました。
resign-ask = **{ $game }を投了しますか？** 最下位となり、席はコンピューターが続けます。元には戻せません。友だちに席を譲るなら`/table substitute`を使ってください。
resign-ask-last = **{ $game }を投了しますか？** その場でゲームが終わり、最下位になります。元には戻せません。
resigned = 投了しました。
end-ask = **{ $channel }のゲームを終了しますか？** 全員にとって結果なしになります。元には戻せません。
cancelled = 何も変更していません。
offer-made = 代役を募集しました。誰かが引き継ぐまではあなたの席です。同じコマンドで取り下げられます。
offer-withdrawn = 代役の募集を取り下げました。
exported = このゲームの棋譜です。`/new record:`で続きを遊べ、`pesthouse replay`で検証できます。
permission-view_channel = **チャンネルを見る**
permission-send_messages = **メッセージを送信**
permission-send_messages_in_threads = **スレッドでメッセージを送信**
permission-create_public_threads = **公開スレッドの作成**
permission-embed_links = **埋め込みリンク**
permission-attach_files = **ファイルを添付**
permission-read_message_history = **メッセージ履歴を読む**
