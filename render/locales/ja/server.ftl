## For admins and moderators

command-server = 管理者とモデレーター向け
command-server-setup = 管理者向け：ホームチャンネル、モデレーターのロール、既定のオプション
command-server-games = モデレーター向け：すべてのゲームを、対応が必要な順に表示します
setup-heading = ### サーバーの設定
    -# どれも任意です。変更はすぐに保存されます。
setup-home = **ホームチャンネル**
    -# 募集中の卓を載せ、ゲームごとにスレッドか投稿を作ります。
setup-moderators = **モデレーターのロール**
    -# `/server games`を使え、卓では管理者として扱われます。
setup-defaults = **既定のオプション**
list-home = テキストチャンネルかフォーラム…
list-role = ロール…
button-anywhere = どこでもゲームを始められる
button-home-only = ホームでのみ始められる
options-defaults = ### 既定：{ $game }
overview-heading = ### このサーバーのゲーム
overview-none = あなたに見える未終了のゲームはありません。
overview-idle = 最後の動き：{ $at }
overview-away = { $name }（不在中）
overview-state =
    .trouble = ⚠️ 投稿できません
    .broken = ⚠️ 破損、または未インストール
    .lobby = 🪑 開始前
    .shelved = 📦 保管中
    .paused = ⏸️ 一時停止中
    .waiting = ⏳ { $players }を待っています
    .window = ⏳ 応答を集めています
list-manage = 対応するゲームを選ぶ…
list-forfeit = 不戦敗にする人を選ぶ…
list-move = 移動先を選ぶ…
button-server-games = すべてのゲーム
button-repost = もう一度投稿
button-pause = 一時停止
button-end-game = ゲームを終了
refused-managers-only = サーバーの設定は、「サーバー管理」の権限があるメンバーだけができます。
refused-moderators-only = 「サーバー管理」の権限か、`/server setup`で決めたモデレーターのロールが必要です。参加できる卓は`/tables`で見られます。
refused-everyone-moderates = そのロールは全員が持つため、誰でもゲームを終了できてしまいます。別のロールを選んでください。
refused-no-such-home = ホームには、ボットから見えるテキストチャンネルかフォーラムを選んでください。
refused-home-failed = { $channel }をホームにしましたが、Discordがそこへの投稿を拒否しました：{ $text }。直してから、チャンネルを選び直してください。
