## The story

pandemonium-situation = 第{ $round }ラウンド：{ $seat }の手番です（手札{ $count }枚）。{ $last ->
    [yes] 今の順位のままだと、疫病の拡大により**このラウンドでゲームが終わります**。
   *[no] ラウンド終了時に{ $due }が拡大します。
}
pandemonium-event-used = { $combination ->
    [monk] { $seat }は修道士1枚を使い、チップ1個を得た。
    [different] { $seat }は異なる人物2枚を使い、チップ1個を得た。
    [wild] { $seat }は色の人物と聖母をペアにし、聖母を捨ててチップを3個まで得た。
   *[identical] { $seat }は同じカード2枚を使い、チップを3個まで得た。
}
pandemonium-event-placed = { $seat }は{ $spaces }に修道士を置いた。
pandemonium-event-removed = { $seat }は{ $spaces }の修道士を戻した。
pandemonium-event-country-chipped = { $seat }は{ $country }にチップを置き、{ $position }番目にした。次に拡大するのは{ $due }。
pandemonium-event-country-unchipped = { $seat }は{ $country }のチップを取り、{ $position }番目にした。次に拡大するのは{ $due }。
pandemonium-event-character-chipped = { $seat }は{ $card }のカードにチップを置き、コストは{ $position }枚になった。
pandemonium-event-character-unchipped = { $seat }は{ $card }のカードのチップを取り、コストは{ $position }枚になった。
pandemonium-event-took = { $used ->
    [0] 🃏 { $seat }は{ $discarded }を1枚捨て、**{ $card }**のカードを獲得した。
   *[other] 🃏 { $seat }は{ $discarded }を1枚捨て、さらに{ $used }枚を使って**{ $card }**のカードを獲得した。
}
pandemonium-event-listed = 人物リストに{ $card }のカードが加わった。
pandemonium-event-reshuffled = 捨て札の人物を混ぜて、新しい山札にした。
pandemonium-event-robbed = 👁️ { $seat }の異端審問官が{ $victim }から人物を1枚奪い、代わりに修道士を残した。
pandemonium-event-stolen = それが**{ $card }**のカードだったことは、2人だけが知っている。
pandemonium-event-inquisitor-failed = 👁️ { $seat }は異端審問官を送ったが、{ $victim }の手札に人物はいなかった。
pandemonium-event-transmuted = ⚗️ { $seat }は{ $country }に錬金術師を使い、{ $old }を{ $new }に変えた。
pandemonium-event-replaced = 🛡️ { $seat }は兵士を使い、{ $victim }から{ $space }を奪った。
pandemonium-event-eradicated = 🔥 { $seat }は{ $cards }で**{ $country }**の疫病を根絶し、**{ $points }点**を得た。
pandemonium-event-rested = { $seat }はカードを1枚休ませた。
pandemonium-event-done = { $seat }はこのラウンドの行動を終えた。
pandemonium-event-controlled = 🧱 { $country }は包囲され、{ $seats }が支配している。
pandemonium-event-breached = { $country }の包囲が解けた。
pandemonium-event-round-ended = 🔔 **第{ $round }ラウンドが終わり、疫病が動き出す。**
pandemonium-event-spread = 🐀 **{ $country }**の疫病が{ $count }マス拡大した：{ $chips }。
pandemonium-event-died = 🪦 { $seat }は{ $spaces }の修道士{ $count }人を失った。
pandemonium-event-merged = 🕸️ **{ $country }**が{ $absorbed }を飲み込み、1つの疫病になった。
pandemonium-event-no-second-spread = { $country }は1つ目の疫病の一部になったため、2回目の拡大はない。
pandemonium-event-declared = ☣️ **{ $country }**の{ $space }で疫病が発生した。
pandemonium-event-sent-home = { $space }の修道士は、無事に{ $seat }のもとへ逃げ帰った。
pandemonium-event-round-began = **第{ $round }ラウンド開始**。全員が使用済みカードを手札に戻し、{ $seat }から始める。
pandemonium-event-no-choice = { $seat }にできる手は1つだけだったため、自動で進めた。

## The end

pandemonium-ending-one-epidemic = 疫病が残り1つになったため、ゲーム終了です。
pandemonium-ending-empty-bag = 疫病チップの袋が空になったため、ゲーム終了です。
pandemonium-final-penalty = { $countries }に疫病が残り、全員が{ $penalty }点を失います。
pandemonium-final-sum = { $seat }：国{ $countries } + チップ{ $chips } − 死亡した修道士{ $dead } − 残った疫病{ $penalty } = **{ $score }**
pandemonium-final-all-lose = 全員の得点が0点未満です。
pandemonium-final-tie-break = 最高得点は同点で、国カードの枚数に差があります。

## The chart of a finished game

pandemonium-measure = 得点
    .note = 各プレイヤーの得点です。最後に残った疫病による全員の減点は含みません。
pandemonium-swing-eradicated = { $countries }の疫病を根絶した
pandemonium-swing-died = 疫病で修道士を{ $count }人失った
