## Results

result-forfeited = 不戦敗
result-left = 退出
result-by-resigned = 投了により終局しました。
result-by-forfeited = 不戦敗により終局しました。
result-by-left = プレイヤーの退出により終局しました。
result-by-deserted = 人間のプレイヤーがいなくなったため終局しました。
result-passed-over = 盤面だけなら{ $seats }はもっと上位でした。ただし手放された席は、コンピューターがどう進めても最下位になります。
result-stand-in = { $seats }の席でコンピューターが勝ちました。本人の戦績には数えません。
cli-result-unscored = { $count ->
    [0] 勝者なし
   *[other] 勝者：{ $winners }
}。終わり方：{ $reason }。席順の順位：{ $ranks }。
refusal-record-result = 棋譜の結果が、人数または手順と合いません。

## Changes of seats

change-departure = { $how ->
    [resigned] 🏳️ { $seat }が投了しました。
    [forfeited] ⌛ { $seat }が不戦敗になりました。
    [removed] 🚪 { $seat }がゲームから外れました。
   *[left] 🚪 { $seat }が退出しました。
}
change-takeover = 🪑 { $seat }が{ $former }の席を引き継ぎました。
change-return = 🪑 { $seat }が自分の席に戻りました。
notice-left = 🚪 { $seat }が退出しました。誰かが引き継ぐまでコンピューターが進めますが、勝つことはできません。
notice-forfeited = ⌛ { $seat }は不戦敗となり、最下位です。誰かが引き継ぐまでコンピューターが席を進めます。
notice-forfeited-last = ⌛ { $seat }は不戦敗になりました。
notice-freed = 🪑 { $seat }の席を空けました。誰かが引き継ぐまでコンピューターが進めます。本人が先に戻らなければ不戦敗です。
claim-ask = **対戦相手は全員ゲームを降りました。** ここで勝者として終局するか、コンピューター相手に続けるかを選べます。
button-claim = 勝ちを確定する
refused-rivals-remain = 対戦相手が戻ったため、ゲームは続きます。
forfeit-ask = **{ $seat }の不戦敗を宣告しますか？** すぐに確定し、順位もレーティングも投了と同じ扱いです。元には戻せません。
button-forfeit = 不戦敗にする
refused-arbiter-only = 不戦敗を宣告できるのは、このゲームに参加していない「サーバー管理」権限の持ち主だけです。参加者は、時間切れの投票か`/table remove`を使ってください。
refused-keeping-up = ゲームは{ $seat }の手番を待っていないため、不戦敗にはできません。`/table remove`なら、負けにせずに外せます。
refused-moved-since = その後{ $seat }が手を進めたため、何も変更していません。

## Votes

button-vote-forfeit = 不戦敗にする
notice-vote-silence = ⏰ このゲームは{ $seat }を1週間待っています。どうしますか？　本人にはまず24時間の予告をします。投票は{ $at }か、本人が手を進めた時に締め切ります。
    { vote-lateness-help }
    .closed = ⏰ このゲームは{ $seat }を1週間待ちました。
notice-waiting = ⏳ 引き続き{ $seat }を待ちます。
vote-lateness-help = -# コンピューターに任せるとレーティングの対象外になります。席を空けると、本人が戻らないかぎり負けです。不戦敗は投了と同じで、取り消せません。
vote-tally = - { $answer }：{ $count }票（{ $seats }）
vote-none-yet = -# まだ誰も投票していません。
vote-settled = -# この投票は締め切りました。

## Clocks

status-deadline-of = ⏰ { $seats }の手番の期限：{ $at }
notice-awake = 🌅 おやすみ時間が終わりました。あなたの番です。
    .limited = 🌅 おやすみ時間が終わりました。あなたの番です。持ち時間は{ $at }に切れます。
notice-awake-vote = 🌅 おやすみ時間が終わりました。上の投票があなたを待っています。
notice-returned = 👋 { $seat }が戻りました。
away-allowance = `/away`の残り：年60日のうち{ $left }日{ $renews ->
    [yes] （{ $date }に更新）
   *[no] {""}
}
refused-away-allowance = 今年の不在60日のうち、残りは{ $left }日です。{ $date }に更新されます。
refused-pause-late = あなたの席について判断が進んでいるため、一時停止はできません。手を進めるか、ほかの人に一時停止を頼んでください。
refused-pause-again = この手番ではすでに一度一時停止しています。ほかの人に頼むか、`/away`を使ってください。
