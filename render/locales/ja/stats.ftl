## Standings

stats-game = ### { $game }
stats-line = `{ $rank }.` **{ $name }**：{ $record }
stats-rated = レーティング{ $rating }、{ $played }戦{ $won }勝
stats-unrated = レーティングなし、{ $played }戦{ $won }勝
stats-page = { $page }/{ $pages }ページ
stats-none = このサーバーで終了したゲームはまだありません。
stats-note = -# レーティングは1000から始まります。コンピューターやヒントのあるゲーム、一度も手を進めなかった人がいるゲームは対象外です。完走数と応答時間（中央値）は、対人戦すべての集計です。
stats-all-games = すべてのゲーム
stats-nameless = プレイヤー
stats-shared = ✅ チャンネルに表示しました。
stats-shared-by = -# { $user }が表示しました
list-players = プレイヤーを見る…
button-share = チャンネルに表示
button-standings = 順位表
conduct-finished = { $games }戦中{ $finished }完走
conduct-answers = 応答{ $time }
conduct-time =
    .minutes = { $count }分
    .hours = { $count }時間
    .days = { $count }日
refused-cannot-share = あなたはこのチャンネルに投稿できないため、代わりに投稿することはできません。
refused-shared-lately = 戦績を表示したばかりです。次は{ $at }に表示できます。
refused-no-record = { $user }は、このサーバーでまだゲームを終えていません。

## One player

stats-player = ### { $name }：{ $game }
stats-head-to-head = **対戦成績**
stats-rival = - **{ $name }**：上位{ $ahead }回、下位{ $behind }回{ $level ->
    [0] {""}
   *[other] 、同順位{ $level }回
}
stats-more = -# 対戦相手{ $count }人のうち{ $shown }人。
chart-rating = レーティング
chart-start = 開始
chart-games = { $count }戦
chart-words = レーティングは{ $count }戦で{ $first }から{ $last }になりました。最高{ $highest }、最低{ $lowest }。直近の推移：{ $latest }。
