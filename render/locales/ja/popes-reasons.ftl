## Why a hint is good

popes-reason-win = { $percent ->
    [100] これで勝ちが決まります。
   *[other] 約{ $percent }%の確率で、その場で勝ちが決まります。
}
popes-reason-survive = { $surely ->
    [yes] あなたの町が脱落せずにすみます。
   *[no] あなたの町が生き残る見込みが高まります。
}
popes-reason-eliminate = { $percent ->
    [100] { $seat }を脱落させます。
   *[other] 約{ $percent }%の確率で{ $seat }を脱落させます。
}
popes-reason-brink = { $seat }の人口は{ $left }になり、次のダイスで{ $percent }%の確率で脱落します。
popes-reason-strike = { $surely ->
    [yes] { $seat }の人口を{ $amount }減らします。
   *[no] { $seat }の人口を平均で約{ $amount }減らします。
}
popes-reason-strike-leader = { $surely ->
    [yes] 最大のライバル、{ $seat }の人口を{ $amount }減らします。
   *[no] 最大のライバル、{ $seat }の人口を平均で約{ $amount }減らします。
}
popes-reason-grow = { $surely ->
    [yes] あなたの町の人口が{ $amount }増えます。
   *[no] あなたの町の人口が平均で約{ $amount }増えます。
}
popes-reason-spare = { $surely ->
    [yes] あなたの町の被害が{ $amount }少なくなります。
   *[no] あなたの町の被害が平均で約{ $amount }少なくなります。
}
popes-reason-build = 手番のダイスが毎回{ $bonus }有利になります。
popes-reason-shelter = { $bonus ->
    [0] あなたの町を{ $cards }から守ります。
   *[other] 手番のダイスが毎回{ $bonus }有利になり、{ $cards }も防げます。
}
popes-reason-arm = あなたの町の守りが固くなります。
popes-reason-keep-improvements = あなたの施設を壊されずにすみます。
popes-reason-wreck = { $bonus ->
    [0] { $seat }から{ $improvement }の守りを奪います。
   *[other] { $improvement }がなくなると、{ $seat }の手番のダイスは毎回{ $bonus }不利になります。
}
popes-reason-open = 手札の{ $card }を{ $seat }に使えるようになります。
popes-reason-cure = ダイスを不利にする疫病を、あなたの町から追い出せます。
popes-reason-infect = 疫病が{ $seat }の町に残り、ダイスを不利にします。
popes-reason-accuse = { $seat }は手番ごとに異端審問を受けることになります。
popes-reason-acquit = 無罪になり、異端審問をライバルに送れます。
popes-reason-convict = 異端審問を{ $seat }の町にとどめます。
popes-reason-easiest-enemy = { $seat }と戦うのが、いちばん被害が少なくすみそうです。
popes-reason-enemy-to-weaken = 戦争では双方の人口が減ります。弱らせたい相手は{ $seat }です。
popes-reason-save = { $card }は、ここで使うより取っておくほうが役立ちそうです。
popes-reason-let-be = どう応じても、今より有利にはなりません。
popes-reason-no-answer = これに応じられるカードを持っていません。
popes-reason-fresh-card = 損はほとんどなく、代わりに新しいカードを引けます。
popes-reason-discard = 今使いたいカードがないので、これを捨てて新しいカードを引きます。
popes-reason-keep = どう動かしても、今より有利にはなりません。
popes-reason-least-harm = どれを選んでも大きな得はなく、これがいちばん損の少ない手です。
popes-reason-copies = そのためには、このカードを続けて{ $copies }枚使います。
popes-reason-roll = { $plague ->
    [yes] 手番はダイスから始まります。ペスト期は出目の分だけ人口が減ります。
   *[no] 手番はダイスから始まります。繁栄期は出目の分だけ人口が増えます。
}
