## Plague Inc.: prompts, menus and the hand

plagueinc-feature-cities = { $count }都市
plagueinc-feature-hot = 暑い
plagueinc-feature-cold = 寒い
plagueinc-feature-airport = 空港
plagueinc-feature-seaport = 港
plagueinc-reach = { $reach ->
    [full] 大陸に空きがありません
    [hot] 今は暑くて入れません
    [cold] 今は寒くて入れません
    [alert] 今は警報中です
    [unconnected] 今は届きません
   *[open] 感染できます
}

## Prompts

plagueinc-prompt-restart = **病原体が死滅しました**。国を1枚置きます。その後コマを1個置き、最大7DNAを払います。
plagueinc-prompt-setup =
    .strain = **種類を選んでください**。バクテリアはDNAが多く簡単で、ウイルスは変異できます。
    .redraw = **特性を1回だけ引き直せます**。替えるカードを押してから、最初のボタンで確定します。
    .both = **引き直す特性を押してから、種類を選びます**。バクテリアはDNAが多く、ウイルスは変異できます。
plagueinc-prompt-reinfect = **再出発です**。空き都市のある国にコマを1個置いてください。気候は問いません。
plagueinc-prompt-start = **今イベントを使う**か、{ $dna }DNAを得て先へ進みます。
plagueinc-prompt-country = **国を1枚置く**と誰でも感染できます。捨てると特性を新しい5枚に替えます。
    .event = **国を1枚置く**か、捨てて特性を5枚引き直します。イベントはその前に使います。
    .unfit = **見えている国は盤に置けません**。捨てると特性を新しい5枚に替えます。
plagueinc-prompt-drawn = **めくった国を置く**か、捨てて特性を新しい5枚に替えます。
plagueinc-prompt-evolution = 所持の{ $dna }DNAで**特性を1つ進化**できます。コストは終了時に戻ります。
    .ability = **手札に進化できる特性はありません**。代わりにウイルスの能力を使えます。
    .devolve = **進化も感染もできません**。先へ進むか、特性を退化させて枠や能力を空けます。
    .idle = **進化も感染もできません**。先へ進んでください。
plagueinc-prompt-mutation = **{ $trait }を必ず進化させます**。枠を選んでください。
plagueinc-prompt-infection = **感染する国を選びます**（あと{ $count }個）。コマが最多の国は毎手番1DNAです。
    .stuck = **感染できる都市がありません**。アウトブレイクならコマを動かせます。
plagueinc-prompt-death = **滅亡判定です**。{ $lethality }以下で滅亡し（{ $percent }%）、コマ1個につき1DNAです。
plagueinc-prompt-failure = **判定に失敗しました**。{ $playable ->
    [0] 結果を変えられるイベントはありません。
   *[other] 「致命的再発」で振り直すか、結果を受け入れてください。
}
plagueinc-prompt-end = **手番の終了時です**。{ $playable ->
    [0] 今使えるイベントはありません。
   *[other] 終える前にイベントを使えます。
}
plagueinc-prompt-event = **{ $card }**：{ $step ->
    [infect] コマを置いてください。
    [remove] 除くコマを選んでください。
    [move] 動かすコマを選んでください。
    [swap] 入れ替える1個目のコマを選んでください。
    [swap-with] { $country }のコマと入れ替えるコマを選んでください。
    [host] 移動先の国を選んでください。
    [guest] { $country }へ動かすコマを選んでください。
    [haven] { $country }のコマの行き先を選んでください。
    [borrow] この手番だけ無料で使う特性を選んでください。
    [trait] 退化させてコストを取り戻す特性を選んでください。
    [continent] 次の手番まで封鎖する大陸を選んでください。
   *[country] 次の手番に破壊する国を選んでください。
}
plagueinc-prompt-window =
    .absorb = **吸収を使いますか**？{ $country }で判定に失敗した{ $seat }のコマ1個を自分のコマに替えます。
    .bird-migration = **渡り鳥を使いますか**？{ $seat }が置いた{ $country }に自分のコマを1個置きます。
    .cdc-alert = **防疫警報を使いますか**？{ $seat }が今置いたコマを戻させ、その国を封鎖します。
    .emergency-care = **救急医療を使いますか**？{ $country }は救われ、{ $seat }はコマを1個失います。
    .neutralise = **無効化を使いますか**？{ $seat }の「{ $card }」を打ち消します。
    .own = **パスすると「{ $card }」が働きます**。無効化は手札を空けるだけです。
    .without = **パスして進みます**。応じられるのは「{ $card }」だけで、今は使えません。
plagueinc-prompt-passed =
    .poor = 進化できる特性はありません。
    .full = 枠が満杯で、進化には退化が必要です。
plagueinc-prompt-focus =
    .discard = **どの国を捨てますか**？その国は除かれ、特性を新しい5枚に替えます。
    .devolve = **どの特性を退化させますか**？枠は空きますが、カードと払い戻しを失います。
    .cash = **どのイベントを**1DNAに換金しますか？
    .cover = **能力の枠に特性を置きます**。特性がある間、その能力は使えません。
    .switch = 進化の代わりに、**進化済みの特性を手札と交換**し、コストの増加分を払います。
    .outbreak = **どの国から動かしますか**？コマを置く代わりに、1個を好きな空き都市へ動かします。
    .outbreak-to = **どこへ動かしますか**？{ $country }のコマを、気候を問わず動かせます。

