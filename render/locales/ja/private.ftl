## Private games

private-title = **{ $game }**（非公開）
private-started = **{ $game }**の非公開ゲームを始めました。ほかの人には見えず、いつでも続きを遊べます。
private-in-dms = 盤面はダイレクトメッセージに置いておきます。
private-dms-closed = 📪 あなたへのダイレクトメッセージをDiscordに拒否されたため、盤面もリマインダーも送れません。このままここで遊べて、`/games`からいつでも戻れます。受け取るには、ボットのブロックを解除し、共通のサーバーの**プライバシー設定**で**ダイレクトメッセージ**を許可してから、`/settings notify:`で知らせてください。
private-new = コンピューターとの非公開ゲームです。友だちと遊ぶには、サーバーで`/new`と入力します。
private-end-ask = **{ $game }の非公開ゲームを終了しますか？** 結果なしになります。元には戻せません。
refused-private-invitation = ダイレクトメッセージのゲームは非公開なので、誰も招待できません。友だちと遊ぶには、サーバーのチャンネルで`/new`と入力してください。
refused-private-limit = 進行中の非公開ゲームが上限の{ $most }件あります。どれかを最後まで遊ぶか、ダイレクトメッセージで`/table end`を使って終了してください。一覧は`/games`で見られます。
refused-private-seat = このゲームは非公開なので、ほかの人に席を譲れません。やめるには`/resign`か`/table end`を使います。
refused-private-move = このゲームは非公開なので、ダイレクトメッセージから移動できません。
