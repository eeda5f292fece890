## Words in the picture

pathogen-heading = Turn { $turn }
    .setup = Setup
    .over = Game over

pathogen-picture =
    .panel = Panel
    .lockdown = Lockdown
    .turned = Panel turned { $degrees }°
    .quota = { $side } · spend { $quota }
    .settled = { $count } of 4
    .worlds = Two worlds
    .own-world = Each Character keeps to squares of one colour
    .last-move = Last move
    .this-move = This move
    .journey = { $start } to { $end }
    .to-win = To win
    .by-line = Link opposite edges
    .by-settlements = or settle 4 Quadrants
    .your-choice = Green marks

# What the green marks mean at each step
pathogen-marks =
    .infect = Squares that you can infect
    .place = Squares where you can start
    .start = Panel squares that you can take
    .panel = Where you can go, and the Panel square for it
    .move = Routes that you can take
    .spend = Squares that can take tokens

## Alt text

pathogen-alt =
    .map = Pathogen's map, in rows from the top, with W for white and B for black: { $rows }.
    .side = { $side } ({ $name }): { $pieces }.
    .nothing = nothing yet
    .character = { $character } on { $square }
    .stack = { $count } on { $square }
    .settlement = Settlement on { $square }
    .token = Panel token on { $spot }
    .lockdown = Lockdown holds.
    .move = The last move went from { $start } to { $end }.
    .line = The winning line is { $squares }.
    .marks = Marked for your choice: { $squares }.
