## Plague Inc.: prompts, menus and the hand

plagueinc-feature-cities = { $count }都市
plagueinc-feature-hot = 暑い
plagueinc-feature-cold = 寒い
plagueinc-feature-airport = 空港
plagueinc-feature-seaport = 港
plagueinc-offer = - **{ $country }**（{ $features }）：{ $reach }
plagueinc-reach = { $reach ->
    [full] 大陸に空きがありません
    [hot] 今は暑くて入れません
    [cold] 今は寒くて入れません
    [alert] 今は警報中です
    [unconnected] 今は届きません
   *[open] 感染できます
}

## Prompts

plagueinc-prompt-strain = **病原体の種類を選んでください**。能力は特性で覆うまで使えます。
    - **バクテリア**：毎手番+1DNA。簡単なのはこちらです。
    - **ウイルス**：ランダムな特性を3DNA引きで進化させたり、進化済みの特性を手札と交換したりできます。

    どちらも、感染の代わりにコマ1個を好きな場所へ動かせます。
plagueinc-prompt-restart = **あなたの病原体は死滅しました**。国を1枚盤に置いてください。その後、好きな国にコマを1個置き、最大7DNAを払います。
plagueinc-prompt-reinfect = **再出発です**。空き都市のある国にコマを1個置いてください。気候は問いません。
plagueinc-prompt-start = **手番の開始時です**。DNAを得る前にイベントを使えます。
    .country = { $playable ->
        [0] 国を取ると同時に{ $dna }DNAを得ます。
       *[other] **先にイベントを使えます**。国を取るとその機会は終わり、{ $dna }DNAを得ます。
    }
plagueinc-prompt-country = **国を1枚取ってください**。盤に置くと誰でも感染できるようになり、捨てると特性カードを新しい5枚に替えられます。
plagueinc-prompt-drawn = めくった国を**置くか捨てるか**選んでください。捨てると特性カードを新しい5枚に替えます。
plagueinc-prompt-evolution = **特性を1つ進化させられます**。特性があると遠くへ広がり、国を滅ぼしやすくなります。所持は{ $dna }DNAで、最後まで残した特性のコストは戻ります。
    .poor = **進化フェイズです**。所持の{ $dna }DNAで買える特性は手札にありません。
    .full = **進化フェイズです**。5つの枠が埋まっています。空けるには特性を退化させてください。所持は{ $dna }DNAです。
plagueinc-prompt-mutation = **{ $trait }を必ず進化させます**（{ $powers }）。枠を選んでください。
plagueinc-prompt-infection = **都市に感染してください**。置くコマはあと{ $count }個です。コマが最多の国を支配し、毎手番1DNAを得ます。
    .stuck = **感染フェイズです**。コマを置ける場所はありませんが、アウトブレイクなら1個を好きな空き都市へ動かせます。
plagueinc-prompt-barred = 入れない国：{ $countries }。
plagueinc-barred = { $reach ->
    [hot] { $countries }（暑い）
    [cold] { $countries }（寒い）
    [alert] { $countries }（警報中）
   *[unconnected] { $countries }（つながりなし）
}
    .many = つながっていない{ $count }か国
