## Refusals

popes-refusal-other-step = 今はそれをする場面ではありません。{ $step ->
    [roll] 手番はダイスを振って始めます。
    [act] カードを使うか、施設を建てるか、カードを捨ててください。
    [enemy] 先に戦争の敵を指名してください。
    [destroy] 先に壊す施設を選んでください。
    [inquisition] 先に異端審問を町へ送ってください。
    [escape] 先に異端審問を送るか残すかを決めてください。
    [ship] 先に死の船が着く町を選んでください。
    [indulgence] 免罪符を使うか、パスしてください。
    [advantage] 戦術的優位を使うか、パスしてください。
    [declare] 戦術的優位を使うか、パスしてください。
   *[pestilence] 先に疫病を動かすかどうかを決めてください。
}
popes-refusal-no-such-card = { $text }というカードはありません。手札は{ $cards }です。
popes-refusal-not-in-hand = 「{ $card }」は手札にありません。
popes-refusal-response-card = 「{ $card }」はダイスやカードに応じて使うカードです。手番の行動としては、捨てることしかできません。
popes-refusal-no-target = ここでは「{ $card }」に対象は要りません。町の指定を省いてください。
popes-refusal-knights-at-home = このゲームでは、{ $card }は必ず自分の町に置きます。町の指定を省いてください。
popes-refusal-blocked = { $seat }は{ $improvement }に守られているので、「{ $card }」の対象にできません。
popes-refusal-no-such-seat = { $text }という町はありません。一覧から選ぶか、プレイヤー名または0〜{ $last }の席番号を入力してください。
popes-refusal-eliminated = { $seat }はすでに脱落しています。
popes-refusal-no-building-in-plague = このゲームでは、ペスト期に施設を建てられません。
popes-refusal-nothing-to-build = まだ持っていない施設は、在庫にありません。
popes-refusal-no-such-improvement = { $text }は建てられません。建てられるのは`walls`（城壁）、`aqueduct`（水道橋）、`sewer`（下水道）、`monastery`（修道院）です。
popes-refusal-already-owned = { $improvement }はすでにあります。同じ施設は町に1つまでです。
popes-refusal-none-left = { $improvement }の在庫がありません。
popes-refusal-not-owned = { $seat }の施設（{ $improvements }）から1つ選んでください。
popes-refusal-enemy = 自分と、戦争カードを使った人は、敵に指名できません。
popes-refusal-no-pestilence = { $seat }には動かせる疫病がありません。
popes-refusal-moved-once = 疫病は1枚につき1回しか動かせません。{ $seat }の疫病は動かしたばかりです。
popes-refusal-must-change-hands = 疫病は別の町へ動かしてください。
popes-refusal-templar-trial = このゲームでは、異端審問はテンプル騎士団のいる{ $seat }へ送らなければなりません。
popes-refusal-already-accused = 異端審問はすでに自分の町にあります。別の町へ送るか、`keep`で残してください。
popes-refusal-advantage-words = { $roll ->
    [lone-war] 2人での戦争では、戦術的優位で`even`（偶数）か`odd`（奇数）を宣言します。
    [war] `up`か`down`に続けて、戦っている町を入力してください。
   *[roll] 出目を上げるなら`up`、下げるなら`down`と入力してください。
}
popes-refusal-has-knights = { $seat }にはすでに{ $card }がいます。同じ施設は町に1つまでです。
