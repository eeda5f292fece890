## Refusals

pandemonium-refusal-words = { $verb ->
    [use] `use monk monk`のように、修道士1枚かカード2枚を指定してください。
    [place] `place g9`のように、マスを1つ指定してください。
    [remove] `remove g9`のように、マスを1つ指定してください。
    [soldier] `soldier g9; soldier h9`のように、マスを1つずつ指定してください。
    [chip] `chip france`や`chip 2`のように、国か人物リストの順位を1つ指定してください。
    [unchip] `unchip france`や`unchip 2`のように、国か人物リストの順位を1つ指定してください。
    [take] `take 2 monk monk`のように、順位、捨てるカード、使うカードの順に指定してください。
    [eradicate] `eradicate france yellow blue`のように、国と捨てるカードを指定してください。
    [bishop] `bishop france`のように、国を1つ指定してください。
    [inquisitor] `inquisitor 1`のように、相手の番号を1つ指定してください。
    [alchemist] `alchemist france black yellow`のように、国とそのチップ2個を指定してください。
    [rest] `rest monk`のように、カードを1枚指定してください。
   *[other] `{ $verb }`の後には何も入力しないでください。
}
pandemonium-refusal-word-order = 順番が違います。修道士か黒のチップを先頭に、黄、青、緑、特殊カードの順に並べてください。
pandemonium-refusal-cards-first = 修道士チップがまだありません。先にカードを使ってください。`use monk`で1個、`use monk monk`で3個です。
pandemonium-refusal-no-chips-left = この手番の修道士チップはもうありません。
pandemonium-refusal-chip-first = 手番を終える前に、修道士チップを1個以上使ってください。
pandemonium-refusal-act-first = 手番にはアクションが必要です。待つときは`rest`でカードを1枚休ませるか、`done`でこのラウンドを終えてください。
pandemonium-refusal-one-action = この手番のアクションはもう済んでいます。
pandemonium-refusal-hand-empty = 手札はもうありません。`end`で手番を終えてください。
pandemonium-refusal-card = { $text }というカードはありません。カードは`monk`、`yellow`、`blue`、`green`、`virgin`、`bishop`、`inquisitor`、`alchemist`、`soldier`です。
pandemonium-refusal-not-in-hand = { $count ->
    [0] 手札に{ $card }のカードがありません。使用済みカードは次のラウンドに戻ります。
   *[other] 手札に{ $card }のカードは{ $count }枚しかありません。
}
pandemonium-refusal-lone-character = 人物1枚では修道士チップを得られません。もう1枚の人物と一緒に使ってください。
pandemonium-refusal-no-combination = その組み合わせでは修道士チップを得られません。修道士1枚、修道士2枚、人物2枚のいずれかを使ってください。
pandemonium-refusal-space = { $text }というマスはありません。G9のように、A〜Tの文字と1〜17の数字で指定してください。
pandemonium-refusal-sea = { $space }は海か盤の外です。
pandemonium-refusal-cemetery = { $space }は墓地で、死亡した修道士だけが入ります。
pandemonium-refusal-occupied = { $space }にはすでに{ $seat }の修道士がいます。
pandemonium-refusal-infected = { $space }は疫病の一部です。修道士は空きマスにしか置けません。
pandemonium-refusal-not-your-monk = { $space }にあなたの修道士はいません。戻せるのは自分の修道士だけです。
pandemonium-refusal-no-rival-monk = { $space }に相手の修道士はいません。
pandemonium-refusal-position = { $text }は人物リストの順位ではありません。1〜{ $most }で指定してください。
pandemonium-refusal-no-chip-on-card = そのカードには取り除けるチップがありません。
pandemonium-refusal-too-dear = { $position }番目の人物にはカードが{ $position }枚必要ですが、手札は{ $count }枚です。
pandemonium-refusal-price = { $used ->
    [0] 1番目の人物に必要なのは、捨てるカード1枚だけです。
   *[other] { $position }番目の人物にはカードが{ $position }枚必要です。1枚を捨て、{ $used }枚を使います。
}
pandemonium-refusal-country = { $text }という国はこのゲームにありません。
pandemonium-refusal-no-epidemic = { $country }に疫病はありません。
pandemonium-refusal-absorbed = { $absorbed }は{ $country }に合体したので、そちらの名前を使ってください。
pandemonium-refusal-not-isolated = { $country }は包囲されていません。修道士のいない道がほかの疫病に通じています。
pandemonium-refusal-not-in-control = あなたは{ $country }を支配していません。包囲網の修道士が最も多いのは{ $seats }です。
pandemonium-refusal-needs-bishop = { $country }には色つきチップがないため、拡大で色がつくまでは司教でしか根絶できません。
pandemonium-refusal-colours = { $country }の根絶には、色ごとにちょうど1枚（{ $cards }）が必要です。聖母はどの1色の代わりにもなります。
pandemonium-refusal-bishop-colours = { $country }には色つきチップがあるため、司教では根絶できません。{ $cards }が必要です。
pandemonium-refusal-rival = { $text }は相手ではありません。{ $rivals }を選んでください。
pandemonium-refusal-bag-too-low = 錬金術師を使うには、袋にチップが2個必要です。
pandemonium-refusal-too-few-chips = 錬金術師はチップが2個以上ある疫病に使えます。{ $country }には足りません。
pandemonium-refusal-chips-absent = { $country }にそのチップ（{ $old }）はありません。
pandemonium-refusal-no-passing = このゲームにパスはなく、手番では必ずアクションを1つ行います。カードを休ませられるのは、何もできないときだけです。
pandemonium-refusal-one-destination = { $destination ->
    [map] この手番のチップは、1個目と同じく地図にしか使えません。
    [countries] この手番のチップは、1個目と同じく国リストにしか使えません。
   *[characters] この手番のチップは、1個目と同じく人物リストにしか使えません。
}
pandemonium-refusal-nothing-to-keep = そのカードは次のラウンドに戻るので、`keep`は不要です。
pandemonium-refusal-not-listed = 人物リストに{ $card }のカードはありません。
pandemonium-refusal-last-card = 最後の1枚なので、{ $text }だけで十分です。
pandemonium-refusal-plan-dearer = { $card }のコストが{ $position }枚に上がりました。
