## The panel and the DM

dm-your-move = ▶️ Your move: { $title }
dm-your-hand = 🃏 Your hand: { $title }
panel-hand = **Your hand**
panel-no-cards = You hold no cards.
panel-orders = **Played for you in other people's turns**
panel-not-over = *Your turn is not over yet. The others see it when you finish.*
panel-done = ✅ **You are done for now.**
panel-not-awaited = **Nothing for you to do right now.**
panel-hint = 💡 The computer would choose: **{ $advice }**
text-board = ### The board
panel-undone = ↩️ Taken back.
panel-passing = You will not be asked again before your next turn. Your standing orders still work.
panel-dropped = ⚠️ I stopped at a step that cannot be taken back, and did not play { $text }.
panel-order-wanted = 📋 **{ $card }** works in other people's turns. Say below when I should play it for you.
orders-intro = { $reactions ->
    [ask] **Standing orders** play these cards for you in other people's turns. When no order applies, you are asked.
   *[quick] **Standing orders** play these cards for you in other people's turns, so that nobody waits. In your own turn you are also asked.
} Only you can see them.
orders-saved = ✅ Order saved.
reminder-remind = ⏰ { $title } is waiting for you. Your turn began { $at }.
reminder-nudge = 👋 You have not ended your turn in { $title }, so the others are still waiting.
reminder-warn = ⏰ Your time in { $title } runs out { $at }.
snoozed = 💤 I will remind you { $at }.
