## The panel and the DM

panel-hand = **Your hand**
panel-no-cards = You hold no cards.
panel-orders = **Your orders for other people's turns**
panel-not-over = Still your turn.
panel-final-some = 🔒 = cannot be undone.
panel-final-all = 🔒 This cannot be undone.
choice-final = { $text } 🔒
panel-harm = ⚠️ **{ $choice }**: { $harm }
panel-sure = Do it anyway?
panel-sure-final = Do it anyway? It cannot be undone.
panel-will-drop = I will stop there, and not play { $text }.
story-earlier = ↑ { $count } more before this: tap { $button }
closeup-heading = **{ $name }**
refused-no-such-closeup = That is not in the game any more. `/board` lists what is.
refused-harm-in-long-line = I played nothing: { $text } would hurt you, and the line is too long for me to ask about it. Play that step by itself.
panel-done = ✅ **You are done for now.**
panel-not-awaited = **Nothing for you to do right now.**
panel-hint = 💡 The computer would choose: **{ $advice }**
text-board = ### The board
panel-undone = ↩️ Taken back.
panel-passing = You will not be asked again before your next turn. Your standing orders still work.
panel-dropped = ⚠️ I stopped at a step that cannot be taken back, and did not play { $text }.
orders-intro = { $reactions ->
    [ask] **Standing orders** decide for you out of turn. When no order applies, you are asked.
   *[quick] **Standing orders** decide for you out of turn, so that nobody waits. In your own turn you are also asked.
} Only you can see them.
orders-saved = ✅ Order saved.
snoozed = 💤 I will remind you { $at }.
