## Laying a plan out

plan-heading = 📝 **次の手番の予約**
plan-so-far = ここまで：{ $steps }
plan-set = 📝 **予約しました。** 手番が来たら実行します。あなたにしか見えません。
plan-stops = { $count ->
    [0] 実行できない手順や不利になる手順があるときだけ、止めてお知らせします。
   *[other] 実行できない手順があるときや、{ $stops }があったときは、止めてお知らせします。
}
plan-sure-stop = ⚠️ 手番の前に{ $stop }があります。実行するには、それでは止めない設定にしてください。
plan-would-stop = ⚠️ **このままでは止まります。** { $reason }
plan-switch = { $to ->
    [on] { $stop }で止める
   *[off] { $stop }では止めない
}
plan-form = 予約を入力
    .hint = /play と同じ書き方で、手順を ; で区切ります。
plan-unclear = { $text }は複数の意味に取れるため、追加していません。詳しく入力するか、ボタンで選んでください。
plan-left-out = ⚠️ 予約はその前で終わるため、{ $text }は含めていません。
plan-dropped = 予約を取り消しました。
plan-none = 取り消す予約はありません。すでに実行されたのかもしれません。
button-plan = 次の手番を予約
button-plan-see = 予約を見る
button-plan-type = 入力
button-plan-close = 閉じる
button-plan-change = 変更
button-plan-drop = 予約取消
button-plan-keep = このまま実行する
list-plan-stops = 止める条件を選ぶ…

## What became of it

plan-waiting = 📝 次の手番は予約済みです。
plan-unfinished = 📝 予約が途中のため、このままでは実行されません。
plan-under-way = 📝 ほかの人の応答が済むと、予約の続きを実行します。
plan-played = 📝 予約を実行しました。
plan-more = 📝 予約を実行しました。まだ決めることが残っています。
plan-stopped = 📝 **予約を止めました。** { $reason }
plan-reason =
    .event = { $stop }がありました。
    .illegal = 「{ $step }」：{ $rule }
    .harm = 「{ $step }」は、いまでは不利な手です。
    .unfinished = 予約が途中でした。
    .undecided = 予約にない選択が必要になりました。
    .fault = こちらで問題が起きました。

## Refusals

refused-no-plans = このゲームでは手番を予約できません。
refused-plan-awaited = いまはあなたの操作を待っているので、予約は要りません。
refused-nothing-to-plan = いま予約できる手番はありません。
refused-plan-stale = ゲームか予約が変わったため、何もしていません。現在の状態はこちらです。
refusal-plan-over = 予約はこの手順の前で終わります。
refusal-plan-too-long = 予約できるのは{ $most }手順までです。
