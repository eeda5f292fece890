## The hand

pandemonium-hand-held = { $count ->
    [0] **手札**：次のラウンドまでありません
   *[other] **手札**：{ $cards }
}
pandemonium-hand-used = **使用済み**（次のラウンドに戻ります）：{ $cards }
pandemonium-hand-power = **{ $card }**：{ $power }

## How an epidemic stands

pandemonium-standing = { $due ->
    [yes] { $country }（次に拡大）は{ $value }点で、{ $cure }が必要です。{ $control }
   *[no] { $country }は{ $value }点で、{ $cure }が必要です。{ $control }
}
pandemonium-cure-colourless = 拡大で色がつくまでは司教
pandemonium-open = 包囲されていません。
pandemonium-held = { $seats }が{ $most }人で支配中{ $others }。
pandemonium-would-hold = { $seats }が{ $most }人で支配します{ $others }。
pandemonium-wall-others = （{ $counts }）
pandemonium-wall-count = { $seat }は{ $count }人
pandemonium-last-round = 🏁 今の順位のままだと、このラウンドの拡大でゲームが終わります。

## Prompts

pandemonium-prompt-cards = **アクションを1つ選びます**。
    .monks = { $count ->
        [1] 修道士1枚でチップ1個。疫病を包囲し、人物で根絶します。
       *[other] 修道士2枚でチップ3個。疫病を包囲し、人物で根絶します。
    }
    .pairs = 人物2枚でチップ1個、同じ2枚なら3個です。
    .alone = { $lenient ->
        [yes] 人物1枚ではチップを得られませんが、休ませられます。
       *[no] 人物1枚ではチップを得られず、パスもできません。
    }
    .eradicate = { $last ->
        [yes] 🏁 疫病を根絶できますが、ゲームが終わります。
       *[no] 支配している疫病を根絶して得点できます。
    }
pandemonium-prompt-chips-left = **チップは残り{ $count }個**。
pandemonium-prompt-chips = 包囲する疫病を選びます。数字は必要な人数、印は支配する人です。
    .no-wall = 好きな場所に修道士を置けます。
pandemonium-prompt-region = 修道士を置くマスを選びます。🪦ではラウンド終了時に死亡します。
pandemonium-prompt-remove = 戻す修道士を選びます。死亡には数えません。
pandemonium-prompt-soldier = **置き換える相手の修道士を選んでください**。続けてもう1人置き換えられます。
pandemonium-prompt-second-monk = **兵士でもう1人置き換えられます**。このまま手番を終えてもかまいません。
pandemonium-prompt-take = **人物を選びます**。カード1枚を捨てて入れ替え、次のラウンドから使えます。
pandemonium-prompt-pay = { $count ->
    [0] { $card }と引き換えに**捨てるカードを選びます**。
   *[other] { $card }の**支払い方を選びます**。1枚を捨て、さらに{ $count }枚を次のラウンドまで使用済みにします。
}
pandemonium-prompt-eradicate = **捨てるカードを選んでください**。1枚につき修道士1枚が次のラウンドに戻ります。
pandemonium-prompt-inquisitor = **相手を選びます**。手札の人物をランダムに1枚奪い、次のラウンドから使えます。
pandemonium-prompt-alchemist = **交換するチップを2個選びます**。代わりに袋から2個引きます。色つきは1個5点です。
pandemonium-prompt-end = **手番を終えてください**。
    .wall = { $country }：{ $control }
    .exposed = 🪦 拡大で修道士を{ $count }人失います。
pandemonium-prompt-wall =
    .gaps = { $spaces }を埋めると包囲できます。
    .many = { $count }か所の隙間を埋めると包囲できます。
    .held = 数えるのは最も内側だけです。
    .doomed = 🪦では拡大で死亡します。
pandemonium-prompt-place = 地域を選び、次にその中のマスを選びます。
pandemonium-prompt-lists = チップを置くと順位が下がります。国は上位2つが拡大し、人物は上ほど安くなります。
    .countries = チップを置くと国の順位が下がります。上位2つが拡大します。
    .characters = チップを置くと人物の順位が下がります。コストは順位と同じ枚数です。

## Labels

