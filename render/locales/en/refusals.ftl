## What the table turns down. Each names its cause.

refused-status-lobby = This game has not started yet. Its host presses **Start**.
refused-status-playing = This game has already started.
refused-status-shelved = This game was put aside. `/table resume` brings it back.
refused-status-over = That game is over, so nothing has changed. `/new` opens another.
refused-table-gone = That game no longer exists.
refused-not-installed = The game `{ $game }` is not installed on this bot. Your table is kept until whoever runs the bot installs it again, or `/table end` ends it.
refused-no-game = There is no game in this channel. `/new` opens one.
refused-no-games = You have no game that this fits. Type `/new` to start one.
refused-other-game = The game in this channel is { $game }. Use `/{ $key }` or `/play`.
refused-server-only = That works only in a channel of the game's server.
refused-channel-taken = That channel already has a game, and a channel holds one at a time. Try the command in a free channel or thread.
refused-same-channel = The game is already in that channel. Name another with `to:`, or type `/table move` in the new channel.
refused-no-such-channel = I cannot see that channel. Pick a text channel or a thread that I can read.
refused-no-threads = I cannot open a thread here. Try another channel.
refused-permissions = I cannot run a game in that channel without { $permissions }. An admin can allow this in the channel's settings.
refused-player-limit = You are already in { $most } games, which is the limit. Finish or leave one first.
refused-server-limit = This server already has { $most } games, which is the limit. Finish or end one first.
refused-too-fast = I am still working on your earlier clicks. Wait a moment and try again.
refused-too-long = That is too long: the limit is { $most } characters.
refused-unknown-control = I do not know that control. Use `/hand` for a fresh one.
refused-unknown-command = That command has changed. Wait a moment, or restart Discord, and try again.
refused-invite-bot = Bots cannot be invited. For a computer player, use `computers:`.
refused-time-zone = I do not know the time zone { $text }. Start typing a large city, and pick from the list.

refused-not-seated = You are not playing in this game. You can watch with `/board` and `/log`.
refused-seat-lost = You no longer have a seat in this game.
refused-already-seated = You already have a seat in this game.
refused-table-full = The table is full: this game seats { $most }.
refused-too-few = This game needs at least { $fewest } players, and has { $seated }. Wait for a friend to join, or add a computer.
refused-host-only = Only the host, { $user }, or a member with Manage Server can do that.
refused-side-taken = Somebody has already picked that side.
refused-no-computer = There is no computer at this table.
refused-leave-running = The game has started. `/resign` gives up, and `/table substitute` hands your seat to someone else.
refused-no-open-seat = This game has started, and has no seat on offer.
refused-held-a-seat = You have already held a seat in this game, so you cannot take this one.

refused-not-your-control = That control belongs to another player. Use `/hand` for your own.
refused-stale = That panel was out of date, so nothing has changed. This is the game as it stands.
refused-not-your-turn = It is not your turn: the game is waiting for { $seats }.
refused-window-answered = The game is not waiting for you: it is collecting answers to an out-of-turn chance.
refused-covered = The computer is playing this turn for you.
refused-eliminated = You are out of this game.
refused-already-done = That step had no choice in it, so it was already played for you.
refused-no-hints = Hints are off at this table.
refused-no-such-topic = I found nothing on { $text } in the rules. Start typing, and pick from the list.
refused-no-orders = This game has no cards that are played out of turn.
refused-undo = { $barrier ->
    [reveal] You cannot undo that: a die, a card or another secret has come out since.
    [window] You cannot undo that: other players have had the chance to answer it.
    [handoff] You cannot undo now: the game has passed on, and the others have seen it.
   *[none] You have made no choice yet that you could take back.
}

refused-players-only = Only someone still playing this game, or a member with Manage Server, can do that.
refused-not-a-player = That is nobody who is still playing this game. Pick a name from the list.
refused-remove-self = To leave the game yourself, use `/resign` or `/table substitute`.
refused-removal-running = { $seat } already has notice, and will be removed { $at }.
refused-no-removal = Nobody is removing you from this game.
refused-move-to-stay = The game is waiting for you. Make your move, and you keep the seat.
refused-vote-closed = That vote is closed.
refused-many-votes = You have opened { $most } votes at this table in a day. You can open another { $at }.
refused-no-vote = You have no vote on this: it is for the other players.
refused-already-paused = This game is already paused. `/table resume` goes on.
refused-not-paused = This game is not paused.
refused-no-such-page = The log has no such page: its last is { $last }.
refused-export-early = A game's record shows every hand and every roll to come, so you get it only once the game is over.
