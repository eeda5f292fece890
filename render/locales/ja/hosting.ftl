## The host's commands

cli-setup = ボットのトークンを尋ねて .env に保存し、全体を点検します。
cli-doctor = 設定・データベース・フォント・トークンを点検し、招待リンクを表示します。
    .channel = 代わりに、IDかリンクで指定したチャンネルで各種のメッセージを試し、共有しても安全なレポートを表示します。誰にも通知せず、送ったものは削除します。
cli-run = .env か環境変数のトークンでボットを起動します。
    .or-try = トークンがなければ、代わりにローカルのお試しを起動します。
    .restart-delay = 失敗したら、前回の起動からこの秒数が過ぎるまで待ちます。Dockerなど、待ち時間を持たない管理ツール向けです。
cli-try = ブラウザー上の模擬Discordで遊びます。トークンは不要で、何も保存しません。
    .players = 切り替えられるプレイヤーの人数。
    .port = このマシンのポート。既定では空いているものを選びます。
    .browser = ページをブラウザーで開きます。
cli-backup = データベースを複製します。ボットは動かしたままで構いません。
    .to = 新しいファイル、またはフォルダー。新しいフォルダーは名前の最後に / を付けます。省略すると、データベースの隣のバックアップ用フォルダーと、設定があれば2つ目のフォルダーです。
cli-restore = バックアップを検査してデータベースと入れ替えます。元のデータベースは残します。
    .file = バックアップ。省略すると一覧を表示します。
cli-health = ボットが動作しDiscordに接続していれば0、そうでなければ1で終了します。

## Settings and the token

env-bad-line = { $path }の{ $line }行目は設定として読めません。DISCORD_TOKEN=トークン のように 名前=値 で書き、引用符は両側に付けるか外すか、またはその行を削除してください。
env-bad-encoding = { $path }の{ $line }行目に読めない文字があります。文字コードをUTF-8にして保存し直してください。
env-bad-letters = { $path }の{ $line }行目に、このシステムの文字コードではファイル名に使えない文字があります。半角英数字にするか、環境変数 PYTHONUTF8=1 を設定してください。
env-rich-text = { $path }はリッチテキストで保存されています。削除して `pesthouse setup` を実行するか、プレーンテキストで保存し直してください。
token-missing = { $path }に DISCORD_TOKEN がありません。`pesthouse setup` でトークンを追加するか、トークン不要の `pesthouse try` を使ってください。
token-missing-trying = .env に DISCORD_TOKEN がないため、代わりに `pesthouse try` を起動します。トークンは `pesthouse setup` で追加できます。
token-misnamed = DISCORD_TOKEN はありませんが、{ $path }というファイルがあります。名前を正確に .env に変える（Windowsは拡張子を隠すことがあります）か、`pesthouse setup` を実行してください。
token-garbled = DISCORD_TOKEN に、空白などトークンにはない文字が入っています。Developer Portal の Bot ページからコピーし直し、`pesthouse setup` に渡してください。
token-mistaken = Discordがトークンを拒否しました。Application ID、Public Key、Client Secret のどれかのようです。Developer Portal の Bot ページで Reset Token を押し、それを `pesthouse setup` に渡してください。
token-refused = Discordがトークンを拒否しました。Developer Portal の Bot ページで Reset Token を押し、新しいトークンを `pesthouse setup` で .env に保存してください。
    .environment = Discordがトークンを拒否しました。Developer Portal の Bot ページで Reset Token を押し、新しいトークンを、今回の取得元である環境変数 DISCORD_TOKEN に設定してください。

## Discord

discord-unreachable = Discordに接続できません。このマシンのインターネット接続とファイアウォールを確認して、もう一度お試しください。
discord-untrusted = Discordの証明書を検証できません。このマシンの日時を確認し、MacではPythonのフォルダーの Install Certificates を実行してください。
discord-unwell = Discordがエラー{ $status }を返しました。数分待ち、discordstatus.com を確認して、もう一度お試しください。
discord-hung-up = Discordがコード{ $code }で接続を閉じました。ボットを起動し直し、繰り返すようならPesthouseを更新してください。

## Files. The attribute is for a backup, or for an attempt to restore one.

file-in-use = Pesthouseはすでに{ $path }で動作中です。先にそちらを止めるか、こちらに別の DATABASE_PATH とトークンを与えてください。
    .backup = Pesthouseが{ $path }で動作中です。止めてから復元してください。
file-unwritable = { $path }に書き込めません（{ $cause }）。権限と空き容量を確認するか、.env の DATABASE_PATH を書き込める場所にしてください。
    .backup = { $path }を使えません（{ $cause }）。権限と空き容量を確認するか、別の場所を指定してください。
file-folder = { $path }はフォルダーです。DATABASE_PATH には pesthouse.sqlite3 など、その中のファイルを指定してください。
file-missing = { $path }にデータベースがありません。ボットを一度起動したあと、.env のあるフォルダーで実行してください。
    .backup = { $path }に読めるファイルがありません。`pesthouse restore` だけを実行するとバックアップの一覧が出ます。
file-damaged = { $path }は壊れているか、データベースではありません（{ $cause }）。DATABASE_PATH を確認するか、`pesthouse restore` でバックアップを戻してください。
    .backup = { $path }は壊れているか、データベースではない（{ $cause }）ため、何も変更していません。別のバックアップを選んでください。
