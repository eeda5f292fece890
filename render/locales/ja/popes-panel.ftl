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
popes-prompt-act = **カードを選ぶと効果を確認できます**。代わりに、建てるか捨てることもできます。
popes-prompt-card = **{ $card }**：{ $effect }。{ $aimed ->
    [yes] **どの町に**？
   *[no] **使いますか**？
}
popes-prompt-discard = **どのカードを捨てますか**？効果は起きず、手番が終わります。
popes-prompt-enemy = **{ $card }の敵を指名してください**。出目が大きい方は−{ $winner_loss }、小さい方は−{ $loss }。城壁と騎士団は出目に加算。
popes-prompt-destroy = { $seat }が**失う施設を選んでください**。その効果もなくなります。
popes-prompt-pestilence = **ゾロ目！疫病を1回ずつ動かせます**。受け取った町は人口−{ $loss }。
popes-prompt-one-pestilence = **疫病を1枚動かせます**。受け取った町は人口−{ $loss }。
popes-prompt-move = { $seat }の**疫病をどの町へ動かしますか**？その町は人口−{ $loss }。
popes-prompt-inquisition = **異端審問を送る町を選んでください**。その町は手番ごとに追加で振り、3〜7なら人口−{ $loss }。
popes-prompt-escape = **異端審問を別の町へ送れます**。残すと、手番ごとに3〜7の出目で人口−{ $loss }。
popes-prompt-ship = **死の船が着く町を選んでください**。その町は人口を{ $loss }失い、次の手番を行います。
popes-prompt-indulgence = **免罪符で{ $card }を打ち消しますか**？対象は{ $seats }です。
popes-prompt-advantage = { $seat }の出目に**戦術的優位を使いますか**？選択肢の数字は、その後の人口です。
popes-prompt-declare = **戦術的優位で勝敗を決めますか**？{ $seat }は勝てば人口−{ $winner_loss }、負ければ−{ $loss }。
popes-prompt-nothing = **これに応じられるカードはありません**。誰が持っているか分からないように、全員に確認しています。
popes-prompt-act-no-building = **カードを選ぶと効果を確認できます**。代わりに1枚捨てることもできます。
popes-prompt-act-no-card = **施設を建てるか、カードを捨ててください**。今使えるカードはありません。
popes-prompt-act-only-discard = **カードを1枚捨ててください**。使えるカードも建てられる施設もありません。
popes-prompt-double-ones = **1のゾロ目で人口を20失います**。その前に疫病を1回ずつ動かせます。受け取った町は人口−{ $loss }。
popes-prompt-advantage-own = **自分の出目に戦術的優位を使いますか**？選択肢の数字は、その後の人口です。
popes-prompt-advantage-war = **この戦争で戦術的優位を使いますか**？片方の出目に{ $roll }を足すか、引きます。
popes-prompt-undeclare = **戦術的優位で宣言を取り消しますか**？どちらを選んでも、{ $seat }がダイスを振ります。

## Choices

popes-choice-roll = ダイスを振る
popes-choice-card = { $card }…
popes-choice-discard-menu = 捨てる…
popes-choice-move-menu = { $name }から…
popes-choice-change = { $town }：{ $before }→{ $after }
popes-choice-standing = { $town }（{ $population }）
popes-choice-play = { $card }を使う
popes-choice-play-on = { $card }を使う／{ $target }
popes-choice-build = { $improvement }を建てる
    .heading = 施設を建てる…
popes-choice-discard = { $card }を捨てる
popes-choice-destroy = { $improvement }を壊す
    .heading = 壊す施設を選ぶ…
popes-choice-enemy = { $name }と戦う
    .detail = 人口{ $population }、戦争で＋{ $strength }
popes-choice-move = 疫病を{ $source }から動かす／{ $target }
popes-choice-inquisition = { $target }へ送る
popes-choice-ship = 死の船／{ $target }
popes-choice-keep = { $step ->
    [escape] 異端審問を残す
    [one-pestilence] 動かさない
   *[pestilence] 残りは動かさない
}
popes-choice-indulgence = 免罪符を使う
    .detail = { $card }を打ち消す
popes-choice-declare = { $own ->
    [yes] { $result ->
        [even] 戦術的優位：自分の勝ち
       *[odd] 戦術的優位：自分の負け
    }
   *[no] { $result ->
        [even] 戦術的優位：{ $name }の勝ち
       *[odd] 戦術的優位：{ $name }の負け
    }
}
    .detail = { $result ->
        [even] この戦争の出目を偶数と宣言
       *[odd] この戦争の出目を奇数と宣言
    }
popes-choice-shift = 戦術的優位{ $shift }→{ $result }
popes-choice-totals = { $own }対{ $other }
popes-choice-cleared = 無罪
popes-choice-pass = パス
popes-choice-pass-roll = パス→{ $result }
popes-choice-me = 自分
popes-choice-undeclare = { $result ->
    [even] 戦術的優位：偶数
   *[odd] 戦術的優位：奇数
}
    .detail = 結局ダイスを振る
popes-choice-shift-war = 戦術的優位{ $shift }：{ $town }

## Warnings of harm to one's own town

popes-harm-struck = { $after ->
    [0] { $card }が自分の町を襲い、脱落します。
   *[other] { $card }が自分の町を襲います（{ $before }→{ $after }）。
}
popes-harm-war = { $card }で自分の町が戦うことになります。
popes-harm-inquisition = 自分の町が異端審問を受け、手番ごとに人口を{ $loss }失うおそれがあります。
popes-harm-roll = 自分のダイスの結果が悪くなります。
popes-harm-own-war = 自分の戦争で、自分が不利になります。
popes-harm-pass = 自分の町が脱落します。手札のカードで防げる可能性があります。

## The hand

popes-hand-line = { $emoji } **{ $card }**{ $count ->
    [1] {""}
   *[other] ×{ $count }
}：{ $effect }

## Plans

popes-plan-intro = ダイスと補充は先に自動で行います。いまの手札で予約してください。
popes-plan-destroy = { $improvement }を破壊（{ $town }）
popes-stop-phase = ペストの始まり
popes-stop-fall = 町の脱落
popes-stop-attack = あなたへの攻撃
popes-refusal-plan-interrupted = ダイスや補充の結果、先に決めることができました。
popes-refusal-plan-other-victim = この時点では、その町に選べる施設はありません。
