## The host's commands

cli-setup = Ask for the bot's token, save it in .env, and check everything.
cli-doctor = Check the settings, the database, the fonts, the games and the token, and print the invite link.
    .channel = Instead, try each kind of message in this channel, given by its id or link, and print a report that is safe to share. It pings nobody, and deletes what it sends.
cli-run = Start the bot, with the token from .env or the environment.
    .or-try = With no token, start the local trial instead.
    .restart-delay = After a failure, wait until this long after the last start. For supervisors, such as Docker, that have no delay of their own.
cli-try = Play on a simulated Discord in your browser. It needs no token, and saves nothing.
    .players = How many local players to switch between.
    .port = The port on this machine. A free one is picked by default.
    .browser = Open the page in a browser.
cli-backup = Copy the database. The bot may keep running.
    .to = A new file, or a folder. End a new folder's name with /. By default, the folder of backups beside the database, and the second folder if there is one.
cli-restore = Check a backup and put it in the database's place, keeping the database that it replaces.
    .file = The backup. Leave it out to list them.
cli-health = Exit with 0 if the bot is running and connected to Discord, and with 1 if not.

## Settings and the token

env-bad-line = Line { $line } of { $path } is not a setting: write it as NAME=value, such as DISCORD_TOKEN=your-token, with both quotes or neither, or delete it.
env-bad-encoding = Line { $line } of { $path } has letters that I cannot read: save the file again with UTF-8 as its encoding.
env-bad-letters = Line { $line } of { $path } has letters that this system's encoding cannot put in a file's name: use plain ones, or set the environment variable PYTHONUTF8=1.
env-rich-text = { $path } was saved as rich text: delete it and run `pesthouse setup`, or save it again as plain text.
token-missing = There is no DISCORD_TOKEN in { $path }: run `pesthouse setup` to add your bot's token, or `pesthouse try`, which needs none.
token-missing-trying = There is no DISCORD_TOKEN in .env, so I am starting `pesthouse try` instead. `pesthouse setup` adds one.
token-misnamed = There is no DISCORD_TOKEN, but there is a file { $path }: rename it to exactly .env (Windows may be hiding its ending), or run `pesthouse setup`.
token-garbled = The DISCORD_TOKEN has a space or another character that no token has: copy it again from the Bot page of the Developer Portal, and give it to `pesthouse setup`.
token-mistaken = Discord refused the token, which looks like an Application ID, Public Key or Client Secret: press Reset Token on the Bot page of the Developer Portal, and give that to `pesthouse setup`.
token-refused = Discord refused the token: press Reset Token on the Bot page of the Developer Portal, and put the new one in .env with `pesthouse setup`.
    .environment = Discord refused the token: press Reset Token on the Bot page of the Developer Portal, and put the new one in the environment variable DISCORD_TOKEN, which is where this one came from.

## Discord

discord-unreachable = I cannot reach Discord: check this machine's internet connection and firewall, and try again.
discord-untrusted = I cannot verify Discord's certificate: check this machine's date and time, and on a Mac run Install Certificates in Python's folder.
discord-unwell = Discord answered with error { $status }: wait a few minutes, see discordstatus.com, and try again.
discord-hung-up = Discord closed the connection with code { $code }: start the bot again, and upgrade Pesthouse if it happens again.

## Files. The attribute is for a backup, or for an attempt to restore one.

file-in-use = Pesthouse is already running on { $path }: stop that one first, or give this one its own DATABASE_PATH and token.
    .backup = Pesthouse is running on { $path }: stop it, and then restore.
file-unwritable = I cannot write to { $path } ({ $cause }): check its permissions and the free space, or set DATABASE_PATH in .env to a place that I can write to.
    .backup = I cannot use { $path } ({ $cause }): check its permissions and the free space, or name another place.
file-folder = { $path } is a folder: set DATABASE_PATH to a file in it, such as pesthouse.sqlite3.
file-missing = There is no database at { $path }: run this in the folder that holds your .env, once the bot has been started.
    .backup = There is no file that I can read at { $path }: `pesthouse restore` alone lists the backups.
file-damaged = { $path } is damaged or is not a database ({ $cause }): check DATABASE_PATH, or bring back a backup with `pesthouse restore`.
    .backup = { $path } is damaged or is not a database ({ $cause }), so nothing was changed: choose another backup.
