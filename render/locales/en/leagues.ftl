## The command

command-league = Open a league, whose rounds run themselves, or find one
    .game = Which game. Leave it out to find a league
    .rounds = A Swiss league of this many rounds, for 4 to 64. Without it, a round robin for up to 10
    .table_size = Players at each table of a Swiss league. 2 by default
    .turn_limit = Whoever takes longer over a turn forfeits the game. 1 day by default
    .days = The longest that a round may last. Usually 14 days
    .options = Options for every game, such as: short
league-help =
    ### Leagues
    To open one, type `/league` and pick a game. People sign up, you press **Start**, and the rest runs itself.
    - Up to 10 people: everybody plays everybody.
    - Up to 64: add `rounds:`, and each round pairs those with like scores.
league-list = Look at a league…
league-opened = Your league is open for sign-ups in this channel. Press **Start** when everybody is in. You need not play.
league-started = The league has started, and its games are opening in { $channel }. There is nothing more that you need to do.

## In its channel

league-title = { $game } league { $number }
league-heading = ### 🏆 { $title }
league-swiss = Swiss: { $rounds } { $rounds ->
    [one] round
   *[other] rounds
} at tables of { $size }, each of up to { $days } { $days ->
    [one] day
   *[other] days
}.
league-round-robin = Everybody plays everybody, in rounds of up to { $days } { $days ->
    [one] day
   *[other] days
}.
league-field = **Signed up: { $count }** (for { $fewest } to { $most })
league-and-more = { $names } and { $count } more
league-consent = -# Joining means pings and DMs about your games. Miss a turn limit, and you forfeit that game. { $user } starts the league, or else it lapses { $at }.
league-phase =
    .sign-up = Signing up
    .over = Final
    .cancelled = Cancelled
league-round = Round { $round } of { $rounds }
league-state = **{ $progress }** ends { $at } at the latest. Games left: { $count }
league-line = **{ $place }.** { $name } · **{ $points }** ({ $opposition }){ $withdrawn ->
    [yes] {" "}· withdrawn
   *[no] {""}
}
league-tie-breaks = -# Ties go by opponents' points (in brackets), then by the games between those tied.
league-forgotten = Former player
league-nameless = Player
league-column-points = Points
league-column-opposition = Tie-break
league-alt = Standings of { $title }, { $note }: { $lines }
league-alt-line = { $place }. { $name } { $points }
league-won = 🏆 { $count ->
    [0] { $title } is over, and nobody scored.
    [one] **{ $winners }** wins { $title }!
   *[other] **{ $winners }** share the title in { $title }!
}
league-was-cancelled = { $title } is cancelled.

## At its tables

notice-league-game = 🏆 **A league game.** Miss a turn limit, and you forfeit. If it is unfinished on { $date }, whoever has kept the table waiting least wins, and pauses and holidays count.
notice-league-closing = ⏳ The league's round ends { $at }. If this game is unfinished then, whoever has kept the table waiting least wins.
notice-league-absent = 🚪 { $seat } made no move, and so is withdrawn from the league. **My league** has a button to come back.
notice-league-cancelled = The league is cancelled. This goes on as an ordinary game, with no deadline.
result-by-deadline = The league's round ran out, so the places go by who kept the table waiting least.

## Private screens

league-button-find = Leagues
league-button-mine = My league
league-button-more = More
league-button-standings = Standings
league-button-players = Players
league-button-games = Games
league-button-rules = Rules
league-button-withdraw = Withdraw
league-button-return = Come back
league-button-cancel = Cancel the league
league-button-correct = Correct it
league-player = - { $name }
league-nobody = Nobody has signed up.
league-you-are-in = You are signed up. Each round's game will call you.
league-you-are-out = You are withdrawn, and will not be paired unless you come back.
league-you-rest = You have no game in this round, which counts as a win.
league-you-wait = Your next game starts when this round's last one ends.
league-your-game = Your game: { $channel }
league-your-time = It has waited { $hours } h for you in all. At the deadline, the least time wins.
league-rules =
    - **Points:** 1 for a win or a bye, ½ for a draw. At a larger table, the share of your opponents that you beat.
    - **Nothing** for a loss for all, or if you give up your seat.
    - **Ended early** by all its players or a moderator: a draw.
    - **Turn limit:** miss it, and you forfeit. Without a single move, you are withdrawn too, and can come back.
    - **Deadline:** an unfinished game goes to whoever has kept the table waiting least. Pauses and holidays count, and do not move it.
    - **Ties:** opponents' points, then the games between those tied. Otherwise the place is shared.
league-withdraw-ask = **Withdraw from the league?** You resign this round's game, and keep your points. You can come back for a later round.
league-cancel-ask = **Cancel { $title }?** It has no winner, and games under way go on as ordinary ones. This cannot be undone.

## Games and corrections

league-score = { $name } { $points }
league-game = • { $result }
league-game-noted = • { $result } · *{ $note }*
league-ruling =
    .none = playing
    .bye = bye
    .walkover = walkover
    .deadline = on time taken
    .called-off = ended early
    .corrected = corrected
league-list-rounds = Another round…
league-list-correct = Correct a result…
league-list-place = Pick…
league-who-next =
    Now: { $old }
    {"**"}{ $place ->
        [1] Who won?
       *[other] Who takes place { $place }?
    }**
league-choice-level = { $name }, sharing place { $place }
league-choice-tie = { $rest ->
    [all] A draw
   *[some] The rest tie
}
league-choice-nothing = { $rest ->
    [all] Nobody scores
   *[some] The rest score nothing
}
league-correct-ask =
    {"**"}Correct this result?**
    From: { $old }
    To: { $new }
    -# Everybody can see that it was corrected. Rounds already paired and ratings stay as they are.
league-corrected = The result is corrected.

## Refusals

refused-league-gone = That league no longer exists.
refused-league-is-sign-up = This league has not started yet.
refused-league-is-running = This league has already started.
refused-league-is-over = This league is over.
refused-league-is-cancelled = This league is cancelled.
refused-league-organiser-only = Only the league's organiser or a moderator can do that.
refused-league-joined = You are already in this league.
refused-league-not-joined = You are not playing in this league.
refused-league-full = This league is full: it takes { $most } people.
refused-league-too-few = This league needs at least { $fewest } people, and has { $count }.
refused-league-needs-game = Pick a `game:` too.
refused-league-solo = { $game } is for one player, so it can have no league.
refused-league-table-size = A league table of { $game } seats at least { $fewest } and at most { $most }.
refused-league-needs-rounds = A round robin has tables of two. For larger ones, add `rounds:`.
refused-league-needs-limit = A league needs a turn limit, so that nobody can hold it up.
refused-league-short-round = With that turn limit, a round needs at least { $fewest } days.
refused-league-option = I do not know { $text }. Did you mean `{ $meant }`?
refused-league-server-limit = This server already has { $most } unfinished leagues, which is the limit.
refused-league-organiser-limit = You already organise { $most } unfinished leagues here, which is the limit. `/league` finds them.
refused-league-removal = Players cannot remove each other from a league game. Whoever misses the turn limit forfeits.
refused-league-games-hidden = This league's games are played in a channel that you cannot see. Ask an admin to let you in.
