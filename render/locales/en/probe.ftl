## `pesthouse doctor --channel`. Its report is shared, so no message may name an id, a name or a path.

probe-bad-id = --channel needs the link or the id of a server's channel, and not its name: right-click the channel in Discord, choose Copy Link, and paste that.
probe-wrong-kind = That is not a channel in which a game can be posted: name a server's text channel or thread, and not a category, a forum's list of posts or a DM.
probe-permitted = The bot has every permission that a game needs here.
probe-permissions = The bot lacks { $permissions } here: in Edit Channel, open Permissions, add the bot's role and allow that.
probe-no-threads = To open more games in threads, it would also need { $permissions }.
probe-trouble =
    .gone = Discord knows no such channel, so the id may be a server's, a person's or a message's: right-click the channel, choose Copy Link, and paste that.
    .access = The bot cannot see that channel: invite it to the server, with the link that doctor prints without --channel, and allow its role View Channel there. In a private thread, mention the bot to add it.
    .permission = Discord does not let the bot post here: check the channel's permissions, and that the bot is not timed out.
    .locked = The thread is locked: unlock it, or name another channel.
    .blocked = The server's AutoMod blocked a sample: exempt the bot's role from AutoMod.
    .uploads = Discord has limited uploads on this server: try another server, or ask Discord's support.

probe-heading = Pesthouse is checking this channel, and will delete this message in a moment.
probe-sample = **A sample** by { $bot }, which pings nobody. 🎲
probe-label = Sample

probe-holds =
    .post = A post arrives with its words, buttons and lists unchanged.
    .listed = Its picture is listed as an attachment, with its description.
    .silent = A post that calls nobody is silent, and its mention is no ping.
    .nonce = Sending it again with the same nonce makes no second message.
    .found = It is found among the channel's latest messages.
    .kept = An edit of its words keeps its picture.
    .silent-edit = An edit pings nobody.
    .replaced = An edit can replace its picture.
    .shrunk = An edit can take its picture and controls away.
    .deleted = Once deleted, it is an unknown message (10008).
    .files = An animation and a record arrive as files.
    .longest-post = A post arrives whole at the limits on text, embeds, rows, labels, ids and descriptions.
    .converted = An edit can turn a classic message into Components V2.
    .panel = A panel arrives in Components V2, with its file and every kind of control.
    .hidden = Its files are hidden from the list of attachments.
    .picture-id = Its picture has an attachment id.
    .picture-kept = An edit keeps that picture by its id, with no second upload.
    .longest-panel = A panel arrives whole at the limits on text and components.
probe-listed = A panel's files are listed as attachments, and we expected them to be hidden. The bot works either way.
probe-fails = This does not hold: { $text }
probe-refused = Discord refused a request ({ $cause }) while this was checked: { $text }
probe-stopped = The check was stopped before its end.
probe-cleared = No sample is left in the channel.
probe-left = Samples may be left in the channel: run this again, or delete those that begin "{ $heading }"
probe-untried = No sample was sent, so no kind of message has been checked. Put that right, and run this again.
probe-unchecked =
    Not checked, since they need a person or time. docs/first-run.md goes through most of them:
      - commands, their suggestions, presses and forms, and the time that Discord allows for an answer
      - private replies, for which panels were sent to the channel instead
      - DMs, pings and push notifications, and how it all looks on a phone
      - making threads, which the bot could not delete again
      - how long Discord remembers a nonce, and editing a message that is hours old
probe-verdict = { $count ->
    [0] All that was checked is as Pesthouse assumes.
    [one] There is one problem. If it names no cure, please report it to Pesthouse's authors.
   *[other] There are { $count } problems. Please report those that name no cure to Pesthouse's authors.
} This report is safe to share: it has no token, ids, names or paths.
