## The review of a finished game

button-review = 検討
review-heading = ### 検討
review-no-marks = 必勝を逃した手番も、必敗を招いた手番も見つかりませんでした。読んだ範囲より先に敗因があるかもしれません。
review-no-turns = 手番が1つも終わらないうちに終了したため、検討するものがありません。
refused-no-review = このゲームには検討がありません。探索で悪手を証明できるのは、ダイスも隠し情報もないゲームだけです。

review-fault =
    .missed = 勝ちを逃した手
    .allowed = 負けを招いた手
review-mark-heading = ### 第{ $turn }手番：{ $fault }
review-entry = 第{ $turn }手番：{ $fault }

review-missed = { $count ->
    [1] { $seat }はこの手番で勝てました。
   *[other] { $seat }は、どう受けられても自分の{ $count }手番以内に勝てました。
}
review-also-allowed = { $count ->
    [1] 実戦では逆に、相手に次の手番での勝ちを与えました。
   *[other] 実戦では逆に、相手に{ $count }手番以内の必勝を与えました。
}
review-allowed = { $count ->
    [1] { $seat }は、相手に次の手番での勝ちを与えました。
   *[other] { $seat }は、相手に{ $count }手番以内の必勝を与えました。
}
review-holds = { $count ->
    [1] 改善手ならそれを防げます。
   *[other] 改善手なら、{ $count }手番以内の必勝はありません。
}
review-played = **実戦：** { $turn }
    .shown = **実戦（下の盤面）：** { $turn }
review-better = **改善手：** { $turn }
    .shown = **改善手（下の盤面）：** { $turn }

review-searched = 探索で証明済み。双方の何手番先まで読んだか：{ $reaches }。
review-reach = { $turns ->
    [1] 第{ $first }手番は{ $count }
   *[other] 第{ $first }〜{ $last }手番は{ $count }
}

button-review-played = 実戦を見る
button-review-better = 改善手を見る
button-review-next = 次へ
button-review-retry = 試す
list-review = 指摘{ $count }件中{ $place }件目…
