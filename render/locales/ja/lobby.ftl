## The lobby

lobby-heading = ## { $game }
lobby-seats = { $fixed ->
    [yes] **参加者：{ $seated }人**（{ $most }人用）
   *[no] **参加者：{ $seated }人**（{ $fewest }〜{ $most }人用）
}
lobby-player = - { $name }
lobby-computer = - 🤖 コンピューター（{ $level }）
lobby-host = ホスト
lobby-consent = 参加すると、手番・手札・リマインダーをダイレクトメッセージでお送りします。
lobby-started = ゲームが始まりました。
lobby-closed = このロビーは閉じられました。`/new`で新しく開けます。
lobby-invitation = { $users }：{ $user }から **{ $game }** へのお誘いです。
lobby-updated = ロビーに反映しました。
new-opened = { $channel }にロビーを開き、あなたの席を用意しました。そろったら**開始**を押してください。満席になれば自動で始まります。
new-occupied = このチャンネルにはすでにゲームがあります。1つのチャンネルに1つだけですが、専用のスレッドでなら開けます。
joined = 参加しました。{ $game }であなたの番になったらお知らせします。
left = ロビーから抜けました。
started = { $channel }でゲームが始まりました。
substituted = この席を、手札などもすべて引き継ぎました。
level-easy = やさしい
    .add = やさしいコンピューター
level-normal = ふつう
    .add = ふつうのコンピューター
level-hard = つよい
    .add = つよいコンピューター
