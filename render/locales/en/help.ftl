## Help

rules-options = **At this table**
rules-more = -# `/rules topic:` looks up any card, term or ruling.
rules-entry = { $title } ({ $game })
rules-topic =
    ### { $title }
    { $text }
help =
    ### Pesthouse: plague board games, a turn at a time
    1. `/new` opens a game in this channel, and friends press **Join**. Alone? Add `computers:`.
    2. When I ping you, press **Take turn**. Only you see the panel, and it offers only legal moves.
    3. Take your time. Games are saved after every move, and can last for weeks.

    In a game: `/rules` `/board` `/hand` `/play` `/undo` `/orders` `/log` `/resign`
    The table: `/table` to pause, move or end it, or to change who sits there
    You: `/games` `/away` `/settings` `/stats` `/privacy`
help-game = - **{ $game }:** { $blurb }