file-foreign = { $path } is another program's database: set DATABASE_PATH in .env to a file of Pesthouse's own.
    .backup = { $path } is not a backup of Pesthouse, so nothing was changed: `pesthouse restore` alone lists the backups.
file-newer = { $path } was saved by a newer Pesthouse: upgrade this one, or bring back an older backup with `pesthouse restore`.
    .backup = { $path } was saved by a newer Pesthouse, so nothing was changed: upgrade this one first.
file-upgrade = I could not upgrade { $path } ({ $cause }) and left it as it was: check the free space, or go back to the release that you had.
file-exists = { $path } is there already: name a new file, or a folder.

backup-made = The backup is { $path }
restore-which = To restore a backup, stop the bot and run `pesthouse restore NAME`. They are listed oldest first, with their times in UTC.
    .folder =
        In { $folder }:
        { $names }
restore-none = There are no backups in { $folder }: name the file to restore.
restore-done = { $path } now holds the games from { $backup }. You can start the bot.
restore-kept = The database that it replaced is kept as { $path }

## Running

run-crashed = Pesthouse stopped on the unexpected error above, with every confirmed move saved: start it again, and report the error if it comes back.
health-good = Pesthouse is running and connected to Discord.
health-bad = Pesthouse is not running, or has not been connected to Discord in the last minute.
try-missing = `pesthouse try` needs the optional extra pesthouse[try], which this command adds: { $python } -m pip install "{ $extra }"
try-port-taken = Port { $port } is in use or not allowed: choose another, or leave out --port.

## Setup and doctor

setup-steps =
    To get a token:
      1. Open https://discord.com/developers/applications and press New Application.
      2. Give it a name, which your players will see, and press Create.
      3. Open Bot on the left, press Reset Token, and copy it.
setup-prompt = Paste the token and press Enter (it will not show)
setup-empty = No token was pasted, so nothing was changed: run `pesthouse setup` again, and paste with a right click if Ctrl+V does nothing.
setup-saved = The token is saved in { $path }

doctor-versions = Pesthouse { $version }, Python { $python }, SQLite { $sqlite }, { $system }
doctor-line =
    .ok = OK       { $text }
    .note = Note     { $text }
    .problem = PROBLEM  { $text }
doctor-settings = The settings are read from { $path }
doctor-no-settings = There is no { $path }, so only environment variables count.
doctor-exposed = Other users of this machine can read the token. To stop that: chmod 600 "{ $path }"
doctor-unknown-setting = Line { $line } of .env is ignored: the settings are { $names }.
doctor-overridden = { $name } is also an environment variable, which wins over .env.
doctor-stray = { $path } is not read: the settings file must be named exactly .env.
doctor-new-database = The first start will make the database at { $path }
doctor-database = The database is intact, with { $count ->
    [one] one game
   *[other] { $count } games
}: { $path }
doctor-older-database = The next start will back the database up, and then upgrade it.
doctor-running = The bot is running on this database.
doctor-backup = The latest backup is { $path }
doctor-no-backup = There is no backup yet. The bot makes one each day, and `pesthouse backup` makes one now.
doctor-fonts = The fonts draw Latin letters, Japanese and icons.
doctor-bad-fonts = A font cannot be loaded ({ $cause }): delete the .venv folder and install Pesthouse again.
    .blank = A font draws nothing: delete the .venv folder and install Pesthouse again.
doctor-games = The games are { $games }.
doctor-bad-package = The game package { $package } is left out ({ $cause }): upgrade or uninstall it. Its stored games are kept.
doctor-token = Discord accepts the token, for the bot { $name }.
doctor-token-unchecked = The token was not checked, so it may still be right.
doctor-endpoint = Discord sends this bot's commands elsewhere: empty Interactions Endpoint URL on the General Information page of the Developer Portal.
doctor-code-grant = The invite link will not work: turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal.
doctor-public = Anyone may add this bot to their server. To keep it to yours, set Install Link to None on the portal's Installation page, and then turn off Public Bot on its Bot page.
doctor-invite =
    To add the bot to your server, open this link. It asks only for the permissions that games need:
    { $link }
doctor-verdict-running = All is well, and the bot is running. Restart it if you have changed a setting.
doctor-verdict = { $count ->
    [0] All is well. `pesthouse run` starts the bot.
    [one] There is one problem to put right.
   *[other] There are { $count } problems to put right.
}
