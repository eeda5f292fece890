## Lessons. Each game's own words are in its KEY-lesson.ftl

command-learn = 5分のレッスンでゲームを覚える（あなたにだけ表示）
    .game = 覚えたいゲーム
help-learn = 🎓 **初めてですか？** レッスンは5分です。
lesson-which =
    ### ゲームを覚える
    案内に沿って数手番を遊びます。あなたにしか見えません。
lesson-offer = { $game }は初めてですか？5分のレッスンがあります。
lesson-none = **{ $game }**にはレッスンがありません。ルールを読んで、ダイレクトメッセージの`/new`で非公開ゲームを試してください。ヒントも使えます。
lesson-heading = -# 🎓 **{ $game }** · { $number }/{ $count }
lesson-leave = 中断しても`/learn`で再開できます。
lesson-press = 👉 { $choice }を押します。
lesson-pick = 👉 リストから{ $choice }を選びます。
lesson-such-as = たとえば{ $choice }
lesson-wrong = 🤔 { $reason }盤面はそのままです。
button-learn = 遊び方を覚える
button-lessons = ほかのレッスン
button-onward = 次へ
button-show-me = 答えを見る
button-start-over = 最初から
button-real-game = 実際に対戦する
