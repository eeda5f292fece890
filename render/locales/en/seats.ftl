## Results

result-forfeited = forfeited
result-left = left the game
result-by-resigned = The game ended with a resignation.
result-by-forfeited = The game ended with a forfeit.
result-by-left = The game ended when a player left it.
result-by-deserted = The game ended because no person was left in it.
result-passed-over = By the board alone, { $seats } would have ranked higher. But a seat that was given up ranks last, however the computer plays it.
result-stand-in = The computer won with the seat of { $seats }, for whom this game does not count.
cli-result-unscored = { $count ->
    [0] No winner
    [one] Winner: { $winners }
   *[other] Winners: { $winners }
}. Ending: { $reason }. Ranks by seat: { $ranks }.
refusal-record-result = The record's result does not fit its players or its actions.

## Changes of seats

change-departure = { $how ->
    [resigned] 🏳️ { $seat } resigns.
    [forfeited] ⌛ { $seat } forfeits.
    [removed] 🚪 { $seat } is removed.
   *[left] 🚪 { $seat } leaves the game.
}
change-takeover = 🪑 { $seat } has taken over the seat of { $former }.
change-return = 🪑 { $seat } has taken their seat back.
notice-left = 🚪 { $seat } has left the game. The computer plays the seat until somebody takes it, and cannot win.
notice-forfeited = ⌛ { $seat } has forfeited, and ranks last. The computer plays the seat until somebody takes it.
notice-forfeited-last = ⌛ { $seat } has forfeited.
notice-freed = 🪑 { $seat } has lost the seat, and the computer plays it until somebody takes it. That is a forfeit, unless they take it back first.
claim-ask = **Every rival has given up.** You can end the game now as its winner, or play on against the computer.
button-claim = Claim the win
refused-rivals-remain = You have a rival again, so the game goes on.
forfeit-ask = **Declare that { $seat } forfeits?** It happens at once, and ranks and rates like a resignation. This cannot be undone.
button-forfeit = Yes, a forfeit
refused-arbiter-only = Only a member with Manage Server who has not played in this game can declare a forfeit. Its players vote when time runs out, or use `/table remove`.
refused-keeping-up = The game is not waiting for a turn of { $seat }, so they cannot forfeit. `/table remove` removes a player with no loss.
refused-moved-since = { $seat } has moved since, so nothing has changed.

## Votes

button-vote-forfeit = Forfeit
notice-vote-silence = ⏰ This game has been waiting a week for { $seat }. What should happen? They get 24 hours' notice first. The vote closes { $at }, or when they move.
    { vote-lateness-help }
    .closed = ⏰ This game waited a week for { $seat }.
notice-waiting = ⏳ The table goes on waiting for { $seat }.
vote-lateness-help = -# A turn by the computer makes the game unrated. A freed seat is lost unless they take it back. A forfeit is final, like a resignation.
vote-tally = - { $answer }: { $count } ({ $seats })
vote-none-yet = -# Nobody has voted yet.
vote-settled = -# This vote is closed.

## Clocks

status-deadline-of = ⏰ The turn limit runs out { $at } for { $seats }.
notice-awake = 🌅 Your quiet hours are over, and it is your move.
    .limited = 🌅 Your quiet hours are over, and it is your move. The turn limit runs out { $at }.
notice-awake-vote = 🌅 Your quiet hours are over, and a vote above is waiting for you.
notice-returned = 👋 { $seat } is back.
away-allowance = Days of `/away` left: { $left } of 60{ $renews ->
    [yes] , renewed on { $date }
   *[no] {" "}a year
}
refused-away-allowance = That is more than you have left of this year's 60 days away, which is { $left }. They are renewed on { $date }.
refused-pause-late = The others are deciding about your seat, so you cannot pause the game. Make your move, or ask one of them to pause.
refused-pause-again = You have already paused once in this turn. Ask another player to pause, or use `/away`.
