## Why a hint is a good move

pandemonium-reason-win = { $country }を根絶するとゲームが終わり、あなたの勝ちです。
pandemonium-reason-points = { $country }を根絶すると{ $points }点になります。
pandemonium-reason-last-points = 勝てないままゲームは終わりますが、残る中で最も高い{ $country }の{ $points }点を得ます。
pandemonium-reason-points-first = 一緒に支配している相手より先に{ $country }を根絶し、{ $points }点を得ます。

pandemonium-reason-cure-for = { $country }の根絶に足りないカードを、{ $card }で補えます。
pandemonium-reason-cure-in-store = { $card }のカードは、後のラウンドで疫病の根絶に使えます。
pandemonium-reason-fresh-card = 獲得すると人物リストに新しいカードが出ます。根絶に使える人物かもしれません。
pandemonium-reason-no-stranding = もっと欲張ると人物が1枚だけ手札に残り、捨てるはめになるかもしれません。
pandemonium-reason-least-harm = パスはできないので、いちばん損の少ない手を選びます。
pandemonium-reason-nothing-worth-a-card = このラウンドには、カードを使うだけの価値がある手がありません。
pandemonium-reason-only-move = できる手はこれだけです。
pandemonium-reason-turn-over = アクションは済んだので、手番を終えます。

pandemonium-reason-wall = あと修道士{ $monks }人で、次の拡大でも崩れない包囲網が{ $country }にできます。
pandemonium-reason-wall-with-cure = あと修道士{ $monks }人で{ $country }を包囲でき、今の色なら根絶に必要なカードも持っています。
pandemonium-reason-shared-wall = あと修道士{ $monks }人で{ $country }を包囲できます（支配するのは相手ですが、疫病が残ればあなたも減点されます）。
pandemonium-reason-rush = あと修道士{ $monks }人で{ $country }を支配でき、このラウンド中の根絶を狙えます。
pandemonium-reason-contest = 包囲網の内側に修道士を{ $monks }人置くと、{ $country }を支配できます。
pandemonium-reason-withdraw = 次の拡大で死んでしまう修道士を、今のうちに戻します。
pandemonium-reason-cheaper-cure = 先頭の人物にチップを置くと、{ $card }のカードの順位が上がって安くなります。
pandemonium-reason-milder-spread = 代わりに{ $due }を拡大させれば、疫病を根絶しやすくなります。
pandemonium-reason-no-merger = 代わりに{ $due }を拡大させれば、疫病の合体を減らせます。
pandemonium-reason-own-monks = 代わりに{ $due }を拡大させれば、あなたの修道士の犠牲が減ります。
pandemonium-reason-rival-monks = 代わりに{ $due }を拡大させれば、死ぬ修道士が減り、包囲網が残ります。
pandemonium-reason-play-on = 代わりに{ $due }を拡大させれば袋が空にならず、得点する時間ができます。
pandemonium-reason-end-now = 代わりに{ $due }を拡大させれば、大きくリードしている間に袋が空になります。
pandemonium-reason-idle-chip = チップは必ず使います。最下位の国に置けば、今の順位は変わりません。
pandemonium-reason-no-use-for-chips = 残りのチップには、よい使い道がありません。

pandemonium-reason-theft = これまでに見えたカードからすると、{ $victim }の手札に奪う価値のある人物がいそうです。
pandemonium-reason-purge = あなたがカードを持っていない色を、{ $country }から取り除けるかもしれません。
pandemonium-reason-enrich = チップを入れ替えると、{ $country }を根絶したときの得点が増えるかもしれません。
pandemonium-reason-spoil = チップを入れ替えると、{ $country }を支配する相手の得点が減るかもしれません。
pandemonium-reason-shrink = チップを入れ替えると、{ $country }が残ったときの減点が減るかもしれません。
pandemonium-reason-monk-back = { $card }のカードを使うと、代わりに修道士カードが戻ってきます。
pandemonium-reason-takeover = この修道士を置き換えると包囲網での数が増え、{ $country }を支配できます。
pandemonium-reason-inroad = この修道士を置き換えると、{ $country }の支配に近づきます。
pandemonium-reason-no-more-takeovers = ほかに置き換える価値のある修道士はいません。
