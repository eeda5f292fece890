## Standings

stats-game = ### { $game }
stats-line = `{ $rank }.` **{ $name }**: { $record }
stats-rated = rating { $rating }, won { $won } of { $played }
stats-unrated = unrated, won { $won } of { $played }
stats-page = Page { $page } of { $pages }
stats-none = No game has been finished on this server yet.
stats-note = -# Ratings start at 1000. Games with computers or hints, or in which somebody never moved, are unrated. "Finished" and the median time to answer cover all games against people.
stats-all-games = All games
stats-nameless = A player
stats-shared = ✅ Shown to the channel.
stats-shared-by = -# Shown by { $user }
list-players = Look at a player…
button-share = Show to the channel
button-standings = Standings
conduct-finished = finished { $finished } of { $games }
conduct-answers = answers in { $time }
conduct-time =
    .minutes = { $count } min
    .hours = { $count } h
    .days = { $count } days
refused-cannot-share = You cannot send messages in this channel, so I will not post here for you.
refused-shared-lately = You have just shown statistics. You can do so again { $at }.
refused-no-record = { $user } has not finished a game on this server yet.

## One player

stats-player = ### { $name }: { $game }
stats-head-to-head = **Head to head**
stats-rival = - **{ $name }**: ahead { $ahead }, behind { $behind }{ $level ->
    [0] {""}
   *[other] , level { $level }
}
stats-more = -# { $shown } of { $count } rivals.
chart-rating = Rating
chart-start = Start
chart-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
chart-words = The rating went from { $first } to { $last } in { $count ->
    [one] 1 rated game
   *[other] { $count } rated games
}. Highest: { $highest }. Lowest: { $lowest }. After the latest games: { $latest }.
