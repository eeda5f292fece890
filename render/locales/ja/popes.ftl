popes-name = オブ・ポープス＆プレイグス
popes-blurb = 自分の町を育て、隣の町を荒らし、ペストの中で最後まで生き残りましょう。
popes-credit = 『オブ・ポープス＆プレイグス』（Hillary's Toy Box、デザイン：Tray Green、Dawn Payn）の非公式版です。
popes-primer =
    全員が人口50で始めます。**最後まで人口が残った町の勝ちです**。
    手番ですることは2つです。
    1. **ダイスを2個振ります**。繁栄期は出目の分だけ人口が増えます。死の船が来てペスト期になると、その分だけ減ります。
    2. **カードを使うか、施設を建てるか、カードを捨てます**。手札は自動で補充されます。

    ダイスの結果は、建てた施設で良くなり、疫病で悪くなります。ゾロ目が出たら疫病を動かせます。1のゾロ目では人口を20失います。
    「免罪符」と「戦術的優位」は手番外に使うカードです。不在の間は自動指示が代わりに使います。
popes-lobby-tip = ヒント：初めてなら、オプション「ショートゲーム」がおすすめです。
popes-score = { $score ->
    [0] 脱落
   *[other] 人口{ $score }
}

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

## Names of cards. A short one is for a button

popes-card-harvest = 豊作
    .short = 豊作
popes-card-trade = 交易都市
    .short = 交易都市
popes-card-migration = 大移住
    .short = 大移住
popes-card-childrens-crusade = 少年十字軍
popes-card-pestilence = 疫病
popes-card-crusade = 十字軍
popes-card-drought = 干ばつ
popes-card-famine = 飢饉
popes-card-flood = 洪水
popes-card-fire = 火災
popes-card-earthquake = 地震
popes-card-vikings = バイキング襲来
    .short = バイキング
popes-card-mongols = モンゴル襲来
    .short = モンゴル
popes-card-minor-war = 小戦争
popes-card-major-war = 大戦争
popes-card-advantage = 戦術的優位
    .short = 戦術的優位
popes-card-indulgence = 免罪符
    .short = 免罪符
popes-card-templar = テンプル騎士団
    .short = テンプル
popes-card-hospitaller = ホスピタル騎士団
    .short = ホスピタル
popes-card-ship = 死の船
popes-card-inquisition = 異端審問
popes-card-walls = 城壁
    .short = 城壁
popes-card-aqueduct = 水道橋
popes-card-sewer = 下水道
popes-card-monastery = 修道院
popes-family =
    .knights = 騎士団
    .crusades = 十字軍

## What cards do, with the numbers of the box. A gist stands under the main number

popes-effect-gift = 町1つの人口＋{ $gain }
    .gist = 町1つを育てる
popes-effect-migration = 他の全員の人口を{ $loss }ずつ奪い取る。疫病を1枚動かせる
    .gist = 他の全員から奪い取る
popes-effect-crusade = { $gain ->
    [0] 町1つの人口−{ $loss }
   *[other] 町1つの人口−{ $loss }、自分は＋{ $gain }
}
    .gist = { $gain ->
        [0] 町1つを襲う
       *[other] 町1つを襲い自分は＋{ $gain }
    }
popes-effect-pestilence = 町1つの人口−{ $loss }。以後、ダイスの結果が{ $roll }悪くなる
    .gist = 町に残り、出目が{ $roll }悪化
popes-effect-disaster = { $destroys ->
    [yes] 町1つの人口−{ $loss }。施設を1つ壊す
   *[no] 町1つの人口−{ $loss }
}
    .gist = { $destroys ->
        [yes] 施設も1つ壊す
       *[no] 町1つを襲う
    }
popes-effect-raid = { $destroys ->
    [yes] 他の全員の人口−{ $loss }（城壁なら−{ $walled_loss }）。施設を1つずつ壊す
   *[no] 他の全員の人口−{ $loss }（城壁なら−{ $walled_loss }）
}
    .gist = { $destroys ->
        [yes] 他の全員を襲い施設も壊す
       *[no] 他の全員を襲う
    }
popes-effect-war = { $destroys ->
    [yes] 町1つを戦わせる。勝てば人口−{ $winner_loss }。負ければ−{ $loss }で、施設も1つ失う
   *[no] 町1つを戦わせる。勝てば人口−{ $winner_loss }。負ければ−{ $loss }
}
    .gist = 町1つを戦わせる
popes-effect-advantage = 誰かの出目を＋{ $roll }か−{ $roll }する
    .gist = 手番外に出目を変える
popes-effect-indulgence = 戦争や十字軍をその場で打ち消す
    .gist = 手番外に戦争や十字軍を防ぐ
popes-effect-ship = 町1つの人口−{ $loss }。次はその町の手番。ペスト期が始まる
    .gist = ペスト期が始まる
popes-effect-inquisition = 手番ごとに追加でダイスを振る。3〜7なら人口−{ $loss }
    .gist = 手番ごとに審問
popes-effect-blocked = { $effect }。{ $improvements }で防げる
    .gist = { $improvements }のない町を襲う
popes-benefit-roll = 出目が{ $roll }有利
popes-benefit-war = 戦争で＋{ $war }
popes-benefit-blocks = { $cards }を防ぐ
popes-benefit-builds = { $improvement }を得る
popes-benefit-raid = モンゴルの被害は{ $loss }
popes-benefit-none = 効果なし

## Standing orders

popes-order-indulgence = 免罪符
    .prudent = 自分への大戦争と十字軍、脱落しかねない小戦争を打ち消す
    .serious = 自分への大戦争と十字軍だけを打ち消す
    .always = 自分への戦争と十字軍をすべて打ち消す
    .hold = 自動では使わない
popes-order-advantage = 戦術的優位
    .winning = ゲームに勝てるとき、脱落を免れるとき、自分の戦争に勝てるときに使う
    .decisive = 自分の戦争に勝てるときと、ダイスでの脱落を免れるときだけ使う
    .ruthless = 勝てるとき、脱落を免れるとき、相手をダイスで脱落させられるときに使う
    .survive = 自分のダイスで脱落を免れるときだけ使う
    .hold = 自動では使わない
popes-order-enemy = 敵の指名
    .ask = 戦う相手は毎回自分で選ぶ
    .weakest = 最も勝ちやすい町と戦う
    .largest = 人口が最も多い町と戦う
popes-order-destroy = 壊す施設の選択
    .ask = 壊す施設は毎回自分で選ぶ
    .war = 戦争の後は、最も役立つ施設を壊す
    .always = いつでも、最も役立つ施設を壊す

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
