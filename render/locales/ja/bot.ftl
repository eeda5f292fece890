## Pieces

small = -# { $text }
warning = ⚠️ { $text }
table-title = **{ $game }**（{ $channel }）
name-computer = { $count ->
    [1] コンピューター
   *[other] コンピューター{ $number }
}
name-alias = { $alias }（{ $name }）
name-twin = { $label }：{ $name }
story-attached = *経過の全文は添付ファイルにあります。最後の部分はこちらです。*
unexpected-error = ボット側で問題が起きました。**ゲームは無事です。** 確定した手はすべて保存されています。`/board`で状況を確認し、また起きるようならボットの運営者に伝えてください。
database-error = ⚠️ いまは保存ができません。ディスクがいっぱいかもしれません。**ゲームは無事です。** 確定した手はすべて保存されています。ボットの運営者に伝えて、あとでもう一度お試しください。
shutting-down = 停止または再起動の途中のため、何も実行していません。ゲームは保存されています。オンラインに戻ってからもう一度お試しください。
dms-closed = 📪 あなたにダイレクトメッセージを送れないため、手札はここでだけ見られます。投稿の**手札を見る**を押してください。受信を許可したら`/settings notify:`で知らせてください。

## Buttons and lists

button-turn = 手番をプレイ
button-hand = 手札を見る
button-refresh = 更新
button-undo = 取り消し
button-orders = 自動指示
button-why = なぜ？
button-hint = ヒント
button-follow = ヒントの手を使う
button-rules = ルール
button-export = 棋譜
button-back = 戻る
button-previous = 前のページ
button-more = 次のページ
button-pass-on = 次の自分の手番までパス
button-next-game = 次のゲーム：{ $game }
button-join = 参加
button-leave = 抜ける
button-options = オプション
button-start = 開始
button-side = { $side }で遊ぶ
button-any-side = どちらでもよい
button-drop-computer = コンピューターを外す
button-thread = スレッドで開く
button-result = 結果を見る
button-rematch = 再戦
button-log = 履歴
button-first = 最初
button-earlier = 前へ
button-later = 次へ
button-last = 最新
button-resign = 投了する
button-end = ゲームを終える
button-cancel = やめる
button-substitute = この席を引き継ぐ
button-stay = まだ参加しています
button-resume = 再開
button-forget = 自分のデータを削除
button-snooze = { $hours }時間後に再通知
button-vote-yes = 賛成
button-vote-no = 反対
button-vote-wait = 待つ
button-vote-computer = この手番はコンピューターに任せる
button-vote-free = 席を空ける
list-choose = { $beside ->
    [buttons] ほかの選択肢…
   *[nothing] 選んでください…
}{ $pages ->
    [1] {""}
   *[other] （{ $page }/{ $pages }ページ）
}
list-order = { $card }の自動指示を変える…
list-options = オプションを変える…
list-computer = コンピューターを追加…
list-topics = 調べる…
list-games = ゲームを選ぶ…

## The lobby

lobby-heading = ## { $game }
lobby-seats = { $fixed ->
    [yes] **参加者：{ $seated }人**（{ $most }人用）
   *[no] **参加者：{ $seated }人**（{ $fewest }〜{ $most }人用）
}
lobby-player = - { $name }
lobby-computer = - 🤖 コンピューター（{ $level }）
lobby-host = ホスト
lobby-consent = 参加すると、手番・手札・リマインダーをダイレクトメッセージでお送りします。
lobby-started = ゲームが始まりました。
lobby-closed = このロビーは閉じられました。`/new`で新しく開けます。
lobby-invitation = { $users }：{ $user }から **{ $game }** へのお誘いです。
lobby-updated = ロビーに反映しました。
new-opened = { $channel }にロビーを開き、あなたの席を用意しました。全員がそろったら**開始**を押してください。
new-occupied = このチャンネルにはすでにゲームがあります。1つのチャンネルに1つだけですが、専用のスレッドでなら開けます。
joined = 参加しました。{ $game }であなたの番になったらお知らせします。
left = ロビーから抜けました。
started = { $channel }でゲームが始まりました。
substituted = この席を、手札などもすべて引き継ぎました。
level-easy = やさしい
    .add = やさしいコンピューター
