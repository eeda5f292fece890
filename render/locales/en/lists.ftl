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
