## Why a hint is a good move

pathogen-reason-infect-line = { $count ->
    [0] これでマップの両端がつながります。
   *[other] これで、あと{ $count }マスでマップの両端がつながります。
}
pathogen-reason-infect-any = どのマスを選んでも両端には近づかないので、どこでも構いません。
pathogen-reason-place = そこなら{ $character }が動きやすく、{ $count }通りの歩数の組み合わせで進めます。
pathogen-reason-start-safe = 疫病側にすぐ勝たれてしまうマスもありますが、ここなら安全です。
pathogen-reason-start-any = どこから始めても疫病側はすぐには勝てないので、どのマスでも構いません。
pathogen-reason-start-lost = どこから始めても疫病側に勝ち手があるので、見落としに期待しましょう。

pathogen-reason-win-line = この手番でマップの両端をつないで勝てます。
pathogen-reason-win-settlements = この手番ですべてのエリアに拠点がそろい、勝てます。
pathogen-reason-safe = ほかの有力な手と違い、次の手番で相手に勝たれることがありません。
pathogen-reason-lost = 有力な手はどれも相手に勝ち手が残るので、見落としに期待しましょう。

pathogen-reason-block = 相手のつながりを{ $squares }で断つのが狙いです。
pathogen-reason-line = 自分のつながりを{ $squares }に伸ばすのが狙いです。
pathogen-reason-settle = { $squares }に拠点を建てるのが狙いです。
pathogen-reason-spread = { $squares }を取って、自分のマスを増やすのが狙いです。
pathogen-reason-clear = { $squares }から相手の標記コマを一掃するのが狙いです。
pathogen-reason-build = 拠点に向けて{ $squares }に積み上げるのが狙いです。
pathogen-reason-lower = 相手の拠点になりそうな{ $squares }を崩すのが狙いです。
pathogen-reason-even = これより得な手はなく、次の手番で相手に勝たれることもありません。
pathogen-reason-end = この手番でできることは、もうありません。
