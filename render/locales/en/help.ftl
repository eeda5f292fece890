## Help

rules-options = **At this table**
rules-more = -# `/rules topic:` looks up any card, term or ruling.
rules-entry = { $title } ({ $game })
rules-topic =
    ### { $title }
    { $text }
help =
    ### Pesthouse
    Plague board games, a turn at a time. When I ping you, press **Take turn**: I offer only legal moves, and a game can last for weeks.
