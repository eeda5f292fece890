## The story of a turn

popes-event-roll = { $purpose ->
    [inquisition] ⚖️ { $seat }の異端審問のダイスは{ $first }＋{ $second }。
    [plague] 🎲 { $seat }のペストのダイスは{ $first }＋{ $second }。
   *[prosperity] 🎲 { $seat }の繁栄のダイスは{ $first }＋{ $second }。
}
popes-event-population = ↳ { $direction ->
    [gain] { $seat }の人口＋{ $amount }{ $note } → **{ $now }**
    [loss] { $seat }の人口−{ $amount }{ $note } → **{ $now }**
   *[same] { $seat }の人口は**{ $now }**のまま{ $note }
}
popes-event-acquitted = ↳ 8以上なので{ $seat }は無罪。
popes-event-draw = 🃏 { $cards }を引いた。
popes-event-reshuffle = 🔀 捨て札を切り直して、新しい山札にした。
popes-event-play = { $aim ->
    [nobody] { $emoji } { $seat }が**{ $card }**を使った。
    [self] { $emoji } { $seat }が自分の町に**{ $card }**を使った。
   *[rival] { $emoji } { $seat }が{ $target }に**{ $card }**を使った。
}
popes-event-discard = 🗑️ { $seat }が**{ $card }**を捨てた。
popes-event-build = 🏗️ { $seat }が**{ $improvement }**を建てた。
popes-event-destroyed = ↳ { $seat }は**{ $improvement }**を失った。
popes-event-eliminated = 💀 { $held ->
    [0] { $seat }が脱落した。
   *[other] { $seat }が脱落し、{ $cards }を捨てた。
}
popes-event-inquisition-drawn = ⚖️ { $seat }が**異端審問**を引いた。
popes-event-inquisition = ⚖️ { $seat }が{ $target }に**異端審問**を送った。以後、手番ごとに審問のダイスを振る。
popes-event-inquisition-kept = ⚖️ { $seat }は異端審問を自分の町に残した。
popes-event-plague = ☠️ { $cause ->
    [drawn] { $seat }が**死の船**を引いた。
    [crowded] { $seat }の人口が100に達し、**死の船**が来た。
   *[double-ones] 1のゾロ目で**死の船**が来た。
}**ペスト期の始まり**。これからは手番のダイスで人口が減る。
popes-event-ship = ⛵ { $seat }が{ $target }に**死の船**を着けた。手番はそこから続く。
popes-event-pestilence-moved = 🐀 { $seat }が**疫病**を{ $source }から{ $target }へ動かした。
popes-event-enemy = ⚔️ { $seat }が{ $target }と戦うことになった。
popes-event-indulgence = 📜 { $seat }が**免罪符**を使い、{ $card }を打ち消した。
popes-event-advantage = ♟️ { $seat }が**戦術的優位**を使った。{ $target }の出目{ $shift }。
popes-event-declare = ♟️ { $result ->
    [even] { $seat }が**戦術的優位**を使い、偶数（{ $target }の勝ち戦）を宣言した。
   *[odd] { $seat }が**戦術的優位**を使い、奇数（{ $target }の負け戦）を宣言した。
}
popes-event-war-roll = 🎲 { $bonuses ->
    [0] { $seat }の出目は{ $die }。
   *[other] { $seat }の出目は{ $die }、修正して{ $total }（{ $causes }）。
}
popes-event-lone-war-roll = 🎲 { $seat }の出目は{ $die }。偶数なら勝ち、奇数なら負け。
popes-event-war-tie = ⚔️ 引き分け。双方が勝者の損害を受ける。
popes-event-war-won = ⚔️ { $seat }が犠牲を払って戦争に勝った。
popes-event-war-lost = ⚔️ { $seat }が戦争に負けた。
popes-event-spared = ↳ 3未満なので{ $seat }の人口は減らず、異端審問は残る。

## Why a roll is not what the dice show

popes-note = （{ $reasons }）
popes-note-built = 施設で{ $count }有利
popes-note-pestilence = 疫病で{ $count }不利
popes-note-double-ones = 1のゾロ目
popes-note-war = { $card }で{ $bonus }
popes-note-war-sum = 城壁・騎士団・戦術的優位の合計で{ $bonus }
popes-note-town-at-war = 戦う町

## The end

popes-ending-last-standing = 残った町は1つだけになりました。
popes-ending-died-together = 最後の町が同時に滅びました。
popes-ending-round-limit = ペスト期が100ラウンドに達しました。

## The chart of a finished game

popes-measure = 人口
    .note = 手番ごとの、各町の人口です。
popes-swing-rival = { $causes }（{ $seat }）
popes-swing-roll = { $cause ->
    [double-ones] 1のゾロ目
    [inquisition] 異端審問
    [plague] ペストのダイス
   *[prosperity] 繁栄のダイス
}
popes-swing-fell = 脱落：{ $causes }
