## Plague Inc.: names, verbs, options and orders

plagueinc-name = プレイグ・インク：ボードゲーム
plagueinc-blurb = 病原体となって世界に広がり、進化し、ライバルより先に国々を滅ぼそう。
plagueinc-primer =
    あなたは病原体です。DNAが最も多い人が勝ちます。手番の流れ：
    1. **DNA**：支配する国（コマが最多、同数も可）1つにつき1を得ます。
    2. **国**：1枚を盤に置くか、捨てて特性カードを新しい5枚に替えます。
    3. **進化**：特性を1つ買えます。コストは終了時に戻ります。
    4. **感染**：感染力の数だけ、自分のいる大陸にコマを置きます。特性があれば空港、港、暑い国や寒い国にも広がれます。
    5. **死**：支配する満員の国ごとにダイスを振ります。致死力以下なら滅亡し、そこにいた全員がコマ1個につき1DNAと、イベントカード1枚を得ます。

    国カードが尽きると**サドンデス**になり、誰かのコマが盤からなくなるまで続きます。ボーナスは、各大陸の最多滅亡に6、最大の国の滅亡に7、残りコマ最多に4です。
plagueinc-credit = デザイン：James Vaughan、発行：Ndemic Creations。これは非公式の移植です。地図データ：Natural Earth。
plagueinc-alias = 病原体に名前を付ける
plagueinc-score = { $score }DNA

plagueinc-option-edition = 版
    .help = 製品版は山札が少なく、サドンデスが穏やかで、イベントを換金できます。
    .n2016 = 2016年5月のルールブック
    .retail = 製品版
plagueinc-option-virus = ウイルス
    .help = 各自が、能力の異なるバクテリアかウイルスを選びます。
plagueinc-option-events = イベントカード
    .help = 国の滅亡でイベントカードを得ます。オフにすると簡単なゲームになります。
plagueinc-option-length = 長さ
    .help = 国の山札を1人あたり1～2枚増減し、その分ラウンド数が変わります。
    .short = 短い：1ラウンド減
    .normal = 普通
    .long = 長い：1ラウンド増
    .longest = 最長：2ラウンド増
plagueinc-option-redraw = 引き直し
    .help = 最初の手番の前に、各自が特性5枚のうち好きなものを1回だけ引き直せます。
plagueinc-option-any_start = どこからでも開始
    .help = 暑い国や寒い国も含め、どの国も開始国になります。

plagueinc-verb-place = 置く
    .help = 表向きの国を盤に置く
plagueinc-verb-discard = 捨てる
    .help = 国を捨てて、特性カードを新しい5枚に替える
plagueinc-verb-draw = 引く
    .help = 山札の一番上の国をめくる
plagueinc-verb-evolve = 進化
    .help = 手札の特性を買う
plagueinc-verb-devolve = 退化
    .help = 進化済みの特性を捨てて枠を空ける（払い戻しなし）
plagueinc-verb-mutate = 突然変異
    .help = ウイルス専用。ランダムな特性を3DNA引きで進化させる
plagueinc-verb-switch = 交換
    .help = ウイルス専用。進化済みの特性を手札の特性と交換する
plagueinc-verb-infect = 感染
    .help = 国にコマを1個置く
plagueinc-verb-outbreak = アウトブレイク
    .help = 感染の代わりに、自分のコマ1個を好きな場所へ動かす
plagueinc-verb-roll = 振る
    .help = 満員の国の滅亡判定をする
plagueinc-verb-play = 使う
    .help = イベントカードを使う
plagueinc-verb-choose = 選ぶ
    .help = 使ったイベントの対象を選ぶ
plagueinc-verb-cash = 換金
    .help = 製品版専用。イベントカードを捨てて1DNAを得る
plagueinc-verb-strain = 種類
    .help = バクテリアかウイルスを選ぶ
plagueinc-verb-next = 次へ
    .help = 次のフェイズへ進む
