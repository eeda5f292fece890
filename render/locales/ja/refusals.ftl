## What the table turns down. Each names its cause.

refused-status-lobby = このゲームはまだ始まっていません。ホストが**開始**を押すと始まります。
refused-status-playing = このゲームはもう始まっています。
refused-status-shelved = このゲームは保管されています。`/table resume`で再開できます。
refused-status-over = そのゲームは終了しているので、何も変わっていません。`/new`で新しく始められます。
refused-table-gone = そのゲームはもうありません。
refused-not-installed = ゲーム`{ $game }`は、このボットにインストールされていません。ボットの運営者が入れ直すか、`/table end`で終了するまで、対局は保存されています。
refused-no-game = このチャンネルにゲームはありません。`/new`で始められます。
refused-no-games = 当てはまるゲームがありません。`/new`と入力すると始められます。
refused-other-game = このチャンネルのゲームは{ $game }です。`/{ $key }`か`/play`を使ってください。
refused-server-only = それはゲームのあるサーバーのチャンネルでだけ使えます。
refused-channel-taken = そのチャンネルにはすでにゲームがあります。1つのチャンネルに1つだけなので、空いているチャンネルかスレッドで試してください。
refused-same-channel = ゲームはすでにそのチャンネルにあります。`to:`で別のチャンネルを選ぶか、移動先で`/table move`と入力してください。
refused-no-such-channel = そのチャンネルが見えません。ボットが読めるテキストチャンネルかスレッドを選んでください。
refused-no-threads = ここではスレッドを作れません。別のチャンネルで試してください。
refused-permissions = そのチャンネルでゲームをするには{ $permissions }の権限が必要です。管理者がチャンネルの設定で許可できます。
refused-player-limit = すでに上限の{ $most }ゲームに参加しています。先にどれかを終えるか、抜けてください。
refused-server-limit = このサーバーのゲーム数は上限の{ $most }に達しています。先にどれかを終えてください。
refused-too-fast = 前の操作をまだ処理しています。少し待ってからもう一度お試しください。
refused-too-long = 長すぎます。上限は{ $most }文字です。
refused-unknown-control = そのボタンは使えません。`/hand`で新しいパネルを開いてください。
refused-unknown-command = そのコマンドは変更されました。少し待つかDiscordを再起動して、もう一度お試しください。
refused-invite-bot = ボットは招待できません。コンピューターと遊ぶには`computers:`を使ってください。
refused-time-zone = { $text }というタイムゾーンはわかりません。大きな都市の名前をローマ字で入力し、一覧から選んでください。

refused-not-seated = あなたはこのゲームに参加していません。`/board`と`/log`で観戦できます。
refused-seat-lost = このゲームにあなたの席はもうありません。
refused-already-seated = あなたはすでにこのゲームに参加しています。
refused-table-full = 満席です。このゲームは{ $most }人までです。
refused-too-few = このゲームには{ $fewest }人以上必要ですが、いまは{ $seated }人です。友だちの参加を待つか、コンピューターを追加してください。
refused-host-only = それができるのは、ホストの{ $user }か「サーバー管理」権限を持つメンバーだけです。
refused-side-taken = その陣営はほかの人が選んでいます。
refused-no-computer = この卓にコンピューターはいません。
refused-leave-running = ゲームはもう始まっています。`/resign`で投了、`/table substitute`で代役に席を譲れます。
refused-no-open-seat = このゲームは始まっていて、空いている席はありません。
refused-held-a-seat = このゲームで席についたことがあるため、この席は引き継げません。

refused-not-your-control = それはほかのプレイヤーのボタンです。`/hand`で自分のパネルを開いてください。
refused-stale = そのパネルは古かったため、何も変わっていません。現在の状況を表示します。
refused-not-your-turn = あなたの番ではありません。{ $seats }を待っています。
refused-window-answered = いまはあなたを待っていません。手番外のカードを使うかどうか、回答を集めています。
refused-covered = この手番はコンピューターが代わりに進めています。
refused-eliminated = あなたはこのゲームから脱落しています。
refused-already-done = その手順には選択の余地がないので、すでに自動で進めました。
refused-no-hints = この卓ではヒントはオフです。
refused-no-such-topic = ルールに{ $text }は見つかりませんでした。入力を始めて、一覧から選んでください。
refused-no-orders = このゲームに手番外で使うカードはありません。
refused-undo = { $barrier ->
    [reveal] 取り消せません。その後にダイスやカードなど、伏せられていたものが明らかになりました。
    [window] 取り消せません。ほかのプレイヤーに応じる機会がありました。
    [handoff] いまは取り消せません。ゲームは先に進み、ほかの人も見ています。
   *[none] 取り消せる選択はまだありません。
}

refused-players-only = それができるのは、このゲームをプレイ中の人か「サーバー管理」権限を持つメンバーだけです。
refused-not-a-player = その人はこのゲームをプレイしていません。一覧から名前を選んでください。
refused-remove-self = 自分が抜けるには`/resign`か`/table substitute`を使ってください。
refused-removal-running = { $seat }にはすでに予告済みで、{ $at }に外れます。
refused-no-removal = あなたを外す予定はありません。
refused-move-to-stay = いまはあなたの番です。手を進めれば席はそのままです。
refused-vote-closed = その投票は締め切られました。
refused-many-votes = このテーブルで1日に提案できる投票は{ $most }回までです。次は{ $at }に提案できます。
refused-no-vote = この件に投票できるのは、ほかのプレイヤーだけです。
refused-already-paused = このゲームはすでに一時停止中です。`/table resume`で再開できます。
refused-not-paused = このゲームは一時停止していません。
refused-no-such-page = そのページはありません。履歴は{ $last }ページまでです。
refused-export-early = 棋譜には全員の手札とこれからの出目が含まれるため、ゲーム終了後にだけ受け取れます。
