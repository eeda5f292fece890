## The panel and the DM

panel-hand = **あなたの手札**
panel-no-cards = 手札はありません。
panel-orders = **ほかの人の手番での自動指示**
panel-not-over = まだあなたの手番です。
panel-final-some = 🔒は取り消せません。
panel-final-all = 🔒 この選択は取り消せません。
choice-final = { $text } 🔒
panel-harm = ⚠️ **{ $choice }**：{ $harm }
panel-sure = それでも実行しますか？
panel-sure-final = それでも実行しますか？取り消しはできません。
panel-will-drop = そこで止まるため、{ $text }は実行しません。
story-earlier = この前の{ $count }件は「{ $button }」へ
closeup-heading = **{ $name }**
refused-no-such-closeup = それはもうゲームにありません。`/board` で一覧を見られます。
refused-harm-in-long-line = 何も実行していません。{ $text }は自分に不利な手ですが、入力が長すぎて確認できません。その手だけを入力してください。
panel-done = ✅ **今回の操作は終わりです。**
panel-not-awaited = **いまは、することはありません。**
panel-hint = 💡 コンピューターならこう選びます： **{ $advice }**
text-board = ### 盤面
panel-undone = ↩️ 取り消しました。
panel-passing = 次の自分の手番まではもう尋ねません。自動指示はそのまま働きます。
panel-dropped = ⚠️ 取り消せない手順で止めたため、{ $text }は実行していません。
orders-intro = { $reactions ->
    [ask] **自動指示**は、ほかの人の手番であなたの代わりに判断します。どの指示にも当てはまらないときは尋ねます。
   *[quick] **自動指示**は、誰も待たせないよう、ほかの人の手番であなたの代わりに判断します。自分の手番では、あなたにも尋ねます。
}あなたにしか見えません。
orders-saved = ✅ 自動指示を保存しました。
snoozed = 💤 { $at }にもう一度お知らせします。
