## Optional settings

setting-bad-address = { $name } is not a web address: paste the whole of it, from https:// on and without spaces, or leave it empty.
setting-too-long = { $name } is longer than { $most } characters: shorten it, so that /privacy has room for it.
setting-same-folder = SECOND_BACKUP_FOLDER is the folder that the backups go in anyway: name one on another disk, or leave it empty.
file-no-folder = There is no folder { $path }: plug its disk in, make the folder, or change SECOND_BACKUP_FOLDER.
doctor-second-folder = Backups also go in { $path }
doctor-same-disk = SECOND_BACKUP_FOLDER is on the database's disk, so it will not outlast that disk.
doctor-monitor = While the bot is healthy, it calls { $host } each minute. This check does not call it.
doctor-contact = /privacy gives this contact: { $text }
doctor-policy = /privacy links to { $address }
doctor-full-disk = The database's disk is nearly full, with { $free } MB free: make room, such as by deleting old manual backups.

## What /privacy says of the host

privacy-contact = For anything else, or to report a problem, contact the bot's host: { $contact }
    .unknown = For anything else, or to report a problem, ask this server's admins who hosts the bot.
privacy-policy = The host's privacy policy: <{ $address }>

## Deleting somebody

cli-forget = Delete all that is stored about one person, as their /privacy would. It cannot be undone. The bot may keep running.
    .user-id = Their Discord user id. With Developer Mode on, right-click their name and choose Copy User ID.
forget-bad-id = { $text } is not a Discord user id, which is a number of 17 to 19 digits: turn on Developer Mode under Advanced in Discord's settings, right-click the person, and choose Copy User ID.
forget-outcome =
    .done = Done. Their data is deleted, and they have resigned from any unfinished game.
    .erased = Their data is deleted, and they have resigned from any unfinished game. Their id is kept until the bot next connects, to delete its DMs to them.
    .unknown = Nothing is stored about that id, so nothing was deleted. If you expected data, check that it is the person's id, and not a message's or a server's.
    .pending = The deletion is NOT done yet. The request is saved, and the bot carries it out as soon as it can: see its log, or stop it and run this again.
forget-backups = Older backups may hold their data until those files are deleted. Restoring one does not bring the person back.
restore-deletions = { $count ->
    [one] One request to delete a person's data came after this backup, and has been carried out again.
   *[other] { $count } requests to delete a person's data came after this backup, and have been carried out again.
}
    .pending = The deletions that came after this backup could not be repeated yet: check the free space. The bot tries again when it starts.

## DMs to the application's owner

alert-backup = ⚠️ **The daily backup failed.** I cannot write to { $path } ({ $detail }). Check its permissions and the free space. I try again each hour.
    .no-folder = ⚠️ **The daily backup failed.** There is no folder { $path }. Is its disk plugged in? I try again each hour.
    .damaged = ⚠️ **The daily backup failed**, because the database { $path } is damaged. The earlier backups are safe. Stop me, and run `pesthouse restore`.
alert-disk = ⚠️ **My disk is nearly full.** { $path } has { $detail } MB free. Make room soon: on a full disk, moves are refused.
alert-why = -# You get this as the owner of my application, and only once while the trouble lasts. `pesthouse doctor` checks the machine.
