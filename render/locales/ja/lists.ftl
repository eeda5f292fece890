## Lists

games-none = 参加中のゲームはありません。`/new`と入力すると始められます。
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
