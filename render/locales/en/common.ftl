## Pieces

small = -# { $text }
warning = ⚠️ { $text }
table-title = **{ $game }** in { $channel }
name-computer = { $count ->
    [1] Computer
   *[other] Computer { $number }
}
name-alias = { $alias } ({ $name })
name-twin = { $label }: { $name }
story-attached = *The whole story is in the attached file. It ends like this:*
unexpected-error = Something went wrong on the bot's side. **Your game is safe:** every confirmed move is saved. Use `/board` to see where it stands, and tell the bot's host if this happens again.
shutting-down = I am shutting down or restarting, so that did nothing. Your games are saved. Try again when I am back online.
database-error = ⚠️ I cannot save anything just now, perhaps because my disk is full. **Your game is safe:** every confirmed move is saved. Try again later, and tell the bot's host.
dms-closed = 📪 I cannot send you DMs, so your hand is only here: press **My hand** on any post. If you open your DMs, run `/settings notify:` to tell me.
