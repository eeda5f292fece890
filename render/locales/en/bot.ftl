## Pieces

small = -# { $text }
warning = ⚠️ { $text }
table-title = **{ $game }** in { $channel }
name-computer = { $count ->
    [1] Computer
   *[other] Computer { $number }
}
name-alias = { $alias } ({ $name })
name-twin = { $label }: { $name }
story-attached = *The whole story is in the attached file. It ends like this:*
unexpected-error = Something went wrong on the bot's side. **Your game is safe:** every confirmed move is saved. Use `/board` to see where it stands, and tell the bot's host if this happens again.
shutting-down = I am shutting down or restarting, so that did nothing. Your games are saved. Try again when I am back online.
database-error = ⚠️ I cannot save anything just now, perhaps because my disk is full. **Your game is safe:** every confirmed move is saved. Try again later, and tell the bot's host.
dms-closed = 📪 I cannot send you DMs, so your hand is only here: press **My hand** on any post. If you open your DMs, run `/settings notify:` to tell me.

## Buttons and lists

button-turn = Take turn
button-hand = My hand
button-refresh = Refresh
button-undo = Undo
button-orders = Orders
button-why = Why?
button-hint = Hint
button-follow = Play the hint
button-rules = Rules
button-export = Record
button-back = Back
button-previous = Previous page
button-more = Next page
button-pass-on = Pass until my next turn
button-next-game = Next game: { $game }
button-join = Join
button-leave = Leave
button-options = Options
button-start = Start
button-side = Play { $side }
button-any-side = Any side
button-drop-computer = Remove computer
button-thread = Open it in a thread
button-result = See the result
button-rematch = Rematch
button-log = Log
button-first = First
button-earlier = Earlier
button-later = Later
button-last = Latest
button-resign = Yes, resign
button-end = Yes, end the game
button-cancel = Cancel
button-substitute = Take this seat
button-stay = I'm still playing
button-resume = Resume
button-forget = Delete my data
button-snooze = Snooze { $hours } h
button-vote-yes = Yes
button-vote-no = No
button-vote-wait = Wait
button-vote-computer = Computer plays this turn
button-vote-free = Free the seat
list-choose = { $beside ->
    [buttons] Other choices…
   *[nothing] Choose…
}{ $pages ->
    [1] {""}
   *[other] {" "}(page { $page } of { $pages })
}
list-order = Change the order for { $card }…
list-options = Change an option…
list-computer = Add computer…
list-topics = Look something up…
list-games = Choose a game…

## The lobby

lobby-heading = ## { $game }
lobby-seats = { $fixed ->
    [yes] **Players: { $seated }** of { $most }
   *[no] **Players: { $seated }** ({ $fewest } to { $most } can play)
}
lobby-player = - { $name }
lobby-computer = - 🤖 Computer ({ $level })
lobby-host = host
lobby-consent = Joining means that I send you DMs about this game: your turn, any cards you hold, and reminders.
lobby-started = The game has started.
lobby-closed = This lobby is closed. `/new` opens another.
lobby-invitation = { $users }: { $user } invites you to **{ $game }**.
lobby-updated = Done. The lobby shows it.
new-opened = Your lobby is open in { $channel }, and you have a seat. Press **Start** when everyone has joined.
new-occupied = This channel already has a game, and a channel holds one at a time. Yours can have a thread of its own.
joined = You are in. I will tell you when it is your turn in { $game }.
left = You have left the lobby.
started = The game has started in { $channel }.
substituted = The seat is yours now, with everything it holds.
level-easy = easy
    .add = Easy computer
level-normal = normal
    .add = Normal computer
level-hard = hard
    .add = Hard computer

## Options

options-heading = ### Options
options-host-only = ### Options (only the host changes them)
option-line = **{ $name }:** { $value }
option-entry = { $name }: { $value }
option-on = on
option-off = off
option-given = given
option-unset = not set
table-option-reactions = Out-of-turn cards
    .help = Whether the game stops to ask when a card could be played in someone else's turn.
    .quick = standing orders only (quick)
    .ask = ask everyone (slow)
table-option-reaction_hours = Hours to answer
    .help = How long the game waits for an out-of-turn answer before it passes for you.
table-option-turn_limit = Turn limit
    .help = When it runs out, the others choose: wait, let the computer play, or free the seat.
    .off = none
    .half-day = 12 hours
    .day = 1 day
    .two-days = 2 days
    .three-days = 3 days
    .week = 1 week
table-option-hints = Hints
    .help = A button that shows the computer's move. A game with hints on is unrated.
    .solo = only in a solo game
    .on = on
    .off = off
table-option-language = Language
    .help = The language of the posts in the channel. Private messages follow each player's own.
    .auto = same as my Discord
    .en = English
    .ja = 日本語

## Posts

post-your-move = **Your move,** { $users }
post-begins = **{ $game }** begins! The turn order is { $seats }.
post-situation = ⏳ { $situation }
post-game-over = **{ $game } is over.** { $users }
replay-alt = The whole game as an animation, from the first board to the last.
order-fired = 📋 *Your standing order answered with { $card }.*
result-winners = ### 🏆 { $count ->
    [0] Nobody wins
    [one] { $winners } wins!
   *[other] { $winners } share the win!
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

## The table

