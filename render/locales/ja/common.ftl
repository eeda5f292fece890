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
