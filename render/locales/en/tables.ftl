## What a table is called

table-no-thread = This game has no thread yet.
title-numbered = { $game } { $number }
title-players = { $table }: { $players }
title-versus = {" v "}
title-computers = { $count ->
    [1] Computer
   *[other] { $count } computers
}

## Open tables

command-tables = List the tables that you can join
tables-title = Open tables
tables-heading = ### Open tables
tables-none = No table has a free seat just now. Open one, and it is listed here.
tables-seats = { $count ->
    [1] 1 seat free
   *[other] { $count } seats free
}
tables-substitutes = Under way, { $count ->
    [1] 1 seat free
   *[other] { $count } seats free
}
tables-limit = { $time } a turn
tables-no-limit = no turn limit
tables-nobody = Nobody has sat down yet
tables-seated = ✅ You have a seat.
button-join-number = Join { $number }
button-all-tables = More tables
button-new = Open a table
button-find-table = Join a table
button-calls = Tell me

## Being called

watch-heading = ### Hear of open tables
watch-none = Pick a game, and I send you a DM when a table of it opens on this server, at most once a day.
watch-some = I send you a DM when a table of { $games } opens on this server, at most once a day. Pick a game again to stop.
watch-entry =
    .start = Tell me when a table opens
    .stop = Stop telling me
unwatched = I will not tell you of more { $game } tables on that server.
call-opened = 🔔 A table of **{ $game }** is open.
button-unwatch = Stop these
invitations-taken = People can invite you to their tables.
invitations-refused = Nobody can invite you, on any server. You can still join any table.
button-refuse-invitations = Refuse all invitations
button-take-invitations = Allow invitations

## Starting

new-heading = ### Which game?
new-players =
    .fixed = { $most } players
    .range = { $fewest } to { $most } players
new-computers = { $count ->
    [1] 1 computer, { $level }
   *[other] { $count } computers, { $level }
}
new-organised = The table is open in { $channel }. You host it without a seat, and each player accepts theirs.
new-shared = The same table had just been opened in { $channel }, so you have a seat there.
new-pending = Your table is saved. Discord is slow to make its thread, so I will keep trying, and post there.
new-lost = I no longer have what you typed with `/new`. Choose here, or type it again.
new-near-name = This game has no option { $text }.
new-near-value = { $text } is not a possible value of **{ $name }**.
new-did-you-mean = Did you mean this?
button-meant = Yes, open the table
button-friends = With friends
button-solo = Play computers
list-solo = Computers: number and level…
list-organise = Open it for others, without me…
help-computers = 🤖 **Play the computer now:**
help-people = 👥 **Play with people,** here or by `/new`:
help-in-dm = 👥 To play with people, type `/new` in a server's channel.
help-commands =
    -# In a game: `/rules` `/board` `/play` `/log` `/table`
    -# You: `/games` `/history` `/away` `/settings` `/stats` `/league` `/privacy`
refused-home-hidden = Games on this server start in its home channel, which you cannot see. Ask an admin to let you in.
refused-thread-permissions = I cannot give a game its thread in { $channel } without { $permissions }. An admin can allow this in that channel's settings.

## A lobby's seats

lobby-reserved = - ⏳ { $user }: reserved, ends { $at }
lobby-organiser = -# Hosted by { $user }
lobby-starting = ⏱️ The table is full, and starts { $at }.
lobby-held = ✋ It waits for the host to press **Start**.
lobby-kept = The lobby stays open for three more days.
more-host-only = Here the host invites and removes players, and adds computers.
more-size = { $size } seats
more-invitation = Reserved seat { $number }
list-invite = Invite people…
list-remove = Remove somebody…
list-size = Seats: { $size }
button-hold = Hold the start
button-release = Start when full
button-step-out = Host without playing
button-close-lobby = Close the lobby
button-keep-open = Keep it open
button-decline = No thanks
declined = You have turned it down, and the seat is free for others.
not-invited = You have no open invitation to this table.
invited-unpinged = { $users }: the seat is reserved, but I sent no ping. I ping nobody who is away, or whom you invited within the hour, and at most 30 people an hour.
invited-refusing = { $users }: takes no invitations, but can join like anybody else.
call-full = **{ $game }**: your table is full, and starts { $at }.
call-held = **{ $game }**: your table is full, and waits for you to start it.
call-ready = **{ $game }**: everybody you invited has joined.
call-expiring = **{ $game }**: this lobby closes { $at }, unless somebody uses it.
call-expired = **{ $game }**: this lobby is closed, after three days without a change. `/new` opens another.
refused-reserved = The seats that are left are reserved for invited players. One comes free { $at }, unless it is taken.
refused-unseated = The host has removed you from this lobby. You can come back if they invite you.
refused-too-small = { $seated } are seated already. Remove somebody first.
refused-too-many-invited = A table can have { $most } invitations at a time.
refused-only-computers = A game needs at least one person.
refused-not-alone = You have company at this table. Add computers under **More**, and then press **Start**.
