## Help

rules-options = **この卓のオプション**
rules-more = -# `/rules topic:`でカード・用語・裁定を調べられます。
rules-entry = { $title }（{ $game }）
rules-topic =
    ### { $title }
    { $text }
help =
    ### Pesthouse：疫病のボードゲームを1手番ずつ
    1. `/new`でこのチャンネルにゲームを開き、友だちが**参加**を押します。1人なら`computers:`を付けます。
    2. 通知が来たら**手番をプレイ**を押します。パネルはあなたにしか見えず、できる手だけが並びます。
    3. 急がなくて大丈夫です。1手ごとに保存され、何週間でも続けられます。

    ゲーム中：`/rules` `/board` `/hand` `/play` `/undo` `/orders` `/log` `/resign`
    卓：`/table`で一時停止、移動、終了、席の交代
    あなた：`/games` `/away` `/settings` `/stats` `/privacy`
help-game = - **{ $game }**：{ $blurb }
