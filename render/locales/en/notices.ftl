## The table

notice-come = 🔔 The game needs you, and I cannot reach you by DM.
notice-no-post = ⚠️ I could not post the last turn. The game is safe, and the panel shows where it stands.
notice-over = 🏁 The game is over.
notice-ended = 🏁 This game was ended early. It counts as no result for anyone, and `/new` opens another.
notice-resigned = 🏳️ { $seat } has resigned. The computer plays the seat on, and cannot win.
notice-removed = 🤖 { $seat } has been removed, which is no loss for them. The computer plays the seat until somebody takes it, and the game is unrated.
notice-removal = ⏰ { $penalty ->
    [forfeit] { $seat } will forfeit this game { $at }, unless they move first.
    [free] { $seat } will lose the seat { $at }, unless they move first.
    [computer] The computer will play this turn for { $seat } { $at }, unless they move first.
   *[remove] { $seat } will be removed from this game { $at }, unless they move first. If their time has run out by then, it is a forfeit.
}
notice-still-here = 👋 { $seat } is still here, and keeps the seat.
notice-offered = 🪑 { $seat } is looking for a substitute, who gets the seat as it stands, and DMs about the game.
notice-substituted = 🪑 { $seat } has taken over a seat.
notice-covered = 🤖 The computer plays this turn for { $seat }.
notice-waiting-on = ⏳ The table waits for { $seat }. The new limit runs out { $at }.
notice-moved = 🚚 This game has moved to { $channel }.
notice-move-failed = 🚚 This game stays here, because { $channel } now has another.
notice-paused = ⏸️ The game is paused: no reminders and no deadlines until `/table resume`. Moves still count.
notice-resumed = ▶️ The game goes on.
notice-away = 🏖️ { $seat } is away until { $date }.
notice-back = 👋 { $seat } is back, and the game is waiting for them.
notice-idle = 🕸️ Nobody has moved here for a long time. Unless someone does, I will put the game aside { $at }.
notice-shelved = 📦 I have put this game aside, which frees the channel. Any of its players can bring it back.
notice-vote-end = 🗳️ { $proposer } proposes to **end this game** with no result. The vote closes { $at }.
    .closed = 🗳️ { $proposer } proposed to end this game.
notice-vote-remove = 🗳️ { $proposer } proposes to **remove** { $seat }, who would get 24 hours' notice. It is a loss only if their time has run out. The vote closes { $at }.
    .closed = 🗳️ { $proposer } proposed to remove { $seat }.
notice-vote-move = 🗳️ { $proposer } proposes to **move this game** to { $channel }. The vote closes { $at }.
    .closed = 🗳️ { $proposer } proposed to move this game to { $channel }.
notice-vote-timeout = ⏰ Time has run out for { $seat }. What should happen? The vote closes { $at }, or when they move.
    { vote-lateness-help }
    .closed = ⏰ Time has run out for { $seat }.
notice-vote-rejected = 🗳️ { $kind ->
    [end] The vote is no: the game goes on.
    [move] The vote is no: the game stays where it is.
   *[remove] The vote is no: nobody is removed.
}
verdict-done = ✅ Done.
verdict-pending = 🗳️ Your vote is counted. A majority of the other players decides, or after 48 hours the votes cast.
verdict-rejected = 🗳️ Your vote is counted, and the proposal has failed.
resign-ask = **Resign from { $game }?** You rank last, and the computer plays your seat on. This cannot be undone. To hand your seat to a friend instead, use `/table substitute`.
resign-ask-last = **Resign from { $game }?** The game ends at once, and you rank last. This cannot be undone.
resigned = You have resigned.
end-ask = **End the game in { $channel } for everyone?** It gets no result. This cannot be undone.
cancelled = Nothing has changed.
offer-made = Your seat is on offer, and stays yours until somebody takes it. The same command withdraws the offer.
offer-withdrawn = Your seat is no longer on offer.
exported = Here is the game's record. `/new record:` plays on from it, and `pesthouse replay` checks it.
permission-view_channel = **View Channel**
permission-send_messages = **Send Messages**
permission-send_messages_in_threads = **Send Messages in Threads**
permission-create_public_threads = **Create Public Threads**
permission-embed_links = **Embed Links**
permission-attach_files = **Attach Files**
permission-read_message_history = **Read Message History**
