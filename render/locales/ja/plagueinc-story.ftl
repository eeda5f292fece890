## Plague Inc.: the story

plagueinc-times = { $country }×{ $count }
plagueinc-event-strain = { $seat }は{ $strain }を選んだ。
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
plagueinc-event-own-traits = 🃏 引いたカード：{ $traits }。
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
plagueinc-event-own-event = 🃏 **{ $card }**を引いた。{ $effect }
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
    [evolution] { $seat }が手番を続けます。
    [mutation] { $seat }が突然変異の枠を選びます。
    [infection] { $seat }が感染先を選びます。
    [death] { $seat }が滅亡判定をします。
   *[end] { $seat }が手番を終えるところです。
}
    .setup = { $seats }が{ $asked ->
        [strain] 種類
        [redraw] 引き直す特性
       *[both] 種類と引き直す特性
    }を非公開で選ぶのを待っています。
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

## The chart of a finished game

plagueinc-measure = 得点
    .note = その時点でゲームが終わっていた場合の得点です。払い戻しとボーナスを含みます。
plagueinc-swing = { $part ->
    [killed] { $countries }を滅ぼした
    [shared] { $countries }の滅亡でDNAを得た
    [outdone] { $countries }の滅亡でボーナスを失った
    [most-tokens] 残りコマ最多のボーナスを得た
    [fewer-tokens] 残りコマ最多のボーナスを失った
    [income] { $dna }DNAを得た
    [event] イベントで{ $dna }DNAを得た
    [restart] 再出発に{ $dna }DNAを払った
   *[traits] 特性やカードを入れ替えた
}
plagueinc-swing-countries = { $count }か国
