## Words in the pictures of Of Popes & Plagues

popes-picture-phase = { $phase ->
    [plague] ペスト期
    [over] 終幕
   *[prosperity] 繁栄期
}
popes-picture-eliminated = 脱落
popes-picture-population = 人口{ $population }
popes-picture-ship-coming = ダイスで人口が増える
popes-picture-ship-landed = ダイスで人口が減る
popes-picture-roll = { $kind ->
    [prosperity] 繁栄のダイス
    [plague] ペストのダイス
   *[inquisition] 異端審問のダイス
}
popes-picture-no-card = カードはまだ
popes-picture-discarded = 捨て札
popes-picture-versus = 対
popes-picture-pile = 山札
popes-picture-supply = { $improvement }×{ $count }
popes-picture-hand = あなたの手札
popes-picture-rolls = { $phase ->
    [plague] ダイスで減る
   *[prosperity] ダイスで増える
}
popes-picture-source = ここから
popes-picture-instigator = 仕掛け人
popes-picture-trial = 8以上なら無罪
popes-picture-health = { $way ->
    [better] 町の状態で{ $amount }有利
   *[worse] 町の状態で{ $amount }不利
}
popes-picture-shifted = 戦術的優位で{ $shift }
popes-picture-standing = { $standing ->
    [ahead] 優勢
    [behind] 劣勢
   *[tied] 同点
}

## Alt text

popes-alt-turn = { $phase ->
    [plague] オブ・ポープス＆プレイグス、ペスト期。{ $seat }の手番。
   *[prosperity] オブ・ポープス＆プレイグス、繁栄期。{ $seat }の手番。
}
popes-alt-over = オブ・ポープス＆プレイグスは終了。
popes-alt-choosing = { $seat }が選択中。
popes-alt-town = { $seat }：{ $belongings }。
popes-alt-cards = 手札{ $count }枚
popes-alt-pestilence = 疫病{ $count }枚
popes-alt-inquisition = 異端審問
popes-alt-eliminated = { $seat }は脱落。
popes-alt-conflict = { $card }が{ $sides }に迫っている。
popes-alt-roll = { $kind ->
    [prosperity] { $seat }の繁栄のダイスは{ $dice }。
    [plague] { $seat }のペストのダイスは{ $dice }。
    [inquisition] { $seat }の異端審問のダイスは{ $dice }。
   *[lone-war] { $seat }の戦争のダイスは{ $dice }。
}
popes-alt-war-die = { $seat }の戦争のダイスは{ $die }。
popes-alt-war-total = { $seat }の戦争のダイスは{ $die }、合計{ $total }。
popes-alt-shift = 戦術的優位で{ $seat }の出目{ $shift }。
popes-alt-played = { $how ->
    [discarded] { $seat }が{ $card }を捨てた。
    [aimed] { $seat }が{ $target }に{ $card }を使った。
   *[plain] { $seat }が{ $card }を使った。
}
popes-alt-pile = 山札は{ $count }枚。
popes-alt-supply = { $count ->
    [0] 建てられる施設はもうない。
   *[other] 施設の在庫：{ $improvements }。
}
popes-alt-hand = { $count ->
    [0] 手札はない。
   *[other] 手札は{ $count }枚。
}
popes-alt-card = { $card }：{ $effect }。
popes-alt-blocked = { $seat }は{ $improvement }があるので選べない。
popes-alt-forecast = { $seat }の人口は{ $population }になる。
popes-alt-strength = { $seat }は戦争で＋{ $strength }。
