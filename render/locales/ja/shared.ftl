## Words that every game shares

seat-label = { $seat ->
    [0] 赤
    [1] 青
    [2] 緑
    [3] 金
    [4] 紫
   *[5] 白
}
others = ほか{ $count }件
list-comma = 、
order-line = **{ $card }**：{ $condition }

## Refusals

refusal-verb = { $text }はこのゲームの操作ではありません。操作は{ $verbs }で始まります。
refusal-ambiguous = { $text }だけでは決められません。{ $could }のことですか？
refusal-not-now = { $text }は、いまは選べません。
refusal-not-awaited = そのプレイヤーの番ではありません。
refusal-game-over = ゲームは終了しています。
refusal-players = このゲームは{ $fewest }〜{ $most }人用です。{ $got }人では遊べません。
refusal-players-exactly = このゲームは{ $fewest }人用です。{ $got }人では遊べません。
refusal-rules-version = このゲームのルールはバージョン{ $latest }までのため、バージョン{ $got }では遊べません。
refusal-option-unknown = このゲームに{ $text }というオプションはありません。
refusal-option-value = { $text }は、オプション`{ $option }`に使える値ではありません。
refusal-record-json = JSONとして読めません。{ $line }行目の{ $column }文字目に誤りがあります。
refusal-record-shape = 棋譜ではありません。棋譜はUnicodeで保存された1つのJSONオブジェクトです。
refusal-record-action = { $number }番目の操作が、[0, "roll"] のような席番号と文字列の組になっていません。
refusal-record-field = { $fault ->
    [missing] 棋譜に{ $text }がありません。
    [extra_forbidden] 棋譜に、あるはずのない項目{ $text }があります。
    [literal_error] 棋譜の{ $text }は、このバージョンのPesthouseでは読めません。
   *[other] 棋譜の{ $text }の値の種類が違います。
}

guide-alt = 対局中の盤面です。番号の意味：{ $labels }
