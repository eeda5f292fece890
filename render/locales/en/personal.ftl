## Settings and privacy

away-set = 🏖️ You are away until { $date }, in all your games: no reminders and no turn limits. `/away days:0` ends it early.
    -# { $allowance }
away-ended = Welcome back.
    -# { $allowance }
setting-notify =
    .ping = a ping in the channel
    .dm = a DM
setting-boards =
    .pictures = pictures
    .text = text only
settings =
    ### Your settings
    - My turn is announced by { $notify }
    - Reminders: { $hours ->
        [0] off
       *[other] after { $hours } h, and then less and less often
    }
    - Quiet hours: { $quiet ->
        [yes] { $start }:00 to { $end }:00. Nothing makes a sound then, and from your next turn on your clock stands still for the first ten hours
       *[no] none
    }
    - Time zone: { $zone }, where it is { $time }
    - { $allowance }
    - Language: { $language }
    - Boards and hands: { $boards }
    -# To change one, type `/settings` and pick it from the options above the keyboard.
privacy =
    ### What this bot stores
    - Your Discord id, and your name on each server, as of your last use of the bot there.
    - Your games: their server, channel, moves, hands, standing orders, plans and results.
    - The last record that you attached to `/new`.
    - How far you are in each lesson.
    - The games whose tables you want to hear of, your open invitations, and for an hour or two whom you invited.
    - For each server, how many games you finished or forfeited, and how long your last 50 turns took. Its members see that in `/stats` and in lobbies.
    - The leagues that you organise or play in, with your results and the time that you take.
    - Your `/settings`, your Discord language, how long you are away and have been this year, and the id of our DM channel.
    - The ids of my latest posts and DMs about your games, until I have tidied them away.

    It cannot read your messages. The data stays on the host's machine, and is used only to run games. A server's games are deleted 30 days after the bot is removed from it.
forget-ask = **Delete your data?** Your settings, name, id and private games are erased, and your results with them. { $count ->
    [0] Finished games on servers stay, without your name.
   *[other] You resign from { $count } unfinished { $count ->
        [one] game
       *[other] games
    }. While one goes on, a scrambled mark keeps you from taking another seat there.
} This cannot be undone.
forgotten = Your data is deleted. Messages already posted stay in Discord, and the host's backups forget you as they are replaced. Restoring one does not bring you back.
