## Words in the picture

pathogen-heading = Turn { $turn }
    .setup = Setup

pathogen-step-title =
    .infect = Infect a square
    .place = Place a Character
    .start = Start on the Panel
    .panel = Pick a Panel square
    .move = Move a Character
    .spend = Spend your tokens
    .end = End your turn

pathogen-picture =
    .quota = { $side } · spend { $quota }
    .own-world = Characters keep to their own colour
    .journey = { $start } to { $end }
    .goal = To win, link opposite edges or settle 4 Quadrants
    .link = Aim to link two opposite edges
    .to-infect = left to place
    .to-place = To place
    .to-spend = left to spend
    .steps = Your steps
    .any-order = in any order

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
    .line = A line links opposite edges: { $squares }.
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
