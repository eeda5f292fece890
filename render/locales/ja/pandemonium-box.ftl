## The comments in an exported box

pandemonium-box = パンデモニウムの内容物です。標準の数値は独自のものなので、お手元の箱に合わせて書き換えてください。
    .countries_removed = ショートで伏せたまま除く国カードの枚数。国は2つ以上残す必要があります。
    .map = 北の1行目から、ヘクスの行ごとに1行ずつ書きます。o は陸、+ は墓地、. は海です。列は西のAから始まり、偶数行は半マス右にずれます。最大で17行、20列です。陸はすべて、隣接か航路でつながっている必要があります。標準以外の陸地は海岸線なしで描かれます。
    .crossings = 航路で隣接する陸のマス2つを "e6 e8" のように書きます。最大60本です。
    .countries = 国は2〜30個です。= の前のIDは入力に使う名前で、a〜zとハイフンの24文字までです。focus は疫病が始まる陸のマスで、互いに隣接できません。name は任意で、IDの代わりに表示する32文字までの名前です。
    .deck = 人物ごとの枚数（0〜40）：yellow（黄色）、blue（青色）、green（緑色）、virgin（聖母）、bishop（司教）、inquisitor（異端審問官）、alchemist（錬金術師）、soldier（兵士）。袋にチップがない色のカードは除かれます。どのゲームにも6枚以上必要です。
    .bags = 長さ（short か full）と人数（2〜4）ごとの疫病チップ：black（黒）、yellow（黄）、blue（青）、green（緑）を、それぞれ0〜150個。空の袋は使えません。
    .lenient_bags = オプション lenient（ゆるいルール）で使う袋。書き方は同じです。

## Boxes that cannot make a game

pandemonium-refusal-box-mark = `{ $key }`の{ $row }行目に{ $text }があります。使えるのは、陸の`o`、墓地の`+`、海の`.`だけです。
pandemonium-refusal-box-wide = `{ $key }`の{ $row }行目が{ $most }マスを超えています。
pandemonium-refusal-box-id = `{ $key }`の{ $text }はIDにできません。a〜zとハイフンの{ $most }文字までで、`blue`や`on`など手の入力に使う語は避けてください。ほかの表記は`name`に書けます。
pandemonium-refusal-box-twins = `{ $key }`のIDか名前が、前の国と同じです。
pandemonium-refusal-box-few-countries = `{ $key }`には、`countries_removed`より{ $fewest }つ以上多くの国が必要です。
pandemonium-refusal-box-crossing = `{ $key }`の{ $text }は、異なる陸のマス2つではありません。
pandemonium-refusal-box-focus = `{ $key }`の{ $text }は、地図の陸のマスではありません。
pandemonium-refusal-box-foci-touch = `{ $key }`の{ $space }は、ほかの国の発生源と同じか隣のマスです。
pandemonium-refusal-box-cut-off = `{ $key }`の{ $space }に通じる道がありません。陸か航路でつないでください。
pandemonium-refusal-box-empty-bag = `{ $key }`にチップがありません。
pandemonium-refusal-box-small-deck = { $text }のゲームでは、`{ $key }`が{ $fewest }枚に足りません。色のカードは、その袋に同じ色のチップがあるときだけ数えます。
