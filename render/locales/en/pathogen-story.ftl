## What happened

pathogen-event-infect = { $seat } infected { $square }.
pathogen-event-place = { $seat } placed the { $character } on { $square }.
pathogen-event-start = { $seat } started on Panel square { $spot }.
pathogen-event-panel = { $seat } picked Panel square { $spot }.
pathogen-event-rotate = The Panel turned { $degrees }° clockwise, carrying the Plagues' token to { $spot }.
pathogen-event-lockdown = 🚧 Lockdown: the Plagues must pick one of the Panel's inner nine squares.
pathogen-event-move = The { $character } went { $route } from { $start } to { $end }.
pathogen-event-spend = Tokens: { $effects }.
pathogen-event-no-spend = No square on the way could take a token.
pathogen-event-settle = { $seat } built a 🏰 Settlement on { $square }, in the { $quadrant } Quadrant. That makes { $count } of 4.
pathogen-event-skip = { $seat } had no legal move, and was skipped.

pathogen-ending-line = { $side ->
    [plagues] The Plagues linked opposite edges of the map through { $squares }.
   *[doctors] The Doctors linked opposite edges of the map through { $squares }.
}
pathogen-ending-settlements = { $side ->
    [plagues] The Plagues built a Settlement in every Quadrant: { $squares }.
   *[doctors] The Doctors built a Settlement in every Quadrant: { $squares }.
}
pathogen-ending-stalemate = Neither side could move.
pathogen-ending-turn-limit = The game reached its limit of { $turns } turns.
pathogen-ending-overruled = { $side ->
    [plagues] That does not count, since the Plagues' player had left the game.
   *[doctors] That does not count, since the Doctors' player had left the game.
}

# The steps of a turn, told on one line
pathogen-turn =
    .panel = Panel { $spot }
    .rotate = turned { $degrees }°
    .move = { $character } { $route } from { $start } to { $end }
    .spend = { $effects }

## The chart of a finished game

pathogen-measure = Progress
    .note = How near each side was to winning. At 6 it has a line across the map, or a Settlement in every Quadrant.
pathogen-swing = { $what ->
    [settled] Built a Settlement on { $squares }
    [line] Finished a line with { $squares }
    [placed] Placed tokens on { $squares }
    [lost] Lost tokens on { $squares }
   *[blocked] Blocked by a Settlement on { $squares }
}
