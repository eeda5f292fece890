## Lists

games-none = You are in no game. Type `/new` to start one.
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