plagueinc-prompt-death = **滅亡判定です**。出目が{ $lethality }以下なら滅亡します（確率{ $percent }%）。下の国すべてで必ず振ります。滅亡すると、そこにいる全員がコマ1個につき1DNAを得て、コマは持ち主に戻ります。
plagueinc-prompt-failure = **判定に失敗しました**。{ $playable ->
    [0] 結果を変えられるイベントはありません。
   *[other] 「致命的再発」で振り直すか、結果を受け入れてください。
}
plagueinc-prompt-end = **手番の終了時です**。{ $playable ->
    [0] 今使えるイベントはありません。
   *[other] 終える前にイベントを使えます。
}
plagueinc-prompt-event = **{ $card }**：{ $effect }{ $step ->
    [infect] コマを置いてください。
    [remove] 除くコマを選んでください。
    [move] 動かすコマを選んでください。
    [swap] 1個目のコマを選んでください。
    [swap-with] { $country }のコマと入れ替えるコマを選んでください。
    [host] 移動先の国を選んでください。
    [guest] { $country }へ動かすコマを選んでください。
    [haven] { $country }のコマの行き先を選んでください。
    [trait] 特性を選んでください。
    [continent] 大陸を選んでください。
   *[country] 国を選んでください。
}
plagueinc-prompt-window = { $situation }{ $playable ->
    [0] あなたはそのカードを持っていません。
   *[other] 使いますか？*{ $effect }*
}
    .own = **パスすると「{ $card }」が効果を発揮します**。無効化する利点は、滅亡で得るイベントカードのために手札を空けることだけです。
plagueinc-prompt-passed =
    .start = 使えるイベントはありません。次の選択と同時に{ $dna }DNAを得ます。
    .poor = 所持の{ $dna }DNAで進化できる特性はありません。
    .full = 枠が埋まっています。所持の{ $dna }DNAで進化するには、感染の前に特性を退化させてください。
plagueinc-prompt-focus =
    .discard = **どの国を捨てますか**？その国はゲームから除かれ、特性カードを新しい5枚に替えます。
    .devolve = **どの特性を退化させますか**？枠は空きますが、カードと終了時の払い戻しを失います。
    .cash = **どのイベントを**1DNAに換金しますか？
    .cover = **どの能力を覆いますか**？特性がある間、その能力は使えません。
    .switch = **遺伝子交換**：進化の代わりに、進化済みの特性を手札の特性と交換し、コストの増加分を払います。
    .outbreak = **アウトブレイク**：コマを置く代わりに、1個を気候を問わず好きな場所へ動かします。どの国から動かしますか？
    .outbreak-to = **アウトブレイク**：{ $country }のコマをどこへ動かしますか？
plagueinc-prompt-last = 🏁の付いた選択で手番が終わります。
    .maybe = 🏁の付いた選択で手番が終わることがあります。
    .roll = 🏁イベントが絡まなければ、この最後の判定で手番が終わります。

## Labels

plagueinc-ends = { $end ->
    [sure] 手番終了
   *[maybe] 手番終了の場合あり
}
plagueinc-list-dot = ・
plagueinc-label-strain = { $strain ->
    [virus] ウイルスにする
   *[bacteria] バクテリアにする
}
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
plagueinc-label-mutate = 突然変異：ランダム、3DNA引き
    .detail = 払えるなら必ず進化させます。払えなければ手札に加わります。
plagueinc-label-switch = { $old }を{ $trait }に交換（{ $cost }DNA）
    .covering = { $ability }の上の{ $old }を{ $trait }に交換（{ $cost }DNA）
plagueinc-label-infect = { $country }に感染
    .button = { $gain ->
        [roll] { $country }：満員で判定へ
        [fill] { $country }：満員にする
        [control] { $country }：支配する
        [share] { $country }：同数で支配
       *[none] { $country }に感染
    }
plagueinc-arrival = { $gain ->
    [roll] 満員になり、滅亡判定をします。
    [fill] 満員になります。
    [control] 支配します。
    [share] 同数で支配します。
   *[none] {""}
}{ $census }
plagueinc-census = 現在：自分{ $own }、相手{ $rivals }、空き{ $room }。
plagueinc-label-outbreak = { $origin }から{ $country }へアウトブレイク
    .within = { $country }の中でアウトブレイク（変化なし）
plagueinc-label-roll = { $country }を判定（{ $percent }%）
    .detail = 滅亡すると自分は{ $own }DNA、相手は計{ $rivals }DNAを得ます。
plagueinc-label-play = 「{ $card }」を使う
    .on = { $card }：{ $country }
