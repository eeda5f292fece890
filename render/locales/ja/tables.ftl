## What a table is called

table-no-thread = このゲームにはまだスレッドがありません。
title-numbered = { $game } { $number }
title-players = { $table }：{ $players }
title-versus = {" 対 "}
title-computers = { $count ->
    [1] コンピューター
   *[other] コンピューター{ $count }人
}

## Open tables

command-tables = 参加できる卓を一覧にします
tables-title = 募集中の卓
tables-heading = ### 募集中の卓
tables-none = いま空席のある卓はありません。卓を開くと、ここに載ります。
tables-seats = 空席{ $count }
tables-substitutes = 進行中・空席{ $count }
tables-limit = 1手番{ $time }
tables-no-limit = 時間制限なし
tables-nobody = まだ誰も着席していません
tables-seated = ✅ 参加しています。
button-join-number = { $number }に参加
button-all-tables = ほかの卓
button-new = 卓を開く
button-find-table = 卓を探す
button-calls = お知らせ

## Being called

watch-heading = ### 募集のお知らせ
watch-none = ゲームを選ぶと、このサーバーでその卓が開いたときにDMを送ります。1日1回までです。
watch-some = このサーバーで { $games } の卓が開いたらDMを送ります。1日1回までです。もう一度選ぶと止まります。
watch-entry =
    .start = 卓が開いたら知らせる
    .stop = お知らせを止める
unwatched = そのサーバーの{ $game }の卓は、もうお知らせしません。
call-opened = 🔔 **{ $game }** の卓が開きました。
button-unwatch = お知らせを止める
invitations-taken = 卓への招待を受け付けています。
invitations-refused = どのサーバーでも招待を受け付けません。自分からは参加できます。
button-refuse-invitations = 招待をすべて断る
button-take-invitations = 招待を受け付ける

## Starting

new-heading = ### どのゲームにしますか？
new-players =
    .fixed = { $most }人用
    .range = { $fewest }〜{ $most }人用
new-computers = コンピューター{ $count }人（{ $level }）
new-organised = { $channel }に卓を開きました。あなたは席のないホストです。各プレイヤーが自分で参加を承諾します。
new-shared = 同じ卓が{ $channel }に開かれたところなので、そこに席を用意しました。
new-pending = 卓は保存しました。Discordでスレッドの作成が遅れています。できしだい、そこに投稿します。
new-lost = `/new`で入力した内容が残っていません。ここで選ぶか、もう一度入力してください。
new-near-name = このゲームに{ $text }というオプションはありません。
new-near-value = { $text }は **{ $name }** の値にできません。
new-did-you-mean = こちらのことですか？
button-meant = はい、卓を開く
button-friends = 友だちと
button-solo = コンピューターと対戦
list-solo = 人数や強さを選んで対戦…
list-organise = 自分は入らず、ほかの人の卓を開く…
help-computers = 🤖 **いますぐコンピューターと対戦**
help-people = 👥 **みんなと遊ぶ**（`/new`でも）
help-in-dm = 👥 みんなと遊ぶには、サーバーのチャンネルで`/new`と入力します。
help-commands =
    -# ゲーム中：`/rules` `/board` `/play` `/log` `/table`
    -# あなた：`/games` `/history` `/away` `/settings` `/stats` `/league` `/privacy`
refused-home-hidden = このサーバーのゲームはホームチャンネルで始めますが、あなたには見えません。管理者に相談してください。
refused-thread-permissions = { $permissions }がないため、{ $channel }にゲームのスレッドを作れません。管理者がそのチャンネルの設定で許可できます。

## A lobby's seats

lobby-reserved = - ⏳ { $user }：予約席（期限は{ $at }）
lobby-organiser = -# ホスト：{ $user }
lobby-starting = ⏱️ 満席です。{ $at }に始まります。
lobby-held = ✋ ホストが**開始**を押すまで待ちます。
lobby-kept = ロビーをあと3日間開けておきます。
more-host-only = ここではホストが、招待や退席、コンピューターの追加をします。
more-size = { $size }席
more-invitation = 予約席{ $number }
list-invite = 招待する…
list-remove = 席から外す…
list-size = 席の数：{ $size }
button-hold = 開始を保留
button-release = 満席で自動開始
button-step-out = ホストに専念
button-close-lobby = ロビーを閉じる
button-keep-open = 開けておく
button-decline = 断る
declined = 招待を断りました。席はほかの人に空けます。
not-invited = この卓への有効な招待はありません。
invited-unpinged = { $users }：席は予約しましたが、通知はしていません。不在の人と、1時間以内に招待した人には通知しません。通知は1時間に30人までです。
invited-refusing = { $users }：招待を受け付けていません。自分からは参加できます。
call-full = **{ $game }**：満席になりました。{ $at }に始まります。
call-held = **{ $game }**：満席になりました。あなたの開始を待っています。
call-ready = **{ $game }**：招待した全員が参加しました。
call-expiring = **{ $game }**：動きがなければ、このロビーは{ $at }に閉じます。
call-expired = **{ $game }**：3日間動きがなかったため、ロビーを閉じました。`/new`で新しく開けます。
refused-reserved = 残りの席は招待された人の予約席です。参加がなければ{ $at }に1つ空きます。
refused-unseated = ホストがあなたをこのロビーから外しました。招待されれば戻れます。
refused-too-small = すでに{ $seated }人が着席しています。先に誰かを外してください。
refused-too-many-invited = 1つの卓で同時に招待できるのは{ $most }人までです。
refused-only-computers = ゲームには人が少なくとも1人必要です。
refused-not-alone = この卓にはほかの参加者がいます。メニューからコンピューターを追加し、**開始**を押してください。
