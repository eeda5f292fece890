## The map option

pathogen-refusal-map-letter = マップの{ $row }行目に{ $text }があります。使えるのは白マスの`W`と黒マスの`B`だけです。
pathogen-refusal-map-row-length = マップの{ $row }行目が{ $count }マスです。6マスにしてください。
pathogen-refusal-map-row-missing = マップの{ $row }行目がありません。6行を`/`でつないでください。
pathogen-refusal-map-row-extra = マップの{ $row }行目からは余分です。マップは6行ですが、{ $count }行あります。
pathogen-refusal-map-colours = { $colour ->
    [white] 白マス（`W`）は{ $fewest }マス以上必要ですが、{ $count }マスしかありません。
   *[black] 黒マス（`B`）は{ $fewest }マス以上必要ですが、{ $count }マスしかありません。
}

## Any step

pathogen-refusal-phase = { $phase ->
    [infect] まず疫病側の初期標記コマを置きます（例：`infect c2`）。
    [place] 今はキャラを置く場面です（例：`place d3`）。
    [start] 今は治療側のコマを羅盤に置く場面です（例：`panel y2`）。
    [panel] 手番は羅盤から始めます（例：`panel y2`）。パスはできません。
    [move] 今はキャラを動かす場面です（例：`move d1 drd`）。
    [spend] 今は標記コストを使う場面です（例：`spend d1 d1 f3 f3`）。1通りしかない移動は自動で行われます。
   *[end] この手番で残っているのは`end`だけです。1通りしかない移動や標記は自動で行われます。
}
pathogen-refusal-square = { $text }はマップのマスではありません。マスは左上のa1からf6までです。
pathogen-refusal-rival-character = { $character }は相手のキャラです。
pathogen-refusal-end-alone = `end`の後には何も付けません。

## Setup

pathogen-refusal-one-square = マスを1つ指定してください（例：`{ $verb } c2`）。
pathogen-refusal-not-empty = { $square }は空いていません。標記コマもキャラもないマスを選んでください。
pathogen-refusal-infect-evenly = { $quadrant }エリアにはもう置けません。初期標記コマは4つのエリアに均等に置きます。
pathogen-refusal-place-world = { $colour ->
    [white] これから置く{ $character }は白マスにしか置けませんが、{ $square }は黒マスです。
   *[black] これから置く{ $character }は黒マスにしか置けませんが、{ $square }は白マスです。
}
pathogen-refusal-placed-already = { $character }はすでに{ $square }にいます。
pathogen-refusal-turn-in-setup = セットアップ中は羅盤を回せません。

## The Panel

pathogen-refusal-spot = { $text }では羅盤のマスが1つに決まりません。列はv〜z、行は1〜5で、四隅はありません（例：`panel y2`）。
pathogen-refusal-must-move = 自分のコマはすでに{ $spot }にあります。羅盤の別のマスに動かしてください。
pathogen-refusal-taken = { $spot }には相手のコマがあります。
pathogen-refusal-doctors-inner = 治療側が選べるのは、羅盤の中央9マス（w2〜y4）だけです。
pathogen-refusal-lockdown = 治療側が真ん中にいて封鎖中のため、羅盤の中央9マス（w2〜y4）しか選べません。
pathogen-refusal-turn-centre = 羅盤を回せるのは、治療側が真ん中のx3に置くときだけです。
pathogen-refusal-degrees = 羅盤を回す角度は90、180、270のどれかです。{ $text }は使えません。
pathogen-refusal-no-move = { $text }のルートでは、どちらのキャラも動けません。

## Moving

pathogen-refusal-move-form = キャラのいるマスに続けて、ルートを`u`（上）、`d`（下）、`l`（左）、`r`（右）で指定してください（例：`{ $example }`）。
pathogen-refusal-not-yours = { $square }に自分のキャラはいません。自分のキャラは{ $first }と{ $second }にいます。
pathogen-refusal-route = { $text }は羅盤のコマ同士を結ぶ最短ルートではありません。`{ $steps }`を過不足なく、好きな順で進んでください。
pathogen-refusal-no-route = そのルートでは{ $character }は{ $square }へ行けません。進めるのは`{ $steps }`（順不同）です。
pathogen-refusal-blocked = そのルートは{ $square }にある相手の拠点にふさがれています。
pathogen-refusal-off-map = { $direction ->
    [u] そのルートはマップの外に出ます。{ $square }の上に同じ色のマスがありません。
    [d] そのルートはマップの外に出ます。{ $square }の下に同じ色のマスがありません。
    [l] そのルートはマップの外に出ます。{ $square }の左に同じ色のマスがありません。
   *[r] そのルートはマップの外に出ます。{ $square }の右に同じ色のマスがありません。
}
pathogen-refusal-occupied = そのルートは{ $character }のいる{ $square }で止まります。キャラのいるマスは通れますが、止まれません。

## Spending

pathogen-refusal-spend-end = { $square }はキャラが止まったマスです。標記できるのは起点と通ったマスだけです。
pathogen-refusal-spend-world = { $square }は違う色のマスなので、動かしたキャラでは標記できません。
pathogen-refusal-spend-route = キャラは{ $square }を通っていません。標記できるのは{ $squares }です。
pathogen-refusal-nothing-to-clear = { $square }には外せる相手の標記コマがありません。
pathogen-refusal-shielded = { $square }には{ $character }がいるため、標記コマを置くことも外すこともできません。
pathogen-refusal-spend-settlement = { $square }は拠点なので、もう標記コマを置けません。
pathogen-refusal-over-quota = 標記コストは{ $quota }ですが、{ $count }使おうとしています。
pathogen-refusal-under-quota = ここでは標記コストを{ $count }ではなく{ $due }使う必要があります。1枚ごとにマスを指定してください（例：`{ $example }`）。
pathogen-refusal-height = { $limit ->
    [5] そのエリアには自分の拠点があるため、{ $square }に重ねられるのは5枚までです。
   *[6] { $square }に重ねられるのは6枚までです。
}
pathogen-refusal-second-six = 拠点は各エリアに1つまでなので、{ $quadrant }エリアで6枚にできるのは1マスだけです。
pathogen-refusal-must-remove = 治療側は疫病標記を外せるだけ外す必要があります。ここでは{ $squares }から{ $due }枚です。
pathogen-refusal-spread-evenly = 疫病側はコストを均等に使う必要があります。{ $fewer }にまだ使えるのに、{ $more }のほうが2以上多くなっています。