notice-come = 🔔 The game needs you, and I cannot reach you by DM.
notice-no-post = ⚠️ I could not post the last turn. The game is safe, and the panel shows where it stands.
notice-over = 🏁 The game is over.
notice-ended = 🏁 This game was ended early. It counts as no result for anyone, and `/new` opens another.
notice-resigned = 🏳️ { $seat } has resigned. The computer plays the seat on, and cannot win.
notice-removed = 🤖 { $seat } has left the game. The computer plays the seat until somebody takes it.
notice-removal = ⏰ { $seat } will be removed from this game { $at }, unless they move first.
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
notice-vote-remove = 🗳️ { $proposer } proposes to **remove** { $seat }, who would get 24 hours' notice. The vote closes { $at }.
notice-vote-move = 🗳️ { $proposer } proposes to **move this game** to { $channel }. The vote closes { $at }.
notice-vote-timeout = ⏰ Time has run out for { $seat }. What should happen? The vote closes { $at }, or when they move.
notice-vote-rejected = 🗳️ { $kind ->
    [end] The vote is no: the game goes on.
    [move] The vote is no: the game stays where it is.
   *[remove] The vote is no: nobody is removed.
}
trouble = ⚠️ { $reason ->
    [gone] I cannot post this game, because its channel is gone or I was removed from the server. Type `/table move` in another channel to go on there.
    [locked] I cannot post this game, because its thread is locked. Ask an admin to unlock it and then type `/table check` there, or type `/table move` in another channel.
    [blocked] The server's AutoMod blocks my posts for this game, perhaps over a name. Ask an admin to exempt me, and then type `/table check` in the channel.
   *[permission] I am not allowed to post this game in its channel. `/table check` there names what an admin must allow, and `/table move` in another channel goes on there.
} The game is safe, and you can still play it from here.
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
check-fine = ✅ I have every permission that a game needs here.
check-no-threads = ✅ Games work here. To open more games in threads, I would also need { $permissions }.
exported = Here is the game's record. `pesthouse replay` reads it.
permission-view_channel = **View Channel**
permission-send_messages = **Send Messages**
permission-send_messages_in_threads = **Send Messages in Threads**
permission-create_public_threads = **Create Public Threads**
permission-embed_links = **Embed Links**
permission-attach_files = **Attach Files**
permission-read_message_history = **Read Message History**

## Lists

games-none = You are in no game. Type `/new` in a server's channel to start one.
games-heading = ### Your games: { $count }, with { $waiting } waiting for you{ $pages ->
    [1] {""}
   *[other] {" "}(page { $page } of { $pages })
}
games-line = { $status ->
    [yours] ▶️ { $title }: **your move**, which began { $at }
    [lobby] 🪑 { $title }: not started, opened { $at }
    [paused] ⏸️ { $title }: paused
    [shelved] 📦 { $title }: put aside
   *[playing] ⏳ { $title }: waiting for others
}
games-entry = { $game } (game { $number })
games-which = Which game do you mean?
games-too-many = More games match than fit here. For the others, type the command in the game's channel.
log-heading = **Page { $page } of { $pages }.** The board is as it stood afterwards.
log-opening = The game begins.
log-quiet = Nothing happened that you can see.
stats-game = ### { $game }
stats-line = `{ $rank }.` **{ $name }**: rating { $rating }, won { $won } of { $played }
stats-line-unrated = `{ $rank }.` **{ $name }**: unrated, won { $won } of { $played }
stats-more = -# The best { $shown } of { $count } players, and you.
stats-none = No game has been finished on this server yet.
stats-note = -# Ratings start at 1000. Games with computers, substitutes or hints are unrated, and games ended early do not count.

## Settings and privacy

away-set = 🏖️ You are away until { $date }, in all your games: no reminders and no turn limits. `/away days:0` ends it early.
away-ended = Welcome back.
setting-notify =
    .ping = a ping in the channel
    .dm = a DM
setting-boards =
    .pictures = pictures
    .text = text only
settings =
    ### Your settings
    - My turn is announced by { $notify }
    - Reminders: { $hours ->
        [0] off
       *[other] after { $hours } h, and then less and less often
    }
    - Quiet hours: { $quiet ->
        [yes] { $start }:00 to { $end }:00
       *[no] none
    }
    - Time zone: { $zone }
    - Language: { $language }
    - Boards and hands: { $boards }
    -# To change one, type `/settings` and pick it from the options above the keyboard.
privacy =
    ### What this bot stores
    - Your Discord id, and the name you had when you joined each game.
    - Your games: their server, channel, moves, hands, standing orders and results.
    - Your `/settings`, your Discord language, how long you are away, and the id of our DM channel.

    It cannot read your messages. The data stays on the host's machine, and is used only to run games. A server's games are deleted 30 days after the bot is removed from it. For anything else, or to report a problem, ask this server's admins who hosts the bot.
forget-ask = **Delete your data?** Your settings, name and id are erased, and your results with them. { $count ->
    [0] Finished games stay, without your name.
   *[other] You give up your seat in { $count } unfinished { $count ->
        [one] game
       *[other] games
    }, which the others can finish. Until then a scrambled mark keeps you from taking another seat there.
} This cannot be undone.
forgotten = Your data is deleted. Messages already posted stay in Discord, and the host's backups forget you as they are replaced.

## Help

rules-options = **At this table**
rules-more = -# `/rules topic:` looks up any card, term or ruling.
rules-entry = { $title } ({ $game })
rules-topic =
    ### { $title }
    { $text }
help =
    ### Pesthouse: plague board games, a turn at a time
    1. `/new` opens a game in this channel, and friends press **Join**. Alone? Add `computers:`.
    2. When I ping you, press **Take turn**. Only you see the panel, and it offers only legal moves.
    3. Take your time. Games are saved after every move, and can last for weeks.

    In a game: `/rules` `/board` `/hand` `/play` `/undo` `/orders` `/log` `/resign`
    The table: `/table` to pause, move or end it, or to change who sits there
    You: `/games` `/away` `/settings` `/stats` `/privacy`
help-game = - **{ $game }:** { $blurb }