file-foreign = { $path }は別のプログラムのデータベースです。.env の DATABASE_PATH をPesthouse専用のファイルにしてください。
    .backup = { $path }はPesthouseのバックアップではないため、何も変更していません。`pesthouse restore` だけを実行すると一覧が出ます。
file-newer = { $path }は新しいPesthouseで保存されています。こちらを更新するか、`pesthouse restore` で古いバックアップを戻してください。
    .backup = { $path }は新しいPesthouseで保存されているため、何も変更していません。先にこちらを更新してください。
file-upgrade = { $path }を更新できなかった（{ $cause }）ため、元のままにしました。空き容量を確認するか、以前のリリースに戻してください。
file-exists = { $path }はすでにあります。新しいファイルかフォルダーを指定してください。
backup-made = バックアップ：{ $path }
restore-which = 復元するには、ボットを止めて `pesthouse restore NAME` を実行してください。バックアップを古い順に、UTCの時刻で示します。
    .folder =
        { $folder }にあるもの：
        { $names }
restore-none = { $folder }にバックアップはありません。復元するファイルを指定してください。
restore-done = { $path }に{ $backup }のゲームを復元しました。ボットを起動できます。
restore-kept = 入れ替える前のデータベース：{ $path }

## Running

run-crashed = 上の予期しないエラーでPesthouseが停止しました。確定した手はすべて保存されています。起動し直し、繰り返すようならエラーを報告してください。
health-good = Pesthouseは動作中で、Discordに接続しています。
health-bad = Pesthouseは動作していないか、この1分間Discordに接続していません。
try-missing = `pesthouse try` には追加パッケージ pesthouse[try] が必要です。次のコマンドで入ります：{ $python } -m pip install "{ $extra }"
try-port-taken = ポート{ $port }は使用中か、使えません。別の番号にするか、--port を省いてください。

## Setup and doctor

setup-steps =
    トークンを取得するには：
      1. https://discord.com/developers/applications を開き、New Application を押します。
      2. プレイヤーに表示される名前を付けて、Create を押します。
      3. 左の Bot を開き、Reset Token を押してコピーします。
setup-prompt = トークンを貼り付けて Enter を押してください（画面には出ません）
setup-empty = トークンが貼り付けられなかったため、何も変更していません。`pesthouse setup` をもう一度実行し、Ctrl+V が効かなければ右クリックで貼り付けてください。
setup-saved = トークンの保存先：{ $path }
doctor-versions = Pesthouse { $version }、Python { $python }、SQLite { $sqlite }、{ $system }
doctor-line =
    .ok = 正常　{ $text }
    .note = 注意　{ $text }
    .problem = 問題　{ $text }
doctor-settings = 設定の読み込み元：{ $path }
doctor-no-settings = { $path }がないため、環境変数だけを使います。
doctor-exposed = このマシンのほかのユーザーがトークンを読めます。防ぐには：chmod 600 "{ $path }"
doctor-unknown-setting = .env の{ $line }行目は無視されます。設定は { $names } です。
doctor-overridden = { $name }は環境変数にもあり、.env より優先されます。
doctor-stray = { $path }は読み込まれません。設定ファイルの名前は正確に .env にしてください。
doctor-new-database = 最初の起動時に作るデータベース：{ $path }
doctor-database = データベースは正常で、{ $count }件のゲームがあります：{ $path }
doctor-older-database = 次の起動時に、データベースをバックアップしてから更新します。
doctor-running = ボットはこのデータベースで動作中です。
doctor-backup = 最新のバックアップ：{ $path }
doctor-no-backup = バックアップはまだありません。ボットが毎日作成し、`pesthouse backup` ですぐにも作れます。
doctor-fonts = フォントは英字・日本語・アイコンを描けます。
doctor-bad-fonts = フォントを読み込めません（{ $cause }）。.venv フォルダーを削除して、Pesthouseを入れ直してください。
    .blank = 何も描けないフォントがあります。.venv フォルダーを削除して、Pesthouseを入れ直してください。
doctor-games = ゲーム: { $games }
doctor-bad-package = ゲームのパッケージ { $package } は読み込めません（{ $cause }）。更新するか、アンインストールしてください。保存済みの対局は残ります。
doctor-token = Discordがトークンを受け付けました。ボット名：{ $name }
doctor-token-unchecked = トークンは確認できなかったので、正しい可能性もあります。
doctor-endpoint = Discordがこのボットのコマンドを別の場所へ送っています。Developer Portal の General Information ページで Interactions Endpoint URL を空にしてください。
doctor-code-grant = 招待リンクが使えません。Developer Portal の Bot ページで Requires OAuth2 Code Grant をオフにしてください。
doctor-public = 誰でもこのボットを自分のサーバーに追加できます。限定するには、ポータルの Installation ページで Install Link を None にしてから、Bot ページで Public Bot をオフにしてください。
doctor-invite =
    ボットをサーバーに追加するには、次のリンクを開いてください。ゲームに必要な権限だけを求めます。
    { $link }
doctor-verdict-running = すべて正常で、ボットは動いています。設定を変えた場合は再起動してください。
doctor-verdict = { $count ->
    [0] すべて正常です。`pesthouse run` でボットを起動できます。
   *[other] 直すべき問題が{ $count }件あります。
}
