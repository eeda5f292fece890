## Words in the picture

pathogen-heading = 第{ $turn }手番
    .setup = セットアップ

pathogen-step-title =
    .infect = マスに感染させる
    .place = キャラを置く
    .start = 羅盤にコマを置く
    .panel = 羅盤のマスを選ぶ
    .move = キャラを動かす
    .spend = 標記する
    .end = 手番を終える

pathogen-picture =
    .quota = { $side }・標記コスト{ $quota }
    .own-world = キャラは同じ色のマスだけを歩く
    .journey = { $start }から{ $end }
    .goal = 両端をつなぐか、全エリアに拠点を建てると勝ち
    .link = 向かい合う両端をつなごう
    .to-infect = 残りの枚数
    .to-place = 置くキャラ
    .to-spend = 残りコスト
    .steps = ルート
    .any-order = 順番は自由

## Alt text

pathogen-alt =
    .map = パソジェンのマップ。Wは白、Bは黒で、上の行から順に{ $rows }。
    .side = { $side }（{ $name }）：{ $pieces }。
    .nothing = まだ何もない
    .character = { $square }に{ $character }
    .stack = { $square }に{ $count }枚
    .settlement = { $square }に拠点
    .token = 羅盤のコマは{ $spot }
    .lockdown = 封鎖中。
    .move = 直前の移動は{ $start }から{ $end }へ。
    .line = 両端をつなぐラインは{ $squares }。
    .marks = 選択用の印があるマス：{ $squares }。

## The labelled picture

pathogen-guide =
    .worlds = 白マスは現世、黒は冥界
    .quadrant = 金色の線がエリアの境目
    .character = キャラは同じ色だけを歩く
    .stack = 標記コマとその枚数
    .settlement = 6枚重ねてできた拠点
    .route = 直前の移動。点線は飛び越え
    .panel = 羅盤。コマ間がルート
    .tally = 拠点。4エリアで勝利

## The board as text

pathogen-text =
    .setup = セットアップ中。{ $name }の番。
    .turn = 第{ $turn }手番。{ $name }の番。
    .map = マップの列は左からaからf、行は上から1から6。エリアの境目はc列の右と3行目の下。
    .row = { $row }行目：{ $squares }。
    .between-squares = 。
    .side = { $name }は{ $side }。標記コストは{ $quota }。
    .characters = キャラ：{ $characters }。
    .held = ラインに数えるマス：{ $squares }。
    .settled = 拠点は4エリア中{ $count }つ：{ $quadrants }。
    .panel = 羅盤の列はvからz、行は1から5で、真ん中はx3。
    .token = { $side ->
        [plagues] 疫病側のコマは羅盤の{ $spot }。
       *[doctors] 治療側のコマは羅盤の{ $spot }。
    }
    .turned = 治療側が羅盤を時計回りに{ $degrees }度回した。
    .lockdown = 封鎖中。疫病側は羅盤の中央9マスしか選べない。
    .move = 直前の移動：{ $character }が{ $steps }と進んだ。道順は{ $squares }。
    .spend = その標記：{ $effects }。

pathogen-text-square =
    .white = { $square }は白
    .black = { $square }は黒
    .character = { $character }がいる
    .plagues = 疫病標記{ $count }枚
    .doctors = 治療標記{ $count }枚
    .settlement = { $side ->
        [plagues] 疫病側の拠点
       *[doctors] 治療側の拠点
    }

pathogen-text-marks =
    .infect = 感染させられるマス：{ $squares }。
    .place = キャラを置けるマス：{ $squares }。
    .reach = 移動できるマス：{ $squares }。
    .spend = 標記できるマス：{ $squares }。

pathogen-step =
    .u = 上
    .d = 下
    .l = 左
    .r = 右
