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
    .your-choice = Marked squares

# What the marks mean at each step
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

## The labelled picture

pathogen-guide =
    .worlds = White and black squares are separate worlds
    .quadrant = Gold bars divide the four Quadrants
    .character = A Character keeps to its own colour
    .stack = A stack of tokens, with its height
    .settlement = A stack of six became this Settlement
    .route = The last move, dotted where it hopped
    .panel = The Panel: your steps run from token to token
    .tally = Quadrants settled: all four win

## The board as text

pathogen-text =
    .setup = Setup. { $name } is to play.
    .turn = Turn { $turn }. { $name } is to play.
    .won = The game is over, and { $name } won.
    .drawn = The game is over, and was drawn.
    .map = The map has columns a to f from the left, and rows 1 to 6 from the top. Its Quadrants divide after column c and row 3.
    .row = Row { $row }: { $squares }.
    .between-squares = { "; " }
    .side = { $name } plays the { $side }, and spends { $quota } each turn.
    .characters = Their Characters: { $characters }.
    .held = Their squares toward a line: { $squares }.
    .settled = They have settled { $count } of 4 Quadrants: { $quadrants }.
    .panel = The Panel runs from v to z across and from 1 to 5 down, with x3 at its centre.
    .token = { $side ->
        [plagues] The Plagues' Panel token is on { $spot }.
       *[doctors] The Doctors' Panel token is on { $spot }.
    }
    .turned = The Doctors turned the Panel { $degrees } degrees clockwise.
    .lockdown = Lockdown keeps the Plagues to the Panel's inner nine squares.
    .move = Latest move: the { $character } went { $steps }, along { $squares }.
    .spend = Its tokens: { $effects }.

pathogen-text-square =
    .white = { $square } white
    .black = { $square } black
    .character = the { $character }
    .plagues = { $count ->
        [one] 1 Plague token
       *[other] { $count } Plague tokens
    }
    .doctors = { $count ->
        [one] 1 Doctor token
       *[other] { $count } Doctor tokens
    }
    .settlement = { $side ->
        [plagues] the Plagues' Settlement
       *[doctors] the Doctors' Settlement
    }

pathogen-text-marks =
    .infect = You can infect { $squares }.
    .place = You can start on { $squares }.
    .reach = You can move to { $squares }.
    .spend = You can spend on { $squares }.

pathogen-step =
    .u = up
    .d = down
    .l = left
    .r = right
