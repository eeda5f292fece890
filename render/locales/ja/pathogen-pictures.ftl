## Words in the picture

pathogen-heading = 第{ $turn }手番
    .setup = セットアップ
    .over = ゲーム終了

pathogen-picture =
    .panel = 羅盤
    .lockdown = 封鎖中
    .turned = 羅盤を{ $degrees }°回転
    .quota = { $side }・標記コスト{ $quota }
    .settled = 拠点{ $count }/4
    .worlds = 現世と冥界
    .own-world =
        キャラは同じ色の
        マスだけを歩く
    .last-move = 直前の移動
    .this-move = 今回の移動
    .journey = { $start }から{ $end }へ
    .to-win = 勝利条件
    .by-line = 両端をつなぐ
    .by-settlements = または全エリアに拠点
    .your-choice = 印のあるマス

# What the marks mean at each step
pathogen-marks =
    .infect = 感染させられるマス
    .place = キャラを置けるマス
    .start = 羅盤で選べるマス
    .panel =
        行き先と、そのために
        選ぶ羅盤のマス
    .move = 選べるルート
    .spend = 標記できるマス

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
    .line = 勝利のラインは{ $squares }。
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
    .won = ゲーム終了。{ $name }の勝利。
    .drawn = ゲーム終了。引き分け。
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
