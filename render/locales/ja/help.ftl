## Help

rules-options = **この卓のオプション**
rules-more = -# `/rules topic:`でカード・用語・裁定を調べられます。
rules-entry = { $title }（{ $game }）
rules-topic =
    ### { $title }
    { $text }
help =
    ### Pesthouse
    疫病のボードゲームを1手番ずつ。通知が来たら**手番をプレイ**を押します。できる手だけが並び、何週間でも続けられます。
