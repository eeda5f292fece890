## Posts

post-your-move = **Your move** in { $game }, { $users }
post-begins = **{ $game }** begins! The turn order is { $seats }.
post-how-to-play = How to play
post-earlier = ↑ `/log` has what came before.
post-replay = 🎞️ **{ $game }**, from the first board to the last.
post-situation = ⏳ { $situation }
post-game-over = **{ $game } is over.** { $users }
replay-alt = The whole game as an animation, from the first board to the last.
order-fired = 📋 *Your standing order acted for you: { $card }.*
result-winners = ### { $count ->
    [0] Nobody wins
    [one] 🏆 { $winners } wins!
   *[other] 🏆 { $winners } share the win!
}
result-ended = This game was ended early, so it has no result.
result-line = `{ $rank }.` { $seat }
result-line-noted = `{ $rank }.` { $seat }: { $note }
result-resigned = resigned
result-removed = left the game
status-shelved = 📦 This game was put aside. `/table resume` brings it back.
status-paused = ⏸️ Paused: no reminders and no deadlines until `/table resume`.
status-deadline = ⏰ The turn limit runs out { $at }.
status-window = ⏰ Whoever has not answered passes { $at }.
status-away = 🏖️ { $seat } is away until { $at }.
status-stand-in = 🤖 The computer plays for { $seat }. `/join` takes the seat.