plagueinc-verb-done = 完了
    .help = イベントの効果を途中で切り上げる
plagueinc-verb-end = 終了
    .help = 手番を終える
plagueinc-verb-pass = パス
    .help = リアクションカードを使わない
plagueinc-verb-redraw = 引き直す
    .help = 最初の手番の前に、特性を引き直す

## Standing orders

plagueinc-order-absorb = { plagueinc-card-absorb }
    .always = 最初の機会に使う
    .control = その国を支配できるなら使う
    .hold = 温存する
plagueinc-order-bird-migration = { plagueinc-card-bird-migration }
    .hold = 温存する
    .new-continent = 自分のコマがない大陸に入れるなら使う
    .large = 都市が6つ以上の国に使う
    .always = 最初の機会に使う
plagueinc-order-cdc-alert = { plagueinc-card-cdc-alert }
    .hold = 温存する
    .control = 相手に国の支配を奪われたら使う
    .present = 自分のコマがある国に相手が感染したら使う
    .full = 相手が国を満員にしたら使う
plagueinc-order-emergency-care = { plagueinc-card-emergency-care }
    .control = 自分が支配する国を相手が滅ぼしそうなら使う
    .present = 自分のコマがある国を相手が滅ぼしそうなら使う
    .large = 都市が6つ以上の国を相手が滅ぼしそうなら使う
    .always = どの国でも相手が滅ぼしそうなら使う
    .hold = 温存する
plagueinc-order-neutralise = { plagueinc-card-neutralise }
    .hold = 温存する
    .my-turn = 自分の手番に使われたリアクションを打ち消す
    .attack = 他人のコマを動かすか除くイベントと、自分の手番のリアクションを打ち消す
    .always = 相手が次に使うイベントを打ち消す

## Continents, with a short tag for the tally of kills

plagueinc-place-north-america = 北アメリカ
    .tag = 北米
plagueinc-place-south-america = 南アメリカ
    .tag = 南米
plagueinc-place-europe = ヨーロッパ
    .tag = 欧
plagueinc-place-africa = アフリカ
    .tag = 阿
plagueinc-place-asia = アジア
    .tag = 亜
plagueinc-place-oceania = オセアニア
    .tag = 大洋

## Countries

plagueinc-place-argentina = アルゼンチン
plagueinc-place-australia = オーストラリア
plagueinc-place-bolivia = ボリビア
plagueinc-place-brazil = ブラジル
plagueinc-place-canada = カナダ
plagueinc-place-chile = チリ
plagueinc-place-china = 中国
plagueinc-place-colombia = コロンビア
plagueinc-place-cuba = キューバ
plagueinc-place-egypt = エジプト
plagueinc-place-ethiopia = エチオピア
plagueinc-place-france = フランス
plagueinc-place-germany = ドイツ
plagueinc-place-greenland = グリーンランド
plagueinc-place-iceland = アイスランド
plagueinc-place-india = インド
plagueinc-place-indonesia = インドネシア
plagueinc-place-iran = イラン
plagueinc-place-iraq = イラク
plagueinc-place-italy = イタリア
plagueinc-place-japan = 日本
plagueinc-place-kazakhstan = カザフスタン
plagueinc-place-kenya = ケニア
plagueinc-place-libya = リビア
plagueinc-place-madagascar = マダガスカル
plagueinc-place-mexico = メキシコ
plagueinc-place-mongolia = モンゴル
plagueinc-place-morocco = モロッコ
plagueinc-place-new-zealand = ニュージーランド
    .short = ニュージー
plagueinc-place-nigeria = ナイジェリア
plagueinc-place-norway = ノルウェー
plagueinc-place-pakistan = パキスタン
plagueinc-place-panama = パナマ
plagueinc-place-papua-new-guinea = パプアニューギニア
    .short = パプア
