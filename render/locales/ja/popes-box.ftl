## The box's file

popes-box = オブ・ポープス＆プレイグスのカードと施設です。手元の箱に合わせて、または変則ルールを試すために、数値を書き換えてください。行は消さず、使わないカードはcountを0にします。
    .cards =
        カード1種類につき1行です。
        count：山札に入れる枚数。0〜20。shipとinquisitionは必ず1です。
        loss：対象が失う人口。0〜99。戦争では敗者の損害です。
        gain：harvestとtradeでは対象が、十字軍では使った人が得る人口。0〜99。
        winner_loss：戦争の勝者の損害。0〜99。
        walled_loss：城壁のある町がモンゴル襲来で失う人口。0〜99。
        roll：pestilence1枚で出目が悪くなる数（0〜9）、またはadvantageで出目を変える数（1〜9）。
        war：騎士団が戦争のダイスに足す数。0〜9。
        builds：騎士団が建てる建物。"walls"、"aqueduct"、"sewer"、"monastery"のどれか。
        destroys：施設も壊すならtrue、壊さないならfalse。
        blocked_by：そのカードを防ぐ施設を2つまで。建物、"templar"、"hospitaller"を書けます。
        6人の手札には、疫病、騎士団、死の船、異端審問のほかに36枚以上が必要です。
    .improvements =
        建物1種類につき1行です。
        count：在庫の数。0〜20。
        roll：繁栄とペストのダイスの結果が良くなる数。0〜9。
        war：戦争のダイスに足す数。0〜9。

## Boxes that cannot make a game

popes-refusal-box-single = `{ $key }`は1にしてください。ルール上、{ $card }はちょうど1枚必要です。
popes-refusal-box-too-few = `{ $key }`の枚数では6人の手札を満たせません。疫病、騎士団、死の船、異端審問のほかに{ $needed }枚必要ですが、{ $count }枚しかありません。
