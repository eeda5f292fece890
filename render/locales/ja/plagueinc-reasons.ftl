## Plague Inc.: why a hint is a good move

## In a country

plagueinc-reason-control = { $tokens ->
    [0] { $country }の支配につながり、毎手番1DNAが入ります。
    [1] { $country }を支配でき、毎手番1DNAが入ります。
   *[other] コマを{ $tokens }個置けば{ $country }を支配でき、毎手番1DNAが入ります。
}
plagueinc-reason-fills = { $tokens ->
    [0] { $country }を満員にして、滅亡を狙えるようになります。
    [1] { $country }が満員になり、滅亡を狙えます。
   *[other] コマを{ $tokens }個置けば{ $country }が満員になり、滅亡を狙えます。
}
plagueinc-reason-holds = { $country }の支配がより安全になります。
plagueinc-reason-saves = { $country }は、滅びずに残るほうが自分の得になります。
plagueinc-reason-nears-kill = { $country }の滅亡に近づきます。
plagueinc-reason-share = 誰が{ $country }を滅ぼしても、そこにある自分のコマ1個につき1DNAが入ります。
plagueinc-reason-opening = 後の手番で{ $country }を取る道が開けます。
plagueinc-reason-new-cities = この手番で{ $country }に感染でき、滅亡時にはコマの数だけDNAが入ります。
plagueinc-reason-breaks-control = { $tokens ->
    [0] { $seat }が{ $country }の支配を失うことにつながります。
    [1] { $seat }から{ $country }の支配を奪います。
   *[other] コマを{ $tokens }個置けば、{ $seat }から{ $country }の支配を奪えます。
}
plagueinc-reason-rival-control = { $seat }による{ $country }の支配を弱めます。
plagueinc-reason-rival-kill = { $seat }が{ $country }を滅ぼしにくくなります。
plagueinc-reason-rival-share = { $seat }が{ $country }から得る見込みを減らします。
plagueinc-reason-rival-opening = { $seat }が{ $country }を取りにくくなります。

## For a disease

plagueinc-reason-infectivity = 毎手番コマを{ $level }個置けるようになります。
plagueinc-reason-lethality = 滅亡判定が6回に{ $level }回成功するようになります。
plagueinc-reason-heat = 暑い国に感染できるようになります。
plagueinc-reason-cold = 寒い国に感染できるようになります。
plagueinc-reason-travel = 空港や港を通じて、ほかの大陸へ広がれるようになります。
plagueinc-reason-reach = 感染を広げる余地が増えます。
plagueinc-reason-survival = 自分のコマが盤からなくなるのを防ぎます。
plagueinc-reason-supply = 次の手番に置けるコマが多く残ります。
plagueinc-reason-dna = 勝敗を決めるDNAが増えます。
plagueinc-reason-bonus = 終了時のボーナスを取りやすくなります。
plagueinc-reason-events = イベントカードを得る見込みがあります。
plagueinc-reason-traits = 役に立つ特性に手が届きやすくなります。
plagueinc-reason-slots = より良い特性のために枠が空きます。
plagueinc-reason-makes-room = もっと役に立つ{ $trait }を進化させる枠が空きます。
plagueinc-reason-uncovers = この特性より役に立つ{ $ability }が戻ります。
plagueinc-reason-rival-dna = { $seat }にDNAを渡さずに済みます。
plagueinc-reason-rival-bonus = 終了時のボーナス争いで{ $seat }を後退させます。
plagueinc-reason-rival-reach = { $seat }が感染を広げる余地を減らします。
plagueinc-reason-rival-survival = { $seat }のコマを盤からなくせる見込みがあります。
plagueinc-reason-rival-events = { $seat }にイベントカードを渡さずに済みます。
plagueinc-reason-ends-ahead = リードしたまま、この手番でゲームを終えられる見込みがあります。
plagueinc-reason-plays-on = 今終わると負けるので、ゲームが続きやすくします。
plagueinc-reason-least-harm = どれも大きな得にはならず、その中ではこれが最善です。
plagueinc-reason-harmless = 今はどの国もあまり役に立たず、この国を置けば手札を残せます。

## Rolls

plagueinc-reason-only-roll = { $country }の判定は必須で、6回に{ $faces }回成功し、成功すれば{ $dna }DNAが入ります。
plagueinc-reason-best-roll = いちばん得なのは{ $country }の滅亡で、6回に{ $faces }回成功します。
plagueinc-reason-better-odds = { $country }を6回に{ $faces }回の確率で滅ぼせます。
plagueinc-reason-worse-odds = { $seat }が国を滅ぼす確率を上げさせません。

## Unseen cards, and waiting

plagueinc-reason-new-hand = 国を置くより、新しい特性5枚のほうが役に立ちそうです。
plagueinc-reason-no-room = { $country }は大陸に空きがなく、置けません。
plagueinc-reason-blind-draw = 表向きの国より、山札の国のほうが期待できます。
plagueinc-reason-mutation = 手札より、3DNA引きのランダムな特性のほうが期待できます。
plagueinc-reason-out-of-reach = 表向きの国の中では、{ $country }に入れる相手が最少です。
plagueinc-reason-restart = 再出発には{ $country }がいちばん向いています。
plagueinc-reason-at-once = 「{ $card }」は待っても得がなく、イベントは3枚までしか持てません。
plagueinc-reason-keep = 「{ $card }」は、もっと良い場面まで取っておくほうが得です。
plagueinc-reason-enough = これ以上続けても得になりません。
plagueinc-reason-no-trait = 今進化できる特性は、どれも割に合いません。
plagueinc-reason-nowhere = 感染できる都市がなく、コマを動かしても得になりません。
plagueinc-reason-nothing-else = 今使えるカードはありません。

## Before the first turn

plagueinc-reason-bacteria = バクテリアは毎手番1DNA多く得られます。
plagueinc-reason-too-dear = { $traits }は高くて、しばらく進化させられません。
plagueinc-reason-cheap-hand = 手札の特性はどれも安く、早いうちに進化させられます。
