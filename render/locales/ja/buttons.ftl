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
