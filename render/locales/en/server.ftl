## For admins and moderators

command-server = For admins and moderators
command-server-setup = For admins: a home channel, a moderators' role and default options
command-server-games = For moderators: every game, with those that need you first
setup-heading = ### Server set-up
    -# All of this is optional. Each change is saved at once.
setup-home = **Home channel**
    -# It lists the open tables, and each game gets a thread or a post there.
setup-moderators = **Moderators' role**
    -# It can use `/server games`, and counts as an admin at tables.
setup-defaults = **Default options**
list-home = A text channel or a forum…
list-role = A role…
button-anywhere = Games may start anywhere
button-home-only = Games start only there
options-defaults = ### Defaults: { $game }
overview-heading = ### This server's games
overview-none = There is no unfinished game that you can see.
overview-idle = Last active { $at }
overview-away = { $name } (away)
overview-state =
    .trouble = ⚠️ I cannot post it
    .broken = ⚠️ Damaged or not installed
    .lobby = 🪑 Not started
    .shelved = 📦 Put aside
    .paused = ⏸️ Paused
    .waiting = ⏳ Waiting for { $players }
    .window = ⏳ Collecting answers
list-manage = Deal with a game…
list-forfeit = Declare a forfeit…
list-move = Move it to…
button-server-games = All games
button-repost = Post it again
button-pause = Pause
button-end-game = End the game
refused-managers-only = Only a member with Manage Server can set up the server.
refused-moderators-only = That is for members with Manage Server, or with the moderators' role of `/server setup`. `/tables` lists the tables that you can join.
refused-everyone-moderates = That role is everybody's, so anybody could end any game. Pick another.
refused-no-such-home = The home must be a text channel or a forum that I can see.
refused-home-failed = { $channel } is the home, but Discord refused my message there: { $text }. Put that right, and pick the channel again.