level-normal = ふつう
    .add = ふつうのコンピューター
level-hard = つよい
    .add = つよいコンピューター

## Options

options-heading = ### オプション
options-host-only = ### オプション（変えられるのはホストだけです）
option-line = **{ $name }**：{ $value }
option-entry = { $name }：{ $value }
option-on = オン
option-off = オフ
option-given = 指定あり
option-unset = 指定なし
table-option-reactions = 手番外のカード
    .help = ほかの人の手番でカードを使える場面で、ゲームを止めて尋ねるかどうか。
    .quick = 自動指示だけ（速い）
    .ask = 全員に尋ねる（遅い）
table-option-reaction_hours = 回答を待つ時間
    .help = 手番外の回答を何時間待つか。過ぎると自動でパスになります。
table-option-turn_limit = 手番の制限時間
    .help = 時間切れになると、待つ・コンピューターに任せる・席を空ける、をほかの人が選びます。
    .off = なし
    .half-day = 12時間
    .day = 1日
    .two-days = 2日
    .three-days = 3日
    .week = 1週間
table-option-hints = ヒント
    .help = コンピューターの選ぶ手を見るボタン。オンのゲームはレーティングの対象外です。
    .solo = 1人で遊ぶときだけ
    .on = オン
    .off = オフ
table-option-language = 言語
    .help = チャンネルへの投稿の言語。自分宛てのメッセージは各自の言語になります。
    .auto = Discordと同じ
    .en = 英語
    .ja = 日本語

## Posts

post-your-move = **あなたの番です** { $users }
post-begins = **{ $game }** を始めます！　手番順は{ $seats }です。
post-situation = ⏳ { $situation }
post-game-over = **{ $game }が終了しました。** { $users }
replay-alt = 最初の盤面から最後の盤面までの、ゲーム全体のアニメーション。
order-fired = 📋 *自動指示により{ $card }で応じました。*
result-winners = ### 🏆 { $count ->
    [0] 勝者なし
    [1] { $winners }の勝利！
   *[other] { $winners }の共同勝利！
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

## The panel and the DM

dm-your-move = ▶️ あなたの番です：{ $title }
dm-your-hand = 🃏 あなたの手札：{ $title }
panel-hand = **あなたの手札**
panel-no-cards = 手札はありません。
panel-orders = **ほかの人の手番での自動指示**
panel-not-over = *手番はまだ終わっていません。終えるとほかの人に表示されます。*
panel-done = ✅ **今回の操作は終わりです。**
panel-not-awaited = **いまは、することはありません。**
panel-hint = 💡 コンピューターならこう選びます： **{ $advice }**
text-board = ### 盤面
panel-undone = ↩️ 取り消しました。
panel-passing = 次の自分の手番まではもう尋ねません。自動指示はそのまま働きます。
panel-dropped = ⚠️ 取り消せない手順で止めたため、{ $text }は実行していません。
panel-order-wanted = 📋 **{ $card }** はほかの人の手番で使うカードです。いつ自動で使うか、下で選んでください。
orders-intro = { $reactions ->
    [ask] **自動指示**は、ほかの人の手番でこれらのカードを代わりに使います。どの指示にも当てはまらないときは尋ねます。
   *[quick] **自動指示**は、誰も待たせないよう、ほかの人の手番でこれらのカードを代わりに使います。自分の手番では、あなたにも尋ねます。
}あなたにしか見えません。
orders-saved = ✅ 自動指示を保存しました。
reminder-remind = ⏰ { $title }であなたの番です。手番が始まったのは{ $at }です。
reminder-nudge = 👋 { $title }の手番がまだ終了していないため、ほかの人が待っています。
reminder-warn = ⏰ { $title }の持ち時間は{ $at }に切れます。
snoozed = 💤 { $at }にもう一度お知らせします。

