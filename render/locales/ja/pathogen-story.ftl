## What happened

pathogen-event-infect = { $seat }が{ $square }に感染を広げた。
pathogen-event-place = { $seat }が{ $character }を{ $square }に置いた。
pathogen-event-start = { $seat }は羅盤の{ $spot }から始める。
pathogen-event-panel = { $seat }が羅盤の{ $spot }を選んだ。
pathogen-event-rotate = 羅盤が時計回りに{ $degrees }°回り、疫病側のコマは{ $spot }に移った。
pathogen-event-lockdown = 🚧 封鎖：疫病側は羅盤の中央9マスしか選べない。
pathogen-event-move = { $character }が{ $start }から{ $route }と進み、{ $end }に着いた。
pathogen-event-spend = 標記：{ $effects }。
pathogen-event-no-spend = ルート上に標記できるマスはなかった。
pathogen-event-settle = { $seat }が{ $quadrant }エリアの{ $square }に🏰拠点を建てた。これで4つ中{ $count }つ。
pathogen-event-skip = { $seat }は動けるキャラがなく、パスになった。

pathogen-ending-line = { $side ->
    [plagues] 疫病側が{ $squares }でマップの両端をつないだ。
   *[doctors] 治療側が{ $squares }でマップの両端をつないだ。
}
pathogen-ending-settlements = { $side ->
    [plagues] 疫病側がすべてのエリアに拠点を建てた：{ $squares }。
   *[doctors] 治療側がすべてのエリアに拠点を建てた：{ $squares }。
}
pathogen-ending-stalemate = どちらも動けなくなった。
pathogen-ending-turn-limit = 上限の{ $turns }手番に達した。
pathogen-ending-overruled = { $side ->
    [plagues] ただし、疫病側のプレイヤーはすでにゲームを抜けていたため、結果には数えない。
   *[doctors] ただし、治療側のプレイヤーはすでにゲームを抜けていたため、結果には数えない。
}

# The steps of a turn, told on one line
pathogen-turn =
    .panel = 羅盤{ $spot }
    .rotate = { $degrees }°回転
    .move = { $character }を{ $start }から{ $route }で{ $end }へ
    .spend = { $effects }

## The chart of a finished game

pathogen-measure = 勝利への歩み
    .note = 勝利にどれだけ近かったかを示します。両端をつなぐか、4つのエリアすべてに拠点を作ると6になります。
pathogen-swing = { $what ->
    [settled] { $squares }に拠点を建てた
    [line] { $squares }で両端をつないだ
    [placed] { $squares }に標記した
    [lost] { $squares }の標記コマを失った
   *[blocked] { $squares }の拠点に阻まれた
}
