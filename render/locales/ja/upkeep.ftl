## Optional settings

setting-bad-address = { $name }がウェブのアドレスになっていません。https://から最後までを空白なしで貼り付けるか、空にしてください。
setting-too-long = { $name }が{ $most }文字を超えています。/privacyに収まるよう短くしてください。
setting-same-folder = SECOND_BACKUP_FOLDERが通常のバックアップ先と同じです。別のディスクのフォルダーを指定するか、空にしてください。
file-no-folder = フォルダー{ $path }がありません。ディスクを接続するか、フォルダーを作るか、SECOND_BACKUP_FOLDERを変更してください。
doctor-second-folder = バックアップは次の場所にも保存されます：{ $path }
doctor-same-disk = SECOND_BACKUP_FOLDERはデータベースと同じディスクにあるため、そのディスクが壊れると一緒に失われます。
doctor-monitor = ボットは正常な間、毎分{ $host }を呼び出します。この診断では呼び出しません。
doctor-contact = /privacyに表示する連絡先：{ $text }
doctor-policy = /privacyに表示するリンク：{ $address }
doctor-full-disk = データベースのディスクの空きが{ $free } MBしかありません。古い手動バックアップを消すなどして空けてください。

## What /privacy says of the host

privacy-contact = その他の相談や問題の報告は、ボットの運営者へ：{ $contact }
    .unknown = その他の相談や問題の報告は、このサーバーの管理者にボットの運営者を尋ねてください。
privacy-policy = 運営者のプライバシーポリシー：<{ $address }>

## Deleting somebody

cli-forget = 本人の/privacyと同じように、1人のデータをすべて削除します。元には戻せません。ボットは動かしたままで構いません。
    .user-id = その人のDiscordのユーザーID。開発者モードをオンにして名前を右クリックし、「ユーザーIDをコピー」を選びます。
forget-bad-id = { $text }はDiscordのユーザーID（17〜19桁の数字）ではありません。Discordの詳細設定で開発者モードをオンにし、その人を右クリックして「ユーザーIDをコピー」を選んでください。
forget-outcome =
    .done = 完了しました。データを削除し、進行中のゲームがあれば投了しました。
    .erased = データを削除し、進行中のゲームがあれば投了しました。送信済みのダイレクトメッセージを消すため、ユーザーIDだけはボットが次に接続するまで残ります。
    .unknown = そのIDについて保存されたものはなく、何も削除していません。あるはずなら、メッセージやサーバーではなく本人のIDかを確かめてください。
    .pending = 削除はまだ完了していません。依頼は保存済みで、ボットができしだい実行します。ログを確認するか、ボットを止めてもう一度実行してください。
forget-backups = これまでのバックアップには、消すまでデータが残ります。ただし復元すると、この削除もやり直されます。
restore-deletions = このバックアップより後のデータ削除の依頼{ $count }件をやり直しました。
    .pending = このバックアップより後のデータ削除を、まだやり直せていません。空き容量を確認してください。ボットの起動時に再試行します。

## DMs to the application's owner

alert-backup = ⚠️ **毎日のバックアップに失敗しました**。{ $path }に書き込めません（{ $detail }）。権限と空き容量を確認してください。1時間ごとに再試行します。
    .no-folder = ⚠️ **毎日のバックアップに失敗しました**。フォルダー{ $path }がありません。ディスクは接続されていますか？1時間ごとに再試行します。
    .damaged = ⚠️ **毎日のバックアップに失敗しました**。データベース{ $path }が壊れています。以前のバックアップは無事です。ボットを止めて`pesthouse restore`を実行してください。
alert-disk = ⚠️ **ディスクがもうすぐいっぱいです**。{ $path }の空きは{ $detail } MBです。いっぱいになると手を受け付けられないので、早めに空けてください。
alert-why = -# アプリケーションの所有者へのお知らせです。同じ問題が続く間は1回だけ送ります。`pesthouse doctor`でマシンを診断できます。