## The table

notice-come = 🔔 あなたの操作が必要ですが、ダイレクトメッセージが届きません。
notice-no-post = ⚠️ 直前の手番を投稿できませんでした。ゲームは無事で、パネルで状況を確認できます。
notice-over = 🏁 ゲームが終了しました。
notice-ended = 🏁 このゲームは途中で終了しました。誰の戦績にも残りません。`/new`で新しく始められます。
notice-resigned = 🏳️ { $seat }が投了しました。この席はコンピューターが続けますが、勝つことはできません。
notice-removed = 🤖 { $seat }がゲームを離れました。誰かが引き継ぐまでコンピューターが進めます。
notice-removal = ⏰ { $seat }は、手を進めなければ{ $at }にこのゲームから外れます。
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
notice-vote-remove = 🗳️ { $proposer }が、24時間の予告のあと{ $seat }を**外す**ことを提案しました。締め切りは{ $at }です。
notice-vote-move = 🗳️ { $proposer }が、{ $channel }への**ゲームの移動**を提案しました。締め切りは{ $at }です。
notice-vote-timeout = ⏰ { $seat }の持ち時間が切れました。どうしますか？　投票は{ $at }か、本人が手を進めた時に締め切ります。
notice-vote-rejected = 🗳️ { $kind ->
    [end] 否決されました。ゲームを続けます。
    [move] 否決されました。ゲームは移動しません。
   *[remove] 否決されました。誰も外しません。
}
trouble = ⚠️ { $reason ->
    [gone] チャンネルがなくなったか、ボットがサーバーから外されたため、このゲームを投稿できません。別のチャンネルで`/table move`と入力すると、そこで続けられます。
    [locked] スレッドがロックされているため、このゲームを投稿できません。管理者に解除してもらってからそこで`/table check`と入力するか、別のチャンネルで`/table move`と入力してください。
    [blocked] サーバーの自動モデレーションが、このゲームの投稿を止めています。名前が原因かもしれません。管理者にボットを除外してもらい、チャンネルで`/table check`と入力してください。
   *[permission] このゲームをチャンネルに投稿する権限がありません。そこで`/table check`と入力すると必要な権限がわかります。別のチャンネルで`/table move`と入力しても続けられます。
}ゲームは無事で、ここからも遊べます。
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
check-fine = ✅ ここでゲームをするのに必要な権限はそろっています。
check-no-threads = ✅ ここでゲームができます。スレッドでさらにゲームを開くには{ $permissions }も必要です。
exported = このゲームの棋譜です。`pesthouse replay`で読み込めます。
permission-view_channel = **チャンネルを見る**
permission-send_messages = **メッセージを送信**
permission-send_messages_in_threads = **スレッドでメッセージを送信**
permission-create_public_threads = **公開スレッドの作成**
permission-embed_links = **埋め込みリンク**
permission-attach_files = **ファイルを添付**
permission-read_message_history = **メッセージ履歴を読む**

## Lists

