## Direct messages. A push shows the first line

dm-your-move = ▶️ Your move in **{ $game }**
dm-link = [Go to the game](<{ $url }>) in { $channel }
dm-look-first = Look first
dm-your-hand = 🃏 Your hand in **{ $game }**
reminder-remind = ⏰ **{ $game }** is waiting for you.
    Your turn began { $at }.
reminder-nudge = 👋 You have not ended your turn in **{ $game }**, so the others are still waiting.
reminder-warn = ⏰ Your time in **{ $game }** is nearly up.
    It runs out { $at }.
naming-game = **{ $game }**: { $text }

## When a channel cannot be used

trouble = ⚠️ { $reason ->
    [gone] I cannot post this game, because its channel is gone or I was removed from the server. Type `/table move` in another channel to go on there.
    [locked] I cannot post this game, because its thread is locked. Ask an admin to unlock it and then type `/table check` there, or type `/table move` in another channel.
    [blocked] The server's AutoMod blocks my posts for this game, perhaps over a name. Ask an admin to exempt me, and then type `/table check` in the channel.
    [access] I cannot post in that channel, because I am not in it. In a private thread, mention me to add me; elsewhere an admin must let me view the channel. Then type `/table check` there.
    [uploads] I cannot post boards, because Discord has limited file uploads in this server. Its owner can ask Discord's support to lift that. Then type `/table check` in the channel.
   *[permission] I am not allowed to post this game in its channel. `/table check` there names what an admin must allow, and `/table move` in another channel goes on there.
}
trouble-safe = The game is safe, and you can still play it from here.
check-post = Checking that I can post here.
check-fine = ✅ My post arrived, and I have every permission that a game needs here.
check-no-threads = ✅ My post arrived, and games work here. To open more games in threads, I would also need { $permissions }.
refused-trouble = { $cause }
refused-post-pending = My post has not arrived yet, because Discord is slow or failing. I will keep trying.
refused-discord-busy = Discord did not take my request just now. Try again in a minute.
refused-too-many-threads = This server has as many active threads as Discord allows. Close one and press again, or use another channel.
refused-taken-no-threads = This channel already has a game, and a channel holds one at a time. Try a free channel. To open yours in a thread, I would need { $permissions }.
refused-not-invited = This server has my commands, but I am not a member of it, so I cannot post. An admin can add me with this link: <{ $link }>
