## Plague Inc.: the comments in an exported box, and why a box is refused

plagueinc-box = プレイグ・インクのカードです。行を変更、追加、削除できます。各行の先頭は、プレイヤーが入力するID（半角英字、数字、ハイフンで23文字まで）です。別の名前を表示するには name = "台湾" を加えます（32文字まで）。
    .countries = 国は8～100個です。continent は north-america、south-america、europe、africa、asia、oceania のどれか、cities は2～10、climate は neutral、hot、cold のどれかです。airport、seaport、starting は true か false で、盤に同時に置ける開始国が4つ以上必要です。山札をそろえるには40個必要で、少ないとゲームが短くなります。地図にない国も同じように遊べます。
    .traits = 特性は100種類までで、合計20枚以上必要です。copies は0～12、cost は0～99DNA、infectivity と lethality は0～5です。heat と cold（耐性）、airborne、waterborne は true か false です。どの特性にも、この6つの効果のうち1つ以上が必要です。
    .events = 各イベントの枚数で、0～6です。書かれていないイベントは0枚になります。新しいイベントは追加できません。

plagueinc-refusal-box-id = IDは英字で始まる、{ $most }文字までの半角英字、数字、ハイフンです。それ以外の表記は`name`に書いてください。
plagueinc-refusal-box-id-taken = そのIDは、カード、大陸、ゲームの用語ですでに使われています。別のIDにして、表示名は`name`に書いてください。
plagueinc-refusal-box-event = そのイベントはありません。箱で変えられるのは各イベントの枚数だけです。
plagueinc-refusal-box-countries = 国は{ $fewest }個以上必要ですが、この箱には{ $got }個しかありません。
plagueinc-refusal-box-starting = `starting = true`の国が{ $fewest }つ同時に盤に置ける必要がありますが、{ $got }つしか置けません。
plagueinc-refusal-box-traits = 全員の手札には特性カードが{ $fewest }枚必要ですが、この箱には{ $got }枚しかありません。
plagueinc-refusal-box-powerless = 特性には infectivity、lethality、heat、cold、airborne、waterborne のどれかの効果が必要です。
