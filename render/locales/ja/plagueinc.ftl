## Plague Inc.: the lobby, commands, orders and the story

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

## The story

plagueinc-times = { $country }×{ $count }
plagueinc-event-strain = { $seat }は{ $strain ->
    [virus] ウイルス
   *[bacteria] バクテリア
}を選んだ。
plagueinc-event-income = 🧬 { $seat }は{ $dna }DNAを得て、{ $total }になった。
plagueinc-event-cashed = { $seat }は「{ $card }」を1DNAに換金した。
plagueinc-event-restarting = { $seat }は盤にコマがなく、再出発する。
plagueinc-event-no-city = { $seat }は空き都市がないため、次の手番にやり直す。
plagueinc-event-penalty = { $seat }は再出発のため{ $dna }DNAを払った。
plagueinc-event-drew-country = { $seat }は{ $country }をめくった。
plagueinc-event-placed = 🌍 { $seat }は{ $country }を盤に置いた。
plagueinc-event-discarded = { $fits ->
    [yes] { $seat }は{ $country }を捨てた。
   *[no] { $seat }は大陸に空きがない{ $country }を捨てた。
}
plagueinc-event-discarded-traits = { $seat }は{ $traits }を捨てた。
plagueinc-event-drew-traits = { $seat }は特性カードを{ $count }枚引いた。
plagueinc-event-own-traits = 🔒 引いたカード：{ $traits }。
plagueinc-event-sudden-death = ☠️ **サドンデス**！国カードが尽きた。誰かのコマが盤からなくなるとゲームは終わる。{ $edition ->
    [retail] 配置も判定もできない人が出ても終わる。
   *[other] 以後は支配していなくても、自分のコマがある満員の国すべてで判定する。
}
plagueinc-event-evolved = 🧪 { $seat }は{ $dna }DNAで**{ $trait }**を進化させた（{ $powers }）。
    .covering = 🧪 { $seat }は{ $dna }DNAで**{ $trait }**を進化させ（{ $powers }）、{ $ability }を覆った。
plagueinc-event-devolved = { $seat }は{ $trait }を退化させた。
    .covering = { $seat }は{ $trait }を退化させ、{ $ability }が戻った。
plagueinc-event-mutated = { $affordable ->
    [yes] { $seat }は突然変異で{ $trait }を引いた。
   *[no] { $seat }は突然変異で{ $trait }を引いたが、払えないので手札に加えた。
}
plagueinc-event-switched = 🧪 { $seat }は{ $dna }DNAで{ $old }を**{ $trait }**に交換した（{ $powers }）。
plagueinc-event-borrowed = 🧪 { $seat }はこの手番だけ**{ $trait }**を得た（{ $powers }）。
plagueinc-event-infected = 🦠 { $seat }は{ $countries }に感染した。
plagueinc-event-unplaced = { $supplied ->
    [yes] { $seat }は届く空き都市がなく、コマ{ $count }個を置けなかった。
   *[no] { $seat }には置くコマが残っていない。
}
plagueinc-event-outbreak = 🦠 { $seat }のアウトブレイク。コマが{ $origin }から{ $country }へ移った。
    .within = { $seat }は{ $country }の中でアウトブレイクを使い、何も置かなかった。
plagueinc-event-rolled = 🎲 { $seat }の{ $country }の判定は、致死力{ $lethality }に対して出目**{ $die }**。成功。
    .failed = 🎲 { $seat }の{ $country }の判定は、致死力{ $lethality }に対して出目**{ $die }**。国は持ちこたえた。
plagueinc-event-killed = 💀 { $seat }は**{ $country }**を滅ぼした！
plagueinc-event-rewarded = { $seat }は{ $dna }DNAを得た。
    .with-event = { $seat }は{ $dna }DNAとイベントカード1枚を得た。
plagueinc-event-drew-event = { $seat }はイベントカードを1枚引いた。
plagueinc-event-own-event = 🔒 **{ $card }**を引いた。{ $effect }
plagueinc-event-played = 🃏 { $seat }は**{ $card }**を使った。*{ $effect }*
plagueinc-event-neutralised = 🚫 { $seat }は**{ plagueinc-card-neutralise }**で、{ $owner }の「{ $card }」を打ち消した。
plagueinc-event-gained = { $seat }は{ $dna }DNAを得た。
plagueinc-event-removed = { $owner }は{ $countries }でコマを{ $count }個失った。
plagueinc-event-moved = { $owner }のコマが{ $origin }から{ $country }へ移った。
plagueinc-event-taken-back = { $seat }は最後に置いたコマ{ $count }個を戻した。
plagueinc-event-saved = 🚑 { $country }は救われた。
plagueinc-event-alerted = ⛔ { $seat }の次の手番まで、誰も{ $place }にコマを置けない。
plagueinc-event-alert-lifted = { $place }の{ $card }が解除された。
plagueinc-event-targeted = ☢️ { $place }は{ $seat }の次の手番の開始時に破壊される。
plagueinc-event-struck = ☢️ { $seat }の核攻撃で**{ $country }**が破壊された。コマは持ち主に戻り、誰も得点しない。

## Who is awaited

plagueinc-situation = { $phase ->
    [strain] { $seat }がバクテリアかウイルスを選びます。
    [restart] { $seat }が再出発します。
    [reinfect] { $seat }が再出発します。
    [start] { $seat }が手番を始めます。
    [country] { $seat }が国を1枚取ります。
    [drawn] { $seat }が国を置くか捨てるかを選びます。
    [evolution] { $seat }が進化するかを選びます。
    [mutation] { $seat }が突然変異の枠を選びます。
    [infection] { $seat }が感染先を選びます。
    [death] { $seat }が滅亡判定をします。
   *[end] { $seat }が手番を終えるところです。
}
    .event = { $seat }が「{ $card }」の対象を選んでいます。
    .over = ゲームは終了しました。
plagueinc-window =
    .bird-migration = { $seat }が{ $countries }を置きました。「渡り鳥」で応じられます。
    .cdc-alert = { $seat }が{ $countries }にコマを置きました。「防疫警報」で止められます。
    .emergency-care = { $seat }が{ $countries }を滅ぼそうとしています。「救急医療」で止められます。
    .absorb = { $seat }が{ $countries }の判定に失敗しました。「吸収」で応じられます。
    .neutralise = { $seat }が「{ $card }」を使いました。「無効化」で打ち消せます。

## The end

plagueinc-ending-died-out = サドンデス中に病原体が死滅したため、ゲーム終了です。
plagueinc-ending-stuck = サドンデス中に配置も判定もできない人が出たため、ゲーム終了です。
plagueinc-ending-stalled = サドンデス中に1ラウンドの間、配置も判定もなかったため、ゲーム終了です。
plagueinc-ending-time = サドンデスが20ラウンド続いたため、ゲーム終了です。
plagueinc-sum = { $seat }：**{ $total }** = { $parts }
    .dna = { $dna }DNA
    .refund = 特性の払い戻し{ $dna }
    .lucky-escape = 残りコマ最多{ $dna }
    .continents = 最多滅亡（{ $places }）{ $dna }
    .wipeout = 最大の国の滅亡{ $dna }
