## The comments in an exported box

pathogen-box = パソジェンのマップボードです。ゲームごとに4枚を引き、表裏と向きをランダムに決めて並べます。ここにあるのは独自の配置なので、お手持ちのボードに書き換えてください。マップを直接入力した卓ではボードを使いません。
    .boards = ボードは4〜32枚で、それぞれに32文字までの好きな名前を付けます。"front"は表、"back"は裏です。W（白マス）かB（黒マス）を3文字ずつ、上から3行を/でつなぎます。裏が表の白黒を入れ替えたものなら、"back"は省けます。どの4枚をどの面で並べても、白と黒がそれぞれ10マス以上になる必要があります。

## A box that cannot make a game

pathogen-refusal-box-boards = `{ $key }`のボードは{ $fewest }〜{ $most }枚必要ですが、{ $count }枚あります。
pathogen-refusal-box-face = `{ $key }`が{ $text }になっています。`W`か`B`を3文字ずつ、3行で書いてください（例：`BWB/WBW/BWB`）。
pathogen-refusal-box-colours = { $colour ->
    [white] 白マス（`W`）は{ $fewest }マス以上必要ですが、{ $boards }を並べると{ $count }マスになることがあります。まず`{ $key }`を見直してください。
   *[black] 黒マス（`B`）は{ $fewest }マス以上必要ですが、{ $boards }を並べると{ $count }マスになることがあります。まず`{ $key }`を見直してください。
}