games-none = 参加中のゲームはありません。サーバーのチャンネルで`/new`と入力すると始められます。
games-heading = ### 参加中のゲーム：{ $count }（あなたの番：{ $waiting }）{ $pages ->
    [1] {""}
   *[other] { $page }/{ $pages }ページ
}
games-line = { $status ->
    [yours] ▶️ { $title }：**あなたの番**（{ $at }から）
    [lobby] 🪑 { $title }：開始前（{ $at }に作成）
    [paused] ⏸️ { $title }：一時停止中
    [shelved] 📦 { $title }：保管中
   *[playing] ⏳ { $title }：ほかの人の番
}
games-entry = { $game }（ゲーム{ $number }）
games-which = どのゲームですか？
games-too-many = 当てはまるゲームが多く、すべては表示できません。ほかのゲームでは、そのチャンネルでコマンドを入力してください。
log-heading = **{ $page }/{ $pages }ページ** 盤面はこのページの最後の状態です。
log-opening = ゲーム開始。
log-quiet = あなたに見える出来事はありませんでした。
stats-game = ### { $game }
stats-line = `{ $rank }.` **{ $name }**：レーティング{ $rating }、{ $played }戦{ $won }勝
stats-line-unrated = `{ $rank }.` **{ $name }**：レーティングなし、{ $played }戦{ $won }勝
stats-more = -# { $count }人中の上位{ $shown }人と、あなた。
stats-none = このサーバーで終了したゲームはまだありません。
stats-note = -# レーティングは1000から始まります。コンピューター・代役・ヒントのあるゲームは対象外で、途中で終了したゲームは数えません。

## Settings and privacy

away-set = 🏖️ { $date }まで、すべてのゲームで不在になります。リマインダーも制限時間もありません。`/away days:0`で早く戻れます。
away-ended = おかえりなさい。
setting-notify =
    .ping = チャンネルでのメンション
    .dm = ダイレクトメッセージ
setting-boards =
    .pictures = 画像
    .text = 文字だけ
settings =
    ### あなたの設定
    - 手番の通知：{ $notify }
    - リマインダー：{ $hours ->
        [0] オフ
       *[other] { $hours }時間後。その後は間隔を広げます
    }
    - おやすみ時間：{ $quiet ->
        [yes] { $start }時〜{ $end }時
       *[no] なし
    }
    - タイムゾーン：{ $zone }
    - 言語：{ $language }
    - 盤面と手札：{ $boards }
    -# 変えるには`/settings`と入力し、キーボードの上に出るオプションから選びます。
privacy =
    ### このボットが保存するもの
    - あなたのDiscordのユーザー番号と、各ゲームに参加したときの名前。
    - あなたのゲーム：サーバー、チャンネル、手、手札、自動指示、結果。
    - `/settings`の内容、Discordの言語、不在の期間、ダイレクトメッセージのチャンネル番号。

    あなたのメッセージは読めません。データは運営者のマシンにだけ置かれ、ゲームの進行にだけ使われます。ボットがサーバーから外されると、30日後にそのサーバーのゲームは削除されます。その他の相談や問題の報告は、このサーバーの管理者にボットの運営者を尋ねてください。
forget-ask = **あなたのデータを削除しますか？** 設定、名前、ユーザー番号と、それに結びついた戦績を消去します。{ $count ->
    [0] 終了したゲームは、名前を除いて残ります。
   *[other] 進行中の{ $count }ゲームの席を手放します。ほかの人は最後まで遊べます。終局までは、別の席につけないよう変換済みの印だけが残ります。
}元には戻せません。
forgotten = あなたのデータを削除しました。投稿済みのメッセージはDiscordに残ります。運営者のバックアップからは、入れ替わるにつれて消えます。

## Help

rules-options = **この卓のオプション**
rules-more = -# `/rules topic:`でカード・用語・裁定を調べられます。
rules-entry = { $title }（{ $game }）
rules-topic =
    ### { $title }
    { $text }
help =
    ### Pesthouse：疫病のボードゲームを1手番ずつ
    1. `/new`でこのチャンネルにゲームを開き、友だちが**参加**を押します。1人なら`computers:`を付けます。
    2. 通知が来たら**手番をプレイ**を押します。パネルはあなたにしか見えず、できる手だけが並びます。
    3. 急がなくて大丈夫です。1手ごとに保存され、何週間でも続けられます。

    ゲーム中：`/rules` `/board` `/hand` `/play` `/undo` `/orders` `/log` `/resign`
    卓：`/table`で一時停止、移動、終了、席の交代
    あなた：`/games` `/away` `/settings` `/stats` `/privacy`
help-game = - **{ $game }**：{ $blurb }
