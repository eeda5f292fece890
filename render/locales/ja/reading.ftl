## Typed text that needs a second look

# The words by which players name themselves, with commas between them.
reading-me = 自分, 私, わたし, 僕, 俺
reading-unclear = { $count ->
    [1] { $text }だけでは決められません。
   *[other] { $text }には候補が複数あります。
}
reading-nothing-played = { $chained ->
    [yes] { $text }で止まったため、この行は何も実行していません。
   *[no] 何も実行していません。
}
reading-which = { $count ->
    [1] こちらのことですか？
   *[other] どれのことですか？
}
reading-too-many = 候補が{ $count }件あります。最初の候補から選ぶか、もう少し入力してください。
reading-list = 候補から選ぶ…
reading-player = { $text }が誰のことか決められないため、何も変更していません。
reading-topic = { $text }が何のことか決められません。
refused-time-zone-unclear = { $text }のタイムゾーンを決められないため、何も変更していません。{ $zones }のことですか？
