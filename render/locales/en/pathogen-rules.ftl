## Terms and rulings for /rules

pathogen-topic-winning = Winning
    .text = You win as your turn ends if you have either a **line** of your squares from one edge of the map to the opposite edge, or a **Settlement** in every Quadrant.
pathogen-topic-turn = A turn
    .text =
        1. Pick a **Panel** square, which gives you your steps.
        2. **Move** one Character by those steps.
        3. **Spend** your Quota on the squares that it left or passed.
        4. **End** the turn. Until then you can undo.

        A move or a spend with no alternative is made for you.
pathogen-topic-setup = Setup
    .text = The Plagues open with a token in each Quadrant, unless the handicap changes that. Then the sides take turns to place their Characters, Doctors first, each on a square of its colour with no token or Character. Last, the Doctors put their token on the Panel, and the Plagues take the first turn. With the table option Setup at Quick, all this is laid for you.
pathogen-topic-plagues = The Plagues
    .text = The red triangles, with the Plague and the Demon. They spend 4 a turn, spread evenly. They may use all 21 Panel squares, so their routes can be long. They do best by making a line early.
pathogen-topic-doctors = The Doctors
    .text = The blue diamonds, with the Doctor and the Angel. They spend 5 a turn, removing Plague tokens first. They keep to the Panel's inner nine squares, whose centre lets them turn the Panel and start a Lockdown. A long game suits them.
pathogen-topic-worlds = The two worlds: white and black squares
    .text = White squares are the World of Humanity, and black ones the Underworld. A Character never leaves its world. It hops over the other colour, whatever stands there, and cannot spend on it. A winning line may use both colours.
pathogen-topic-quadrant = Quadrant
    .text = One of the map's four blocks of nine squares. Each side may build one Settlement in each, and wins by settling all four. Characters and lines cross between them freely.
pathogen-topic-characters = Characters: Plague, Demon, Doctor, Angel
    .text = Each side has one for each colour. The Plague (the rat) and the Doctor walk on white squares, and the Demon and the Angel on black. You move one of yours each turn, to spend along its way. They are never captured, and are no part of a line.
pathogen-topic-panel = The Panel
    .text = The small grid beside the map, where each side has one token. You start a turn by moving yours to another free square, and the way to it from your rival's token gives your steps. One of your Characters must be able to take them. Your rival's next steps are counted from the square that you pick. The Doctors keep to the inner nine, w2 to y4.
pathogen-topic-route = Routes and the Movement marker
    .text = Your route is any shortest way across the Panel from your rival's token to yours, with no diagonals. From w4 to x2 is two steps up and one right, so you may go ↑↑→, ↑→↑ or →↑↑. The boxed game traces it with the Movement marker.
pathogen-topic-rotation = Turning the Panel
    .text = As the Doctors take the centre, x3, they may turn the Panel clockwise by 90°, 180° or 270°, or leave it. Their steps turn with it: at 90°, ↑ becomes →. The Plagues' token is carried round, and stays where it lands. The new steps must give a legal move. Taking the centre also starts a Lockdown.
pathogen-topic-lockdown = Lockdown
    .text = While the Doctors' token is on the Panel's centre, the Plagues must pick one of the inner nine squares, so they get two steps at most. It holds straight after the setup too. The Doctors must leave the centre on their next turn, which ends it.
pathogen-topic-moving = Moving a Character
    .text = One Character takes all of your steps. Each carries it to the nearest square of its own colour in that direction, and the route fails if there is none. It may pass another Character but not stop on one, and may never enter a rival Settlement. Tokens never block it.
pathogen-topic-quota = Quota: spending tokens
    .text = After moving, the Plagues spend 4 and the Doctors 5, on the square that the Character left and those it passed, but not where it stopped. Each unit removes a rival token, or adds yours if none is left, so you can clear a square and take it in one turn. You must spend all that fits, and the rest is lost. You may move even if nothing fits.
pathogen-topic-removal = The Doctors must remove
    .text = The Doctors' Quota goes first to removing the Plague tokens on their way. If there are more than 5, they choose which. Whatever is left they share out as they like.
pathogen-topic-spread = The Plagues spread evenly
    .text = The Plagues share their 4 as equally as they can: 2 and 2 over two squares, or 2, 1 and 1 over three. Only this turn's units count, whether they add or remove, and not the stacks' heights. What a full square cannot take goes to the others.
pathogen-topic-shield = Tokens under a Character
    .text = A Character may stop on anybody's tokens. Nobody can add or remove tokens there while it stays, and they still count toward their owner's line. Once it leaves, its own side can spend there in that same turn.
pathogen-topic-height = Stack heights
    .text = A stack holds one side's tokens, and at six it becomes a Settlement as the turn ends. In a Quadrant that you have settled, your stacks stop at five. You can never bring two stacks to six in the same Quadrant, not even in a single turn.
pathogen-topic-settlement = Settlement
    .text = A stack of six becomes a Settlement as your turn ends. It can never be removed, counts toward your line, and takes no more tokens. Your Characters may cross it or stop on it, and your rival's Character of that colour may do neither. You may have one in each Quadrant, and may build in several Quadrants in one turn.
pathogen-topic-line = A winning line
    .text = A chain of squares with your tokens or Settlements, from left to right or from top to bottom. It may bend, and its squares must touch along a side, not at a corner. Colour and height do not matter. A Character is not a link, but your token under one is.
pathogen-topic-skip = Passing and skipped turns
    .text = Nobody may pass. A side with no legal move is skipped, and its Panel token stays put. If the Plagues are skipped in their first turn, their token goes to w2, or to x2 if that is taken.
pathogen-topic-draw = Drawn games
    .text = A house rule: the game is drawn when both sides are skipped in a row, or after 200 turns, counting skipped ones.
pathogen-topic-handicap = Handicap
    .text = The Plagues' opening tokens: normally 4, and from 0 to 8 as a table option. Each has its own square, and the Quadrants get equal shares, or as near as can be. More helps the Plagues, and with 7 or 8 they can win on their first turn.
pathogen-topic-map = The map
    .text = Six squares by six, from a1 at the top left to f6. It is laid at random from four of eight house boards. To play on your own boards, set the map option to the six rows, top first, with `/` between them. A row is six letters, `W` or `B`, and each colour needs 10 squares or more.
    .boxed = Six squares by six, from a1 at the top left to f6. It is laid at random from four of the { $count } boards in this game's box, unless the map option gives its six rows.
pathogen-topic-notation = Typing a turn
    .text = `/play` takes a whole turn, and plays all of it or none: `panel z4; move d1 drd; spend d1 d1 f3 f3; end`. A route is made of `u`, `d`, `l` and `r`, and a spend names a square for each unit. The Doctors turn the Panel with `panel x3 90`. The setup uses `infect c2`, `place d3` and `panel y2`.