plagueinc-place-peru = ペルー
plagueinc-place-philippines = フィリピン
plagueinc-place-poland = ポーランド
plagueinc-place-russia = ロシア
plagueinc-place-saudi-arabia = サウジアラビア
    .short = サウジ
plagueinc-place-south-africa = 南アフリカ
    .short = 南ア
plagueinc-place-south-korea = 韓国
    .short = 韓国
plagueinc-place-spain = スペイン
plagueinc-place-sudan = スーダン
plagueinc-place-sweden = スウェーデン
plagueinc-place-turkey = トルコ
plagueinc-place-uk = イギリス
plagueinc-place-ukraine = ウクライナ
plagueinc-place-usa = アメリカ
plagueinc-place-venezuela = ベネズエラ

## Traits

plagueinc-trait-abscesses = 膿瘍
plagueinc-trait-air-transmission = 空気感染
plagueinc-trait-blindness = 失明
plagueinc-trait-buboes = リンパ節腫
plagueinc-trait-cannibalism = 共食い
plagueinc-trait-cold-resistance = 耐寒性
plagueinc-trait-coma = 昏睡
plagueinc-trait-confusion = 錯乱
plagueinc-trait-coughing = せき
plagueinc-trait-cysts = 嚢胞
plagueinc-trait-delirium = せん妄
plagueinc-trait-diarrhoea = 下痢
plagueinc-trait-dysentery = 赤痢
plagueinc-trait-fever = 発熱
plagueinc-trait-gastric-ulceration = 胃潰瘍
plagueinc-trait-haemorrhagic-shock = 出血性ショック
plagueinc-trait-hallucinations = 幻覚
plagueinc-trait-headache = 頭痛
plagueinc-trait-heat-resistance = 耐暑性
plagueinc-trait-hypothermia = 低体温症
plagueinc-trait-insanity = 狂気
plagueinc-trait-insomnia = 不眠
plagueinc-trait-internal-haemorrhaging = 内出血
plagueinc-trait-meningitis = 髄膜炎
plagueinc-trait-necrosis = 壊死
plagueinc-trait-nose-bleed = 鼻血
plagueinc-trait-paralysis = 麻痺
plagueinc-trait-paranoia = 妄想
plagueinc-trait-pneumonia = 肺炎
plagueinc-trait-psychosis = 精神異常
plagueinc-trait-pustules = 膿疱
plagueinc-trait-rash = 発疹
plagueinc-trait-respiratory-failure = 呼吸不全
plagueinc-trait-seizures = 発作
plagueinc-trait-skin-lesions = 皮膚病変
plagueinc-trait-sneezing = くしゃみ
plagueinc-trait-sore-throat = のどの痛み
plagueinc-trait-sweating = 発汗
plagueinc-trait-systemic-infection = 全身感染
plagueinc-trait-total-organ-failure = 多臓器不全
plagueinc-trait-tumours = 腫瘍
plagueinc-trait-vomiting = 嘔吐
plagueinc-trait-water-transmission = 水系感染

plagueinc-power-infectivity = 感染力+{ $count }
plagueinc-power-lethality = 致死力+{ $count }
plagueinc-power-heat = 暑さに耐性
plagueinc-power-cold = 寒さに耐性
plagueinc-power-airborne = 空港から拡散
plagueinc-power-waterborne = 港から拡散

## Abilities

plagueinc-ability-bonus-dna = ボーナスDNA
    .text = 毎手番+1DNA
plagueinc-ability-outbreak = アウトブレイク
    .text = 感染の代わりにコマ1個を好きな場所へ動かす
plagueinc-ability-mutation = 突然変異
    .text = ランダムな特性を3DNA引きで進化させる
plagueinc-ability-genetic-switch = 遺伝子交換
    .text = 進化済みの特性を手札の特性と交換する
plagueinc-strain-bacteria = バクテリア
plagueinc-strain-virus = ウイルス

## Events. A text is at most 100 characters, so that it fits under a menu's entry.

