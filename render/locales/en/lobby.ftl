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
new-opened = Your lobby is open in { $channel }, and you have a seat. Press **Start** there when you are ready. A full table starts by itself.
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
