## The command

command-league = 自動で進むリーグを開く、またはリーグを探す
    .game = 遊ぶゲーム。省くとリーグを探します
    .rounds = この回戦数のスイス式（4〜64人）。省くと総当たり（10人まで）
    .table_size = スイス式の1卓の人数。既定は2人
    .turn_limit = 手番でこの時間を過ぎると不戦敗。既定は1日
    .days = 1回戦の最長日数。通常は14日
    .options = 全ゲーム共通のオプション。例：short
league-help =
    ### リーグ
    開くには`/league`と入力してゲームを選びます。参加者が集まったら**開始**を押すだけで、あとは自動で進みます。
    - 10人まで：総当たりです。
    - 64人まで：`rounds:`を付けると、毎回、勝点の近い人どうしで対戦します。
league-list = リーグを見る…
league-opened = このチャンネルで参加の受付を始めました。そろったら**開始**を押してください。主催者は参加しなくてもかまいません。
league-started = リーグを開始しました。{ $channel }に各ゲームを開いています。あとは何もしなくても進みます。

## In its channel

league-title = { $game } リーグ{ $number }
league-heading = ### 🏆 { $title }
league-swiss = スイス式・{ $size }人卓で全{ $rounds }回戦。各回戦は最長{ $days }日です。
league-round-robin = 総当たり戦。各回戦は最長{ $days }日です。
league-field = **参加者：{ $count }人**（{ $fewest }〜{ $most }人）
league-and-more = { $names }ほか{ $count }人
league-consent = -# 参加すると、ゲームのメンションとダイレクトメッセージが届きます。制限時間を過ぎたゲームは不戦敗です。{ $user }が開始しなければ、{ $at }に中止になります。
league-phase =
    .sign-up = 受付中
    .over = 最終結果
    .cancelled = 中止
league-round = { $round }/{ $rounds }回戦
league-state = **{ $progress }**の期限は{ $at }。残り{ $count }ゲーム
league-line = **{ $place }位** { $name } · **{ $points }**（{ $opposition }）{ $withdrawn ->
    [yes] · 棄権
   *[no] {""}
}
league-tie-breaks = -# 同点は対戦相手の勝点（かっこ内）、次に直接対決で決めます。
league-forgotten = 元プレイヤー
league-nameless = プレイヤー
league-column-points = 勝点
league-column-opposition = 相手勝点
league-alt = { $title }の順位表、{ $note }：{ $lines }
league-alt-line = { $place }位 { $name } { $points }
league-won = 🏆 { $count ->
    [0] { $title }は、だれも得点しないまま終了しました。
    [1] { $title }の優勝は **{ $winners }** です！
   *[other] { $title }は **{ $winners }** の同時優勝です！
}
league-was-cancelled = { $title }は中止になりました。

## At its tables

notice-league-game = 🏆 **リーグ戦**です。制限時間を過ぎると不戦敗になります。{ $date }までに終わらなければ、待たせた時間がいちばん短い人の勝ちです。一時停止や不在の間も数えます。
notice-league-closing = ⏳ この回戦の期限は{ $at }です。それまでに終わらなければ、待たせた時間がいちばん短い人の勝ちです。
notice-league-absent = 🚪 { $seat }は一度も手を進めなかったため、リーグ戦を棄権した扱いになります。**自分の状況**から復帰できます。
notice-league-cancelled = リーグは中止になりました。このゲームは期限のない通常のゲームとして続きます。
result-by-deadline = 回戦の期限が来たため、待たせた時間の短い順に順位を決めました。

## Private screens