plagueinc-label-cash = 「{ $card }」を1DNAに換金
plagueinc-label-token = { $country }：{ $owner }のコマ
    .detail = { $cities }都市のうち{ $count }都市を占めています。
    .own = { $country }：自分のコマ
    .own-detail = あなたは{ $cities }都市のうち{ $count }都市を占めています。
plagueinc-label-breakdown = { $trait }：{ $cost }DNAを回収
    .covering = { $ability }の上の{ $trait }：{ $cost }DNAを回収
plagueinc-label-continent = 空き都市：{ $room }
plagueinc-label-next = { $phase ->
    [start] { $dna }DNAを得る
    [evolution] 進化しない
    [infection] 感染を飛ばす
   *[failure] 結果を受け入れる
}
plagueinc-label-done = ここまでにする
plagueinc-label-end = 手番を終える
plagueinc-label-pass = パス

plagueinc-group =
    .discard = 捨てて手札を替える…
    .devolve = 退化…
    .cash = イベントを換金…
    .cover = 能力の枠に置く…
    .switch = 遺伝子交換…
    .outbreak = 代わりにアウトブレイク…
    .trait = { $trait }を進化（{ $cost }DNA）…
    .more = { $name }…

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

## Refusals

plagueinc-refusal-missing = { $kind ->
    [country] 国を指定してください。
    [continent] 大陸を指定してください。
    [trait] 特性を指定してください。
    [event] イベントを指定してください。
   *[strain] `bacteria`か`virus`を指定してください。
}
plagueinc-refusal-unknown = { $text }では、このゲームの{ $kind ->
    [country] 国
    [continent] 大陸
    [trait] 特性
    [event] イベント
    [ability] 能力
   *[strain] 病原体の種類
}を1つに特定できません。
plagueinc-refusal-extra-words = その行動に{ $text }は不要です。
plagueinc-refusal-phase = それは手番の別の場面で行います。{ $phase ->
    [strain] まず`strain bacteria`か`strain virus`を選んでください。
    [restart] まず`place`か`draw`で、再出発のための国を取ってください。
    [reinfect] まず`infect`で、再出発する国にコマを置いてください。
    [start] 今は`play`でイベントを使うか、`next`でDNAを得ます。
    [country] 今は`place`、`discard`、`draw`のどれかで国を取ります。
    [drawn] 今はめくった国を`place`で置くか、`discard`で捨てます。
    [evolution] 今は`evolve`で進化するか、`next`で先へ進みます。
    [mutation] 今は引いた特性を`evolve`で進化させます。
    [infection] 今は`infect`で感染します。
    [death] 今は`roll`で満員の国の判定をします。
    [failure] 今は`next`で判定の結果を受け入れます。
   *[end] 今は`play`でイベントを使うか、`end`で手番を終えます。
}
plagueinc-refusal-no-window = リアクションの機会ではないので、パスは不要です。
plagueinc-refusal-window = 今できるのは、パスか、持っていれば「{ $card }」を使うことだけです。
plagueinc-refusal-not-placed = { $country }には今コマが置かれていません。
plagueinc-refusal-not-face-up = { $country }は表向きの国の中にありません。
plagueinc-refusal-drawn = { $country }をめくったので、置くか捨てるのはその国です。
plagueinc-refusal-deck-empty = 山札がありません。表向きの国を取ってください。
plagueinc-refusal-continent-full = { $place }に空き枠がないため、{ $country }は捨てるしかありません。
plagueinc-refusal-restart-places = { $country }は盤に置けるので、再出発では必ず置きます。
plagueinc-refusal-trait-not-held = { $trait }は手札にありません。
plagueinc-refusal-not-evolved = { $trait }は進化させていません。
plagueinc-refusal-not-covering = { $trait }は{ $ability }を覆っていません。
plagueinc-refusal-cost = { $trait }には{ $cost }DNAが必要ですが、所持は{ $dna }です。
plagueinc-refusal-slide-full = 5つの枠が埋まっています。先に特性を退化させてください。
plagueinc-refusal-ability-absent = あなたの病原体に{ $ability }はありません。
plagueinc-refusal-ability-covered = { $ability }は特性に覆われています。先に退化させてください。
plagueinc-refusal-must-mutate = 引いた{ $trait }のコストを払えるので、必ず進化させます。
plagueinc-refusal-no-traits = 引ける特性カードが残っていません。
plagueinc-refusal-same-trait = { $trait }を同じ特性と交換しても何も変わりません。
plagueinc-refusal-mid-roll = 判定の結果が確定するまでは退化できません。
plagueinc-refusal-off-board = { $country }は盤にありません。
plagueinc-refusal-country-full = { $country }に空き都市はありません。
plagueinc-refusal-no-tokens = あなたのコマは16個すべて盤にあります。
plagueinc-refusal-alert = { $card }のため、{ $seat }の次の手番まで{ $country }にコマを置けません。
plagueinc-refusal-hot = { $country }は暑い国ですが、あなたには耐暑性がありません。
plagueinc-refusal-cold = { $country }は寒い国ですが、あなたには耐寒性がありません。
plagueinc-refusal-unconnected = { $place }にあなたのコマがないため、{ $country }とはつながっていません。{ $way ->
    [both] 空港や港を使うには、空気感染か水系感染と、同じ設備のある国のコマが必要です。
    [air] 空港を使うには、空気感染と、空港のある別の国のコマが必要です。
    [sea] 港を使うには、水系感染と、港のある別の国のコマが必要です。
   *[land] この国には空港も港もありません。
}
plagueinc-refusal-must-place = 置ける限りコマを置く必要があります。あと{ $count }個です。
plagueinc-refusal-outbreak-late = アウトブレイクは感染フェイズ全体の代わりなので、コマを置いた後は使えません。
plagueinc-refusal-absent = { $country }にあなたのコマはありません。
plagueinc-refusal-not-full = { $country }には空き都市が{ $count }つあるため、滅ぼせません。
plagueinc-refusal-no-control = { $country }は相手のコマの方が多く、あなたは支配していません。
plagueinc-refusal-rolled = { $country }はこの手番で判定済みです。
plagueinc-refusal-relapse-first = 「致命的再発」を使ったので、先に{ $country }を振り直してください。
plagueinc-refusal-no-events = このゲームではイベントカードを使いません。
plagueinc-refusal-event-not-held = 「{ $card }」は手札にありません。
plagueinc-refusal-event-fresh = 「{ $card }」はこの手番に引いたカードです。製品版では後の手番まで使えません。
plagueinc-refusal-timing = 「{ $card }」を使えるのは{ $timing ->
    [start] 自分の手番の開始時だけです
    [end] 自分の手番の終了時だけです
    [kill] 国を滅ぼした手番の終了時だけです
    [roll] 自分の判定の直前だけです
    [failure] 自分の判定が失敗した直後だけです
   *[reaction] リアクションとしてだけです。`/orders`で自動指示を設定してください
}。
plagueinc-refusal-no-effect = 「{ $card }」は今使っても効果がありません。
plagueinc-refusal-announce-first = 「{ $card }」は名前だけで使ってください。対象はその後で選びます。
plagueinc-refusal-no-event-in-play = 対象の選択を待っているイベントはありません。
plagueinc-refusal-unfinished = 先に「{ $card }」の対象を選んでください。
plagueinc-refusal-target = 「{ $card }」で今{ $text }は選べません。{ $effect }
plagueinc-refusal-which-token = { $country }の誰のコマかを、`red`、`blue`、`green`、`gold`で指定してください。
plagueinc-refusal-no-such-token = { $country }に{ $seat }のコマはありません。
plagueinc-refusal-retail-only = イベントを換金できるのは製品版だけです。
plagueinc-refusal-cashed = 換金できるイベントは1手番に1枚だけです。
