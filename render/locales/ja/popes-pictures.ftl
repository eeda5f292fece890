## Words in the pictures of Of Popes & Plagues

popes-picture-phase = { $phase ->
    [plague] ペスト期
    [over] ゲーム終了
   *[prosperity] 繁栄期
}
popes-picture-choosing = 選択中
popes-picture-eliminated = 脱落
popes-picture-population = 人口{ $population }
popes-picture-ship-coming =
    死の船が来るまでは
    ダイスで人口が増える
popes-picture-ship-landed =
    死の船が来た
    今はダイスで人口が減る
popes-picture-roll = { $kind ->
    [prosperity] 繁栄のダイス
    [plague] ペストのダイス
    [inquisition] 異端審問のダイス
    [none] ダイスはまだ
   *[war] 戦争のダイス
}
popes-picture-no-card = カードはまだ
popes-picture-discarded = 捨て札：{ $seat }
popes-picture-played = 使用：{ $seat }
popes-picture-versus = 対
popes-picture-no-enemy = 敵は未定
popes-picture-pile = 山札
popes-picture-supply = { $improvement }×{ $count }
popes-picture-key =
    .pestilence = 疫病
    .inquisition = 異端審問
    .templar = テンプル騎士団
    .hospitaller = ホスピタル騎士団
popes-picture-hand = あなたの手札
popes-picture-hand-empty = 手札はありません
popes-picture-card-use = { $use ->
    [boon] 恩恵
    [response] 手番外
    [knights] 施設
   *[attack] 攻撃
}

## Alt text

popes-alt-turn = { $phase ->
    [plague] オブ・ポープス＆プレイグス、ペスト期。{ $seat }の手番。
   *[prosperity] オブ・ポープス＆プレイグス、繁栄期。{ $seat }の手番。
}
popes-alt-over = { $count ->
    [1] オブ・ポープス＆プレイグスは終了。{ $winners }の勝ち。
   *[other] オブ・ポープス＆プレイグスは終了。{ $winners }が勝利を分け合った。
}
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
