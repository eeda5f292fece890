## How an epidemic stands

pandemonium-standing = { $due ->
    [yes] ⚠️ **{ $country }**（次に拡大）：{ $value }点、{ $cure }が必要。{ $control }
   *[no] **{ $country }**：{ $value }点、{ $cure }が必要。{ $control }
}
pandemonium-open = { $count ->
    [0] 包囲されていません。
   *[other] あと{ $count }人で包囲できます。
}
pandemonium-held = { $seats }が支配しています（{ $tally }）。

## Prompts

pandemonium-prompt-cards = **アクションを1つ選んでください**。手札は{ $hand }です。得点するには、修道士で疫病を包囲し、必要な人物で根絶します。拡大で増える色つきチップは1個5点です。
pandemonium-prompt-last-two = 🏁 疫病は残り2つです。次の根絶でゲームが終わります。
pandemonium-prompt-exposed = 🪦 { $spaces }のあなたの修道士は次の拡大に巻き込まれ、1人につき2点の減点になります。
pandemonium-prompt-chips-left = **修道士チップをあと{ $count }個使えます。**
pandemonium-prompt-chips = 疫病をタップすると、その包囲網を大きく表示します。一覧からは、すべての隙間と、国や人物の並べ替えを選べます。
pandemonium-prompt-gaps = 最小の包囲網を閉じるには{ $spaces }を埋めます。誰の修道士でも道をふさぎ、包囲網に最も多く置いた人が支配します。
pandemonium-prompt-footholds = 数えるのは最も内側の包囲網だけなので、{ $spaces }に置くと有利になります。
pandemonium-prompt-doomed = ⚠️ 拡大先（しま模様のマス）の修道士は、先に疫病を根絶するか順位を下げないと、ラウンド終了時に死亡します。
pandemonium-prompt-outer-gaps = 拡大の後も残る包囲網にするには{ $spaces }を埋めます。
pandemonium-prompt-map = **地域を選び**、次にその中のマスを選んでください。
pandemonium-prompt-region = 修道士を置くマスを選んでください。しま模様のマスは次の拡大先です。
pandemonium-prompt-countries = ラウンド終了時に上位2か国が拡大します。チップの多いカードほど下がります。選択肢に変更後の順番を示します。
pandemonium-prompt-characters = 人物のコストは順位と同じ枚数です。チップの多いカードほど下がります。選択肢に変更後の順番を示します。
pandemonium-prompt-remove = **戻す修道士を選んでください**。チップを1個使います。死亡には数えません。
pandemonium-prompt-soldier = **置き換える相手の修道士を選んでください**。続けてもう1人置き換えられます。
pandemonium-prompt-second-monk = **兵士でもう1人置き換えられます**。このまま手番を終えてもかまいません。
pandemonium-prompt-take = **人物を選んでください**。カードを1枚捨てて入れ替えます。その人物は、支払いに使ったほかのカードと一緒に次のラウンドで手札に入ります。取り消しはできません。
pandemonium-prompt-pay = { $count ->
    [0] { $card }のカードと引き換えに**捨てるカードを選んでください**。取り消しはできません。
   *[other] { $card }のカードの**支払い方を選んでください**。1枚を捨て、さらに{ $count }枚を次のラウンドまで使用済みにします。取り消しはできません。
}
pandemonium-prompt-eradicate = **捨てるカードを選んでください**。1枚につき修道士1枚が次のラウンドに戻ります。
pandemonium-prompt-inquisitor = **相手を選んでください**。手札に人物があればランダムに1枚奪い、次のラウンドから使えます。取り消しはできません。
pandemonium-prompt-alchemist = **交換するチップを2個選んでください**。代わりに袋から2個引きます。取り消しはできません。
pandemonium-prompt-rest = **休ませるカードを選んでください**。効果はなく、次のラウンドに戻ります。
pandemonium-prompt-end = { $count ->
    [0] **支配の状況を確認して、手番を終えてください。**
   *[other] **支配の状況を確認して、手番を終えてください**。「このラウンドは終わり」でも手番が終わり、次のラウンドまで手番が回ってこなくなります。
}

