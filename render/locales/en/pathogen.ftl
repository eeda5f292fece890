## The game

pathogen-name = Pathogen
pathogen-blurb = Plagues against Doctors in a duel of routes, with no dice and no secrets.
pathogen-credit = Pathogen is by Kuan Chen and Jacky Lin, and published by Kolor Deep Studio.
pathogen-lobby-tip = Tip: under **Options**, set **Setup** to **Quick**. A balanced opening is laid for you, which saves six turns of waiting.
pathogen-primer =
    { "**" }To win**, link two opposite edges of the map with your tokens (no diagonals), or build a Settlement in all four Quadrants.

    You have two Characters. One walks only on white squares and one only on black, hopping over the other colour.

    { "**" }Each turn**
    1. Pick a square on the small **Panel**. The way to it from your rival's token gives your steps.
    2. **Move** one Character by those steps.
    3. **Spend** tokens on the squares it left or passed. Each removes a rival token, or else adds yours.

    A stack of six becomes a **Settlement**, which your rival cannot pass. You may have one in each Quadrant.

    🔺 **Plagues** spend 4, spread evenly, and use the whole Panel.
    🔷 **Doctors** spend 5, removing first, and keep to the Panel's inner nine. From its centre they may turn it, and hold the Plagues to those nine too.

pathogen-side-plagues = Plagues
pathogen-side-doctors = Doctors

pathogen-option-map = Map
    .help = Six rows, top first, split by /. Each is six letters, W or B. Leave it blank for a random map.
pathogen-option-handicap = The Plagues' opening tokens
    .help = From 0 to 8, normally 4. More helps the Plagues: 7 or 8 can win on their first turn.
pathogen-option-setup = Setup
    .help = Quick lays a balanced opening for you, which saves six turns of waiting.
    .played = Played, as in the rulebook
    .quick = Quick, with a ready-made opening

pathogen-verb-infect = Infect
    .help = Setup: put an opening Plague token on a square, such as c2.
pathogen-verb-place = Place
    .help = Setup: put a Character on a square, such as d3. The square's colour says which.
pathogen-verb-panel = Panel
    .help = Move your Panel token, such as to y2. The Doctors turn the Panel with x3 90, 180 or 270.
pathogen-verb-move = Move
    .help = Move the Character on a square along a route of u, d, l and r, such as d1 drd.
pathogen-verb-spend = Spend
    .help = Spend your Quota, naming a square for each token, such as d1 d1 f3 f3.
pathogen-verb-end = End turn
    .help = End your turn. Stacks of six become Settlements.

## Names and phrases

pathogen-character-plague = Plague
pathogen-character-demon = Demon
pathogen-character-doctor = Doctor
pathogen-character-angel = Angel

pathogen-quadrant-nw = top left
pathogen-quadrant-ne = top right
pathogen-quadrant-sw = bottom left
pathogen-quadrant-se = bottom right

# What a spend does to one square
pathogen-effect =
    .place = { $square } +{ $placed }
    .remove = { $square } remove { $removed }
    .clear = { $square } clear
    .replace = { $square } clear and +{ $placed }

# What is on a square after a spend
pathogen-result =
    .own = { $square }: { $count } yours
    .enemy = { $square }: { $count } theirs
    .empty = { $square }: empty
    .settlement = { $square }: Settlement