league-button-find = リーグ戦
league-button-mine = 自分の状況
league-button-more = その他
league-button-standings = 順位表
league-button-players = 参加者
league-button-games = 対戦
league-button-rules = 規定
league-button-withdraw = 棄権する
league-button-return = 復帰する
league-button-cancel = リーグを中止
league-button-correct = 訂正する
league-player = - { $name }
league-nobody = 参加者はいません。
league-you-are-in = 参加を受け付けました。各回戦のゲームが始まるとお知らせします。
league-you-are-out = 棄権中です。復帰するまで対戦は組まれません。
league-you-rest = この回戦は対戦がなく、不戦勝になります。
league-you-wait = この回戦の全ゲームが終わると、次のゲームが始まります。
league-your-game = あなたのゲーム：{ $channel }
league-your-time = 待たせた時間は合計{ $hours }時間です。期限が来たら、短い人の勝ちです。
league-rules =
    - **勝点**：勝ちと不戦勝は1、引き分けは½。3人以上の卓では、上回った相手の割合です。
    - **勝点なし**：全員敗北のときと、席を手放したとき。
    - **途中終了**：全員の合意かモデレーターによる終了は引き分け。
    - **制限時間**：過ぎると不戦敗。一手も指していなければ棄権扱いです（復帰できます）。
    - **期限**：終わらないゲームは、待たせた時間が短い人の勝ち。一時停止や不在の間も数え、期限は延びません。
    - **同点**：対戦相手の勝点、次に直接対決。それも同じなら同順位です。
league-withdraw-ask = **リーグを棄権しますか？** この回戦のゲームは投了になり、勝点は残ります。あとの回戦から復帰できます。
league-cancel-ask = **{ $title }を中止しますか？** 優勝者はなしになり、進行中のゲームは通常のゲームとして続きます。元には戻せません。

## Games and corrections

league-score = { $name } { $points }
league-game = • { $result }
league-game-noted = • { $result } · *{ $note }*
league-ruling =
    .none = 対戦中
    .bye = 抜け番
    .walkover = 不戦勝
    .deadline = 時間で判定
    .called-off = 途中終了
    .corrected = 訂正済み
league-list-rounds = ほかの回戦…
league-list-correct = 結果を訂正…
league-list-place = 選ぶ…
league-who-next =
    現在：{ $old }
    {"**"}{ $place ->
        [1] 勝ったのはだれですか？
       *[other] { $place }位はだれですか？
    }**
league-choice-level = { $name }（同率{ $place }位）
league-choice-tie = { $rest ->
    [all] 引き分け
   *[some] 残りは同順位
}
league-choice-nothing = { $rest ->
    [all] 全員、勝点なし
   *[some] 残りは勝点なし
}
league-correct-ask =
    {"**"}この結果を訂正しますか？**
    訂正前：{ $old }
    訂正後：{ $new }
    -# 訂正したことは全員に見えます。組み合わせ済みの回戦とレーティングは変わりません。
league-corrected = 結果を訂正しました。

## Refusals

refused-league-gone = そのリーグはもうありません。
refused-league-is-sign-up = このリーグはまだ始まっていません。
refused-league-is-running = このリーグはもう始まっています。
refused-league-is-over = このリーグは終了しました。
refused-league-is-cancelled = このリーグは中止になりました。
refused-league-organiser-only = それができるのは、リーグの主催者とモデレーターだけです。
refused-league-joined = すでにこのリーグに参加しています。
refused-league-not-joined = あなたはこのリーグに参加していません。
refused-league-full = このリーグは満員です。定員は{ $most }人です。
refused-league-too-few = このリーグには{ $fewest }人以上が必要ですが、今は{ $count }人です。
refused-league-needs-game = `game:`も選んでください。
refused-league-solo = { $game }は1人用なので、リーグは開けません。
refused-league-table-size = { $game }のリーグの卓は、{ $fewest }人以上{ $most }人以下です。
refused-league-needs-rounds = 総当たり戦は2人卓です。もっと大きな卓にするには`rounds:`を付けてください。
refused-league-needs-limit = 進行が止まらないよう、リーグには手番の制限時間が必要です。
refused-league-short-round = その制限時間では、1回戦に{ $fewest }日以上が必要です。
refused-league-option = { $text }がわかりません。`{ $meant }`のことですか？
refused-league-server-limit = このサーバーの未終了のリーグは、すでに上限の{ $most }件です。
refused-league-organiser-limit = あなたがここで主催する未終了のリーグは、すでに上限の{ $most }件です。`/league`で探せます。
refused-league-removal = リーグ戦では、プレイヤーがほかの人を外すことはできません。制限時間を過ぎた人は不戦敗になります。
refused-league-games-hidden = このリーグのゲームは、あなたには見えないチャンネルで行われます。管理者に相談してください。
