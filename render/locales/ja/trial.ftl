## `pesthouse try`

trial-ready =
    Pesthouseが模擬Discord上で動いています。このマシンで次のアドレスを開いてください。

    { $url }

    そこで /new と入力すると始まります。{ $players }として遊び、それぞれのDMを読み、時間を進められます。
    Ctrl+C で止まり、何も保存されません。

trial-server =
    .home = 疫病ゲーム
    .second = 第2テーブル
    .forum = フォーラム
    .post = 一緒に遊びませんか？
    .post-text = フォーラムの投稿でも遊べます。ここで /new と入力してください。

trial-page =
    .title = Pesthouse お試し版
    .welcome = 本物のボットが模擬Discord上で動いています。全員をあなたが操作します。赤い数字は未読のメンションとDMの数です。何も保存されません。
    .players = 操作する人
    .places = 移動先
    .menu = DM・チャンネル・時間
    .dms = DM
    .new = 新着
    .time = 時間を進める
    .time-hint = 誰も操作しなかったものとして、リマインダーや制限時間が働きます。
    .hour = +1時間
    .day = +1日
    .week = +1週間
    .skipping = 時間を進めています…
    .skipped = 現在の日時：
    .not-done = 操作が届きませんでした。もう一度お試しください。
    .stopped = お試し版から応答がありません。まだ動いている場合は、ページを再読み込みしてください。
    .placeholder = /new と入力してゲームを開始
    .dm-placeholder = / と入力してコマンドを表示
    .private = あなただけに表示されています
    .edited = （編集済み）
    .thinking = 考え中…
    .empty = メッセージはまだありません。
    .older = 前のメッセージ
    .newer = 後のメッセージ
    .latest = 新着メッセージ ↓
    .submit = 送信
    .cancel = キャンセル
    .apply = 決定