plagueinc-timing = { $timing ->
    [start] 手番の開始時
    [end] 手番の終了時
    [kill] 滅ぼした手番の終了時
    [roll] 判定の前
    [failure] 判定の失敗後
   *[reaction] リアクション
}

plagueinc-card-dna-flow = DNA流入
    .text = 4DNAを得る。
plagueinc-card-divine-intervention = 神の介入
    .text = 自分のいる国2つまでから、任意のコマを1個ずつ除く。
plagueinc-card-immune-reaction = 免疫反応
    .text = 自分のいる国1つから、任意のコマを2個まで除く。
plagueinc-card-here-on-business = 海外出張
    .text = 自分のコマ1個を、好きな別の国へ動かす。
plagueinc-card-new-trade-route = 新交易路
    .text = 別々の国にある2人のコマを1個ずつ入れ替える。
plagueinc-card-olympics = オリンピック
    .text = 国を1つ選び、空きがある限り全員のコマを1個ずつそこへ動かす。
plagueinc-card-pilgrimage = 巡礼
    .text = 任意のコマ2個を、暑くも寒くもない国1つへ動かす。
plagueinc-card-soap-shortage = 石けん不足
    .text = 自分がいて気候に耐えられる国1つに、コマを2個まで置く。
plagueinc-card-summer-vacation = 夏休み
    .text = つながっている暑い国1つに、耐性がなくてもコマを2個まで置く。
plagueinc-card-winter-vacation = 冬休み
    .text = つながっている寒い国1つに、耐性がなくてもコマを2個まで置く。
plagueinc-card-temporary-mutation = 一時変異
    .text = 手札の特性1枚をこの手番だけ無料で使い、その後捨てる。
plagueinc-card-genetic-surge = 遺伝子の急増
    .text = 特性カードを4枚引く。
plagueinc-card-opportunistic-breakdown = 日和見分解
    .text = 特性1つを退化させてコストを取り戻し、特性カードを2枚引く。
plagueinc-card-pandemic-alert = パンデミック警報
    .text = 大陸を1つ選ぶ。自分の次の手番まで、誰もそこにコマを置けない。
plagueinc-card-rioting = 暴動
    .text = 自分がいて気候に耐えられる国1つに、コマを2個まで置く。
plagueinc-card-bomb-infected-cities = 感染都市の爆撃
    .text = 好きな国1つから、コマを3個まで除く。
plagueinc-card-corpse-transmission = 死体感染
    .text = つながっている国1つに、気候を問わずコマを2個まで置く。
plagueinc-card-execute-infected = 感染者の処刑
    .text = 国4つまでから、任意のコマを1個ずつ除く。
plagueinc-card-government-collapse = 政府崩壊
    .text = 自分のいる国1つに、気候を問わずコマを3個まで置く。
plagueinc-card-infected-refugees = 感染した難民
    .text = 国1つからコマを3個まで、好きな別の国へ動かす。
plagueinc-card-nuclear-strike = 核攻撃
    .text = 国を1つ選ぶ。自分の次の手番の開始時に破壊され、誰も得点しない。
plagueinc-card-lethal-boost = 致死力強化
    .text = 次の判定で致死力+3。
plagueinc-card-lethal-relapse = 致命的再発
    .text = その国の判定を、致死力+1でやり直す。
plagueinc-card-absorb = 吸収
    .text = 自分のいる国で相手が判定に失敗した時、そのコマ1個を自分のコマに替える。
plagueinc-card-bird-migration = 渡り鳥
    .text = 相手が国を置いた時、そこに自分のコマを1個置く。
plagueinc-card-cdc-alert = 防疫警報
    .text = コマが置かれた時、それを戻させ、自分の次の手番までその国を封鎖する。
plagueinc-card-emergency-care = 救急医療
    .text = 判定が成功した時、国は滅びず、振った人はそこのコマを1個失う。
plagueinc-card-neutralise = 無効化
    .text = 誰かがイベントを使った時、それを打ち消す。
