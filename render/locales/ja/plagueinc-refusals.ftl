## Plague Inc.: why an action is refused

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
    [redraw] まず`redraw`で特性を引き直すか、`next`でそのまま進んでください。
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
plagueinc-refusal-no-redraw = 特性の引き直しは、そのオプションがオンのゲームで、最初の手番の前にだけできます。
plagueinc-refusal-redraw = 引き直す特性を、名前か1～5の番号で指定してください。{ $virus ->
    [yes] 最後に種類も付けます：`redraw 1 3 virus`
   *[no] 例：`redraw 1 3`
}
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
plagueinc-refusal-hot = { $country }は暑い国ですが、暑さに耐える特性がありません。
plagueinc-refusal-cold = { $country }は寒い国ですが、寒さに耐える特性がありません。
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
