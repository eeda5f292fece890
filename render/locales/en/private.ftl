## Private games

private-title = **{ $game }** (private)
private-started = Your private game of **{ $game }** has begun. Nobody else can see it, and it waits for you.
private-in-dms = Its board is kept in our DMs.
private-dms-closed = 📪 Discord refuses my DMs to you, so I cannot keep the board there or remind you. You can play right here, and `/games` finds the game again. To get my DMs, unblock me and allow **Direct Messages** in the **Privacy Settings** of a server that we share. Then run `/settings notify:` to tell me.
private-new = A private game against the computer. To play with friends, type `/new` in a server.
private-end-ask = **End your private game of { $game }?** It gets no result. This cannot be undone.
refused-private-invitation = A game in our DMs is private, so nobody can be invited to it. To play with friends, type `/new` in a server's channel.
refused-private-limit = You have { $most } unfinished private games, which is the most. Finish one, or end it with `/table end` in our DMs. `/games` lists them.
refused-private-seat = This game is private, so nobody else can take your seat. `/resign` or `/table end` ends it.
refused-private-move = This game is private, and stays in our DMs.