pandemonium-label-use = { $cards }を使う
    .keep = { $cards }を使う（聖母は残す）
    .detail = { $count ->
        [1] 修道士チップ1個
       *[other] 修道士チップ{ $count }個まで
    }
    .wild = 修道士チップ{ $count }個まで。聖母は捨て札になる
pandemonium-label-place = { $space }に修道士を置く
    .closes = { $country }を包囲。{ $control }
    .gap = { $country }の包囲網の隙間：あと{ $count }人
    .outer-gap = { $count ->
        [1] 拡大後も残る{ $country }の包囲網が完成
       *[other] 拡大後も残る{ $country }の包囲網の隙間：あと{ $count }人
    }
    .foothold = { $country }の包囲網で有利になる
    .doomed = 次の拡大に巻き込まれる
pandemonium-label-remove = { $space }の修道士を戻す
pandemonium-label-soldier = { $space }を奪う：{ $victim }
pandemonium-label-in-wall = { $walls }の包囲網の一部
pandemonium-label-chip = { $name }にチップを置く：{ $before }→{ $after }番目
pandemonium-label-unchip = { $name }のチップを取る：{ $before }→{ $after }番目
pandemonium-label-order = 変更後：{ $order }
pandemonium-label-take = { $card }を獲得（コスト{ $cost }枚）
    .detail = { $count ->
        [0] { $discarded }を捨てる
       *[other] { $discarded }を捨て、{ $used }を使う
    }
pandemonium-label-eradicate = { $country }を根絶
    .detail = { $cards }を捨てて{ $value }点
pandemonium-label-inquisitor = 異端審問官を送る：{ $victim }
    .detail = 相手の手札は{ $count }枚
    .fails = 手札に人物がないため失敗する
pandemonium-label-alchemist = { $country }の{ $old }を交換
    .detail = 袋からランダムに2個引く
pandemonium-label-rest = { $card }を休ませる
    .detail = 1手番待つ。カードは次のラウンドに戻る
pandemonium-label-done = このラウンドは終わり
    .detail = 手番を終え、残りの手札{ $count }枚を休ませる
pandemonium-label-end = { $last ->
    [yes] 手番とラウンドを終える
   *[no] 手番終了
}
pandemonium-harm-doomed = 今の順位のままだと、{ $space }の修道士は次の拡大で死亡し、2点を失います。
pandemonium-harm-ending = これでゲームが終わり、あなたは勝てません。
pandemonium-harm-inquisitor = { $victim }の手札に人物はないため、異端審問官は何も奪えません。

## Groups and lists

pandemonium-menu-take = 人物を獲得…
pandemonium-menu-character = { $card }（コスト{ $count }枚）…
pandemonium-menu-discard = { $card }を捨てる…
pandemonium-menu-alchemy = { $country }のチップを交換…
pandemonium-menu-wall = { $count ->
    [0] { $country }
   *[other] { $country }×{ $count }
}
pandemonium-menu-remove = 修道士を戻す…
pandemonium-menu-cure = { $cards }で{ $country }を根絶
pandemonium-menu-gift = { $space }：{ $seats }が支配
pandemonium-menu-place = ほかのマス…
pandemonium-menu-lists = 並べ替え…
pandemonium-heading =
    .eradications = 疫病を根絶する…
    .cures = 捨てるカードを選ぶ…
    .pairs = 人物2枚でチップを得る…
    .characters = 人物を獲得する…
    .payments = 支払い方を選ぶ…
    .rivals = 相手から奪う…
    .swaps = チップ2個を交換する…
    .waits = 休んで待つ…
    .regions = 地域を拡大表示する…
    .place = 修道士を置く…
    .remove = 修道士を戻す…
    .soldier = 相手の修道士を置き換える…
    .country-list = 国を並べ替える…
    .character-list = 人物を並べ替える…

## Plans

pandemonium-plan-intro = まだ実行されません。ほかの人が先に動くので、盤面は変わることがあります。
pandemonium-plan-take = { $card }をコスト{ $cost }枚以内で獲得（{ $price }）
pandemonium-plan-chip = { $name }にチップを置く
pandemonium-plan-unchip = { $name }のチップを取る
pandemonium-plan-soldier = { $space }の修道士を置き換える
pandemonium-stop-round = ラウンドの切り替わり
pandemonium-stop-control = 支配の変化
pandemonium-stop-attack = あなたへの攻撃