## Labels

pandemonium-label-use = { $cards }を使う：チップ{ $count }個
    .detail = チップで修道士を置く、戻す、リストを並べ替える。カードは次のラウンドに戻る。
pandemonium-label-place = { $space }に修道士を置く
    .gap = { $count ->
        [1] { $country }の包囲網が完成
       *[other] { $country }の包囲網の隙間：あと{ $count }人
    }
    .outer-gap = { $count ->
        [1] { $country }の外側の包囲網が完成
       *[other] { $country }の外側の包囲網の隙間：あと{ $count }人
    }
    .foothold = { $country }の包囲網で有利になる
    .doomed = 次の拡大に巻き込まれる
pandemonium-label-remove = { $space }の修道士を戻す
pandemonium-label-soldier = { $space }を奪う：{ $victim }
pandemonium-label-in-wall = { $walls }の包囲網の一部
pandemonium-label-chip = { $moves ->
    [yes] { $name }にチップを置く：{ $before }番目→{ $after }番目
   *[no] { $name }にチップを置く：{ $before }番目のまま
}
pandemonium-label-unchip = { $moves ->
    [yes] { $name }のチップを取る：{ $before }番目→{ $after }番目
   *[no] { $name }のチップを取る：{ $before }番目のまま
}
pandemonium-label-order = 変更後：{ $order }
pandemonium-label-take = { $card }を獲得（{ $position }番目）
    .detail = { $count ->
        [0] { $discarded }を捨てる
       *[other] { $discarded }を捨て、{ $used }を使う
    }
pandemonium-label-eradicate = { $country }を根絶：+{ $value }
    .detail = { $cards }を捨てる
pandemonium-label-inquisitor = 異端審問官を送る：{ $victim }
    .detail = { $count ->
        [0] 手札がないため失敗する
       *[other] 相手の手札は{ $count }枚
    }
pandemonium-label-alchemist = { $country }の{ $old }を交換
    .detail = 袋からランダムに2個引く
pandemonium-label-rest = { $card }を1枚休ませる
    .detail = 1手番待つ。カードは次のラウンドに戻る
pandemonium-label-done = このラウンドは終わり（手番終了）
    .detail = 残りの手札{ $count }枚を休ませる
pandemonium-label-end = { $last ->
    [yes] 手番とラウンドを終える
   *[no] 手番終了
}

## Groups

pandemonium-menu-take = 人物を獲得する…
pandemonium-menu-character = { $card }（コスト{ $count }枚）…
pandemonium-menu-character-paid = { $card }（コスト{ $count }枚）：{ $discarded }を捨てる
pandemonium-menu-discard = { $card }を捨てる…
pandemonium-menu-inquisitor = 異端審問官を使う…
    .detail = { pandemonium-card-inquisitor.power }
pandemonium-menu-alchemist = 錬金術師を使う…
    .detail = { pandemonium-card-alchemist.power }
pandemonium-menu-alchemy = { $country }のチップを交換…
pandemonium-menu-soldier = 兵士を使う…
    .detail = { pandemonium-card-soldier.power }
pandemonium-menu-rest = カードを休ませる…
    .detail = { pandemonium-label-rest.detail }
pandemonium-menu-wall = { $country }：あと{ $count }人…
pandemonium-menu-contest = { $ours ->
    [yes] { $country }：支配を固める…
   *[no] { $country }：支配を争う…
}
pandemonium-menu-map = ほかのマス…
pandemonium-menu-countries = 国を並べ替える…
    .detail = 次に拡大する2つの疫病を変える
pandemonium-menu-characters = 人物を並べ替える…
    .detail = 人物のコストを変える
pandemonium-menu-remove = 修道士を戻す…
    .detail = 拡大から逃がす、または包囲を解く
