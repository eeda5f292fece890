## `pesthouse try`

trial-ready =
    Pesthouse is running on a simulated Discord. Open this address on this machine:

    { $url }

    Type /new there to begin. You can play as { $players }, read their DMs, and skip time ahead.
    Ctrl+C stops it, and nothing is saved.

trial-server =
    .home = plague-games
    .second = second-table
    .forum = forum
    .post = Anyone for a game?
    .post-text = A forum post can hold a game too. Type /new here.

trial-page =
    .title = Pesthouse trial
    .welcome = This is the real bot on a simulated Discord, and you are every player. A red number counts a player's unread pings and DMs. Nothing is saved.
    .players = Play as
    .places = Go to
    .menu = DMs, channels, time
    .dms = DMs
    .new = new
    .time = Skip time ahead
    .time-hint = Reminders and time limits fall due, as if nobody had played.
    .hour = +1 hour
    .day = +1 day
    .week = +1 week
    .skipping = Time passes…
    .skipped = Skipped to
    .not-done = That did not go through. Try it again.
    .stopped = The trial does not answer. If it is still running, reload this page.
    .placeholder = Type /new to start a game
    .dm-placeholder = Type / for commands
    .private = Only you can see this
    .edited = (edited)
    .thinking = Thinking…
    .empty = No messages yet.
    .older = Earlier messages
    .newer = Later messages
    .latest = New messages ↓
    .submit = Submit
    .cancel = Cancel
    .apply = Apply