## Labels

plagueinc-label-strain = { $strain }にする
plagueinc-label-redraw = { $numbers }を引き直す
    .as = { $numbers }を引き直して{ $strain }
plagueinc-label-place = { $country }を置く
    .detail = { $features }：{ $reach }
plagueinc-label-discard = { $country }を捨てる
    .detail = { $features }
plagueinc-label-draw = 山札から引く
    .detail = 裏向きの{ $count }枚の一番上をめくって取ります。
plagueinc-label-evolve = { $trait }を進化（{ $cost }DNA）
    .covering = { $ability }の上に{ $trait }を進化（{ $cost }DNA）
    .loses = { $powers }・失う能力：{ $ability }
plagueinc-label-devolve = { $trait }を退化
    .covering = { $trait }を退化して{ $ability }を戻す
    .detail = { $powers }・払い戻し{ $cost }DNAを失います
plagueinc-label-mutate = 突然変異
    .detail = 特性を1枚引き、3DNA引きで払えるなら必ず進化させます。払えなければ手札に加わります。
plagueinc-label-switch = { $old }を{ $trait }に交換（{ $cost }DNA）
    .covering = { $ability }の上の{ $old }を{ $trait }に交換（{ $cost }DNA）
plagueinc-label-infect = { $country }に感染
plagueinc-arrival = { $gain ->
    [roll] 満員になり、滅亡判定をします。
    [fill] 満員になります。
    [control] 支配します。
    [share] 同数で支配します。
   *[none] {""}
}{ $census }
plagueinc-census = 現在：自分{ $own }、相手{ $rivals }、空き{ $room }。
plagueinc-label-outbreak = { $origin }から{ $country }へアウトブレイク
    .within = { $country }の中でアウトブレイク
    .idle = 何も変わりません。
plagueinc-label-roll = { $country }を判定
    .detail = 確率{ $percent }%。滅亡すると自分は{ $own }DNA、相手は計{ $rivals }DNAを得ます。
plagueinc-label-choose = { $name }を選ぶ
    .token = { $country }：{ $owner }のコマ
    .rival = { $colour }は{ $cities }都市のうち{ $count }都市を占めています。
    .own = 自分のコマです。{ $colour }は{ $cities }都市のうち{ $count }都市を占めています。
    .continent = 空き都市：{ $room }
plagueinc-label-play = 「{ $card }」を使う
    .on = { $card }：{ $country }
plagueinc-label-cash = 「{ $card }」を1DNAに換金
plagueinc-label-breakdown = { $trait }：{ $cost }DNAを回収
    .covering = { $ability }の上の{ $trait }：{ $cost }DNAを回収
plagueinc-label-next = { $phase ->
    [setup] 引き直さない
    [start] { $dna }DNAを得る
    [evolution] 進化しない
    [idle] 先へ進む
    [infection] 感染を飛ばす
   *[failure] 結果を受け入れる
}
plagueinc-label-done = ここまでにする
plagueinc-label-end = 手番を終える
plagueinc-label-pass = パス

plagueinc-group =
    .discard = 捨てる…
    .devolve = 退化…
    .cash = 換金…
    .cover = 能力の枠…
    .switch = 交換…
    .outbreak = アウトブレイク…
    .mark = { $number }. { $trait }…
plagueinc-group-of =
    .evolve = { $name }を進化…
    .switch = { $name }を交換…
    .outbreak = { $name }から動かす…
    .choose = { $name }のコマ…
plagueinc-priced = { $cost }DNA・{ $powers }
plagueinc-list =
    .evolve = 特性を進化させる…
    .devolve = 特性を退化させる…
    .switch = 特性を交換する…
    .infect = 国に感染する…
    .outbreak = アウトブレイクでコマを動かす…
    .roll = 国の判定をする…
    .cash = イベントを換金する…
    .choose = 「{ $card }」の対象…
plagueinc-harm =
    .own-move = 自分の行動に対してカードを使ってしまいます。
    .needless = 空き枠があるのに、特性とその払い戻しを失います。
    .idle = 何も変わらず、この手番はコマを置けなくなります。
    .own-token = 自分のコマを除きます。
    .own-country = 自分のコマが過半数の国を破壊し、何も得られません。

## The hand

plagueinc-hand-trait = { $affordable ->
    [yes] ✅
   *[no] ▫️
} **{ $trait }**{ $count ->
    [1] {""}
   *[other] ×{ $count }
}（{ $cost }DNA）：{ $powers }
plagueinc-hand-event = 🃏 **{ $card }**（{ $timing }）：{ $effect }
plagueinc-hand-budget = 所持は**{ $dna }DNA**です。✅の特性を買えます。
    .soon = 所持は**{ $dna }DNA**で、次の収入で{ $budget }になります。それで✅の特性を買えます。
plagueinc-hand-fresh = 次の手番から使用可
plagueinc-hand-home = 開始国は**{ $country }**です（{ $features }）。
plagueinc-slide = { $seat }のスライド（{ $strain }）：
    .title = { $seat }のスライド
    .trait = - **{ $trait }**（{ $cost }DNA）：{ $powers }。
    .covering = - **{ $trait }**（{ $cost }DNA）：{ $powers }。{ $ability }を覆っています。
    .ability = - 空き枠。**{ $ability }**：{ $effect }。
    .free = - 空き枠。
    .borrowed = - **{ $trait }**（この手番のみ）：{ $powers }。
