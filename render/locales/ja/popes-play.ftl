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
popes-note = （{ $reasons }）
popes-note-built = 施設で{ $count }有利
popes-note-pestilence = 疫病で{ $count }不利
popes-note-double-ones = 1のゾロ目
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
popes-event-advantage = ♟️ { $direction ->
    [up] { $seat }が**戦術的優位**を使った。{ $target }の出目＋2。
   *[down] { $seat }が**戦術的優位**を使った。{ $target }の出目−2。
}
popes-event-declare = ♟️ { $result ->
    [even] { $seat }が**戦術的優位**を使い、偶数（勝利）を宣言した。
   *[odd] { $seat }が**戦術的優位**を使い、奇数（敗北）を宣言した。
}
popes-event-war-roll = 🎲 { $bonus ->
    [0] { $seat }の出目は{ $die }。
   *[other] { $seat }の出目は{ $die }、修正して{ $total }。
}
popes-event-lone-war-roll = 🎲 { $seat }の出目は{ $die }。偶数なら勝ち、奇数なら負け。
popes-event-war-tie = ⚔️ 引き分け。双方が勝者の損害を受ける。
popes-event-war-won = ⚔️ { $seat }が犠牲を払って戦争に勝った。
popes-event-war-lost = ⚔️ { $seat }が戦争に負けた。

## Who is awaited

popes-situation = { $step ->
    [roll] 次は{ $seat }がダイスを振ります。
    [act] { $seat }が使うカードを選んでいます。
    [enemy] { $seat }が戦争の敵を指名します。
    [destroy] { $seat }が、{ $target }の失う施設を選びます。
    [inquisition] { $seat }が異端審問の送り先を選びます。
    [escape] { $seat }は異端審問を別の町へ送れます。
    [ship] { $seat }が死の船の着く町を選びます。
    [indulgence] 免罪符を持っている人は、今これを打ち消せます。
    [advantage] 戦術的優位を持っている人は、今この出目を変えられます。
    [declare] 戦術的優位を持っている人は、今この戦争の勝敗を宣言できます。
   *[pestilence] { $seat }は疫病を動かせます。
}

## Prompts

popes-prompt-roll = { $phase ->
    [plague] **ダイスを振ってください**。ペスト期は、出目の分だけ人口が減ります。
   *[prosperity] **ダイスを振ってください**。繁栄期は、出目の分だけ人口が増えます。
}
popes-prompt-act = **カードを選ぶと効果を確認できます**。代わりに施設を建てることも、カードを捨てることもできます。どれか1つを行うと手番が終わります。
popes-prompt-card = **{ $card }**：{ $effect }。
popes-prompt-target = 町を選んでください。これで手番が終わります。
popes-prompt-confirm = 使うと手番が終わります。
popes-prompt-war = 選んだ町が、あなた以外から敵を指名します。双方がダイスを1個振り、大きい方が勝ちます。
popes-prompt-lone-war = 2人のときは、選んだ町がダイスを1個振ります。偶数なら勝ち、奇数なら負けです。
popes-prompt-blocked = { $seat }は{ $improvement }に守られています。
popes-prompt-build = **建てる施設を選んでください**。カードで壊されるまで残ります。これで手番が終わります。
popes-prompt-discard = **捨てるカードを選んでください**。効果は起きません。これで手番が終わります。
popes-prompt-enemy = **{ $card }の敵を指名してください**。双方がダイスを1個振り、城壁と騎士団1つにつき1を足します。勝者は人口を{ $winner }、敗者は{ $loser }失います。
popes-prompt-destroy = { $seat }が**失う施設を選んでください**。その効果もなくなります。
popes-prompt-pestilence = **ゾロ目です！疫病をそれぞれ1回ずつ動かせます**。受け取った町は人口を5失います。
popes-prompt-one-pestilence = **疫病を1枚動かせます**。受け取った町は人口を5失います。選ぶと手番が終わります。
popes-prompt-move = { $seat }の**疫病をどの町へ動かしますか**？その町は人口を5失います。
popes-prompt-inquisition = **異端審問を送る町を選んでください**。その町は手番ごとに追加でダイスを振り、7以下なら人口を5失います。
popes-prompt-escape = **異端審問を別の町へ送れます**。残しておくと、手番ごとに7以下の出目で人口を5失います。
popes-prompt-ship = **死の船が着く町を選んでください**。その町は人口を10失い、次の手番を行います。今の手番はこれで終わります。
popes-prompt-indulgence = **免罪符で{ $card }を打ち消しますか**？対象は{ $seats }です。
popes-prompt-advantage = **戦術的優位でこの出目を変えますか**？2を足すか引くかでき、結果は選択肢に表示されます。パスすればカードは手札に残ります。
popes-prompt-declare = **戦術的優位でこの戦争の勝敗を宣言しますか**？偶数なら{ $seat }の勝ち、奇数なら負けです。2枚使われた場合は、結局ダイスを振ります。
popes-prompt-nothing = **これに応じられるカードはありません**。誰が持っているか分からないように、全員に確認しています。

## Choices

popes-choice-roll = ダイスを振る
popes-choice-card = { $card }…
popes-choice-build-menu = 建てる…
popes-choice-discard-menu = 捨てる…
popes-choice-move-menu = { $name }から…
popes-choice-town = { $own ->
    [yes] 自分
   *[no] { $name }
}
popes-choice-change = { $town }：{ $before }→{ $after }
popes-choice-standing = { $town }（{ $population }）
popes-choice-play = { $card }を使う
popes-choice-play-on = { $card }を使う／{ $target }
popes-choice-build = { $improvement }を建てる
popes-choice-discard = { $card }を捨てる
popes-choice-destroy = { $improvement }を壊す
popes-choice-enemy = { $name }（人口{ $population }、戦争＋{ $strength }）
popes-choice-move = 疫病を{ $source }から動かす／{ $target }
popes-choice-inquisition = { $target }へ送る
popes-choice-ship = 死の船／{ $target }
popes-choice-keep = { $step ->
    [escape] 異端審問を残す
    [one-pestilence] 動かさずに手番を終える
   *[pestilence] 残りは動かさない
}
popes-choice-indulgence = { $card }を打ち消す
popes-choice-declare = { $result ->
    [even] 偶数（勝利）を宣言
   *[odd] 奇数（敗北）を宣言
}
popes-choice-shift = { $direction ->
    [up] ＋2／{ $target }
   *[down] −2／{ $target }
}
popes-choice-totals = { $town }：{ $own }対{ $other }
popes-choice-cleared = { $town }：無罪
popes-choice-pass = パス
popes-choice-pass-roll = パス（{ $target }）

## The hand

popes-hand-line = { $emoji } **{ $card }**{ $count ->
    [1] {""}
   *[other] ×{ $count }
}：{ $effect }
