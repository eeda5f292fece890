popes-name = オブ・ポープス＆プレイグス
popes-blurb = 自分の町を育て、隣の町を荒らし、ペストの中で最後まで生き残りましょう。
popes-credit = 『オブ・ポープス＆プレイグス』（Hillary's Toy Box、デザイン：Tray Green、Dawn Payn）の非公式版です。
popes-primer =
    全員が人口50で始めます。**最後まで人口が残った町の勝ちです**。
    手番ですることは2つです。
    1. **ダイスを2個振ります**。繁栄期は出目の分だけ人口が増えます。死の船が来てペスト期になると、その分だけ減ります。
    2. **カードを使うか、施設を建てるか、カードを捨てます**。手札は自動で補充されます。

    ダイスの結果は、建てた施設1つにつき1良くなり、疫病1枚につき1悪くなります。ゾロ目が出たら疫病を動かせます。1のゾロ目では人口を20失います。
    「免罪符」と「戦術的優位」は手番外に使うカードです。不在の間は自動指示が代わりに使います。
popes-lobby-tip = ヒント：初めてなら、オプション「ショートゲーム」がおすすめです。
popes-score = { $score ->
    [0] 脱落
   *[other] 人口{ $score }
}
popes-ending-last-standing = 残った町は1つだけになりました。
popes-ending-died-together = 最後の町が同時に滅びたので、勝利を分け合います。
popes-ending-round-limit = ペスト期が100ラウンド続いたので、人口が最も多い町の勝ちです。

## Options

popes-option-short = ショートゲーム
    .help = 死の船が山札の上から10枚以内に入り、ペスト期が早く来ます。
popes-option-scarce_improvements = 施設を減らす
    .help = 施設が各2つだけになります。2〜3人向けです。
popes-option-prosperity_building = ペスト期は建設禁止
    .help = 施設は繁栄期にしか建てられません。騎士団による建設はできます。
popes-option-plague_at_100 = 人口100でペスト
    .help = 最初に人口100に達した町が死の船を呼びます。
popes-option-templar_trial = テンプル騎士団裁判
    .help = 異端審問は必ずテンプル騎士団のいる町へ行き、騎士団を取り除きます。

## Cards

popes-card-harvest = 豊作
    .effect = 町1つの人口＋5
popes-card-trade = 交易都市
    .effect = 町1つの人口＋10
popes-card-migration = 大移住
    .effect = 他の全員の人口を5ずつ奪い取る。疫病を1枚動かせる
popes-card-childrens-crusade = 少年十字軍
    .effect = 町1つの人口−15、自分は＋15。騎士団で防げる
popes-card-pestilence = 疫病
    .effect = 町1つの人口−5。以後、ダイスの結果が1悪くなる
popes-card-crusade = 十字軍
    .effect = 町1つの人口−10。騎士団で防げる
popes-card-drought = 干ばつ
    .effect = 町1つの人口−10。水道橋で防げる
popes-card-famine = 飢饉
    .effect = 町1つの人口−10
popes-card-flood = 洪水
    .effect = 町1つの人口−10。下水道で防げる
popes-card-fire = 火災
    .effect = 町1つの人口−5。施設を1つ壊す
popes-card-earthquake = 地震
    .effect = 町1つの人口−5。施設を1つ壊す
popes-card-vikings = バイキング襲来
    .effect = 町1つの人口−10。城壁で防げる
popes-card-mongols = モンゴル襲来
    .effect = 他の全員の人口−10（城壁なら−5）。施設を1つずつ壊す
popes-card-minor-war = 小戦争
    .effect = 町1つを戦わせる。勝てば人口−5。負ければ−10
popes-card-major-war = 大戦争
    .effect = 町1つを戦わせる。勝てば人口−10。負ければ−20で、施設も1つ失う
popes-card-advantage = 戦術的優位
    .effect = 誰かの出目を＋2か−2する
popes-card-indulgence = 免罪符
    .effect = 戦争や十字軍をその場で打ち消す
popes-card-templar = テンプル騎士団
    .effect = 城壁を得る。戦争で＋1。十字軍を防ぐ
popes-card-hospitaller = ホスピタル騎士団
    .effect = 修道院を得る。戦争で＋1。十字軍を防ぐ
popes-card-ship = 死の船
    .effect = 町1つの人口−10。次はその町の手番。ペスト期が始まる
popes-card-inquisition = 異端審問
    .effect = 手番ごとに追加でダイスを振る。7以下なら人口−5
popes-card-walls = 城壁
    .effect = ダイスの結果が1良くなる。戦争で＋1。バイキングを防ぎ、モンゴルの被害は半分
popes-card-aqueduct = 水道橋
    .effect = ダイスの結果が1良くなる。干ばつを防ぐ
popes-card-sewer = 下水道
    .effect = ダイスの結果が1良くなる。洪水を防ぐ
popes-card-monastery = 修道院
    .effect = ダイスの結果が1良くなる

## Standing orders

popes-order-indulgence = 免罪符
    .serious = 自分への大戦争と十字軍を打ち消す
    .always = 自分への戦争と十字軍をすべて打ち消す
    .hold = 自動では使わない
popes-order-advantage = 戦術的優位
    .decisive = 自分の戦争に勝てるときと、脱落を免れるときに使う
    .ruthless = 自分の戦争に勝てるとき、脱落を免れるとき、相手を脱落させられるときに使う
    .survive = 自分のダイスで脱落を免れるときだけ使う
    .hold = 自動では使わない

## Commands

popes-verb-roll = 振る
    .help = ダイスを振って手番を始めます
popes-verb-play = 使う
    .help = 手札のカードを使います
popes-verb-discard = 捨てる
    .help = カードを使う代わりに1枚捨てます
popes-verb-build = 建てる
    .help = カードを使う代わりに施設を建てます
popes-verb-enemy = 敵を指名
    .help = 戦争の相手になる町を指名します
popes-verb-destroy = 壊す
    .help = 町が失う施設を選びます
popes-verb-move = 動かす
    .help = 疫病を別の町へ動かします
popes-verb-inquisition = 異端審問
    .help = 異端審問を町へ送ります
popes-verb-keep = そのまま
    .help = 疫病や異端審問を動かさずにおきます
popes-verb-ship = 死の船
    .help = 死の船が着く町を選びます
popes-verb-advantage = 戦術的優位
    .help = 戦術的優位で出目を変えます
popes-verb-indulgence = 免罪符
    .help = 免罪符で戦争か十字軍を打ち消します
popes-verb-pass = パス
    .help = カードで応じずにパスします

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
popes-refusal-no-target = ここでは「{ $card }」に対象は要りません。番号を省いてください。
popes-refusal-knights-at-home = { $card }は必ず自分の町に置きます。番号を省いてください。
popes-refusal-blocked = { $seat }は{ $improvement }に守られているので、「{ $card }」の対象にできません。
popes-refusal-no-such-seat = { $text }という町はありません。一覧から選ぶか、0〜{ $last }の席番号を入力してください。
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
    [war] `up`か`down`に続けて、戦っている町の席番号を入力してください。
   *[roll] 出目を上げるなら`up`、下げるなら`down`と入力してください。
}
