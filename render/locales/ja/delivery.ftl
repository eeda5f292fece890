## Direct messages. A push shows the first line

dm-your-move = ▶️ **{ $game }** であなたの番です
dm-link = [ゲームへ移動](<{ $url }>)（{ $channel }）
dm-look-first = 場を見て選ぶ
dm-your-hand = 🃏 **{ $game }** のあなたの手札
reminder-remind = ⏰ **{ $game }** であなたの番です。
    手番が始まったのは{ $at }です。
reminder-nudge = 👋 **{ $game }** の手番がまだ終了していないため、ほかの人が待っています。
reminder-warn = ⏰ **{ $game }** の持ち時間が残りわずかです。
    { $at }に切れます。
naming-game = **{ $game }**：{ $text }

## When a channel cannot be used

trouble = ⚠️ { $reason ->
    [gone] チャンネルがなくなったか、ボットがサーバーから外されたため、このゲームを投稿できません。別のチャンネルで`/table move`と入力すると、そこで続けられます。
    [locked] スレッドがロックされているため、このゲームを投稿できません。管理者に解除してもらってからそこで`/table check`と入力するか、別のチャンネルで`/table move`と入力してください。
    [blocked] サーバーの自動モデレーションが、このゲームの投稿を止めています。名前が原因かもしれません。管理者にボットを除外してもらい、チャンネルで`/table check`と入力してください。
    [access] ボットがそのチャンネルに入っていないため、投稿できません。プライベートスレッドならボットをメンションして追加し、それ以外なら管理者にチャンネルの閲覧を許可してもらってください。そのあと、そこで`/table check`と入力してください。
    [uploads] このサーバーではDiscordがファイルのアップロードを制限しているため、盤面を投稿できません。サーバーのオーナーがDiscordのサポートに解除を依頼できます。そのあと、チャンネルで`/table check`と入力してください。
   *[permission] このゲームをチャンネルに投稿する権限がありません。そこで`/table check`と入力すると必要な権限がわかります。別のチャンネルで`/table move`と入力しても続けられます。
}
trouble-safe = ゲームは無事で、ここからも遊べます。
check-post = ここに投稿できるか確認しています。
check-fine = ✅ 投稿が届きました。ゲームに必要な権限はすべてそろっています。
check-no-threads = ✅ 投稿が届きました。ここでゲームができます。スレッドでゲームを増やすには{ $permissions }の権限も必要です。
refused-trouble = { $cause }
refused-post-pending = Discordの遅れか障害のため、投稿がまだ届いていません。届くまで再試行します。
refused-discord-busy = いまDiscordがリクエストを受け付けませんでした。1分ほどしてからもう一度お試しください。
refused-too-many-threads = このサーバーのアクティブなスレッドが上限に達しています。どれかを閉じてもう一度押すか、別のチャンネルを使ってください。
refused-taken-no-threads = このチャンネルにはすでにゲームがあります。1つのチャンネルに1つだけなので、空いているチャンネルで試してください。スレッドで開くには{ $permissions }の権限が必要です。
refused-not-invited = このサーバーにはコマンドだけが追加されていて、ボットがメンバーではないため投稿できません。管理者がこのリンクから追加できます：<{ $link }>
