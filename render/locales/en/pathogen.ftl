## The game

pathogen-name = Pathogen
pathogen-blurb = Plagues against Doctors in a duel of routes, with no dice and no secrets.
pathogen-credit = Pathogen is by Kuan Chen and Jacky Lin, and published by Kolor Deep Studio.
pathogen-lobby-tip = The Plagues move first and spread fast. The Doctors gain from a long game.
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

## Choices

pathogen-label-infect = Infect { $square }
    .detail = In the { $quadrant } Quadrant
pathogen-label-place = { $character } on { $square }
pathogen-label-start = Start on { $spot }
    .centre = Start on { $spot }: Lockdown
pathogen-label-panel = { $spot }: { $moves }
    .turned = { $spot }, turn { $degrees }°: { $moves }
    .leads = { $character } to { $squares }
    .either = { $first }, or { $second }
pathogen-label-move = { $character } to { $end }
    .via = { $character } to { $end } via { $via }
pathogen-label-spend =
    .settle = { $effects } (Settlement)
    .win = { $effects } (wins)
pathogen-label-end =
    .none = End turn
    .settle = Build and end turn
    .win = End turn and win

pathogen-note =
    .straight = Go { $steps }.
    .any-order = Go { $steps } in any order.
    .tokens = Go { $steps }, then spend on { $squares }.
    .no-tokens = Go { $steps }, with nowhere to spend.
    .can-settle = Can build a Settlement.
    .can-win = Can win the game.
    .lockdown = Starts a Lockdown.

pathogen-group =
    .nw = Top left…
    .ne = Top right…
    .sw = Bottom left…
    .se = Bottom right…
    .plague = Plague (white squares)…
    .demon = Demon (black squares)…
    .doctor = Doctor (white squares)…
    .angel = Angel (black squares)…
    .some = { $effect }, then…
    .none = Nothing on { $square }, then…

## Prompts

pathogen-prompt-infect = { $left ->
    [one] **Infect one more square.** It gets a token of yours, toward a line from edge to edge. This ends your turn.
   *[other] **Infect { $left } squares**, one at a time, shared evenly among the four Quadrants. Each gets a token of yours, toward a line from edge to edge. The last one ends your turn.
}
pathogen-prompt-place =
    .plagues = **Choose a Character to place first.** The Plague walks only on white squares, and the Demon only on black.
    .doctors = **Choose a Character to place first.** The Doctor walks only on white squares, and the Angel only on black.
    .plague = **Place the Plague** on an empty white square. It will leave tokens where it walks. This ends your turn.
    .demon = **Place the Demon** on an empty black square. It will leave tokens where it walks. This ends your turn.
    .doctor = **Place the Doctor** on an empty white square. It will leave tokens where it walks. This ends your turn.
    .angel = **Place the Angel** on an empty black square. It will leave tokens where it walks. This ends your turn.
pathogen-prompt-start = **Put your token on the Panel**, the small grid beside the map. The Plagues' first steps are counted from it. The centre starts a Lockdown, which keeps them to short routes. This ends your turn.
pathogen-prompt-panel = **Pick a Panel square.** The way to it from your rival's token gives the steps for one of your Characters. Each choice says where it leads. You then spend { $quota } tokens on the squares that you leave or pass.
    .centre = 🔒 The centre, x3, lets you turn the Panel, and starts a Lockdown that keeps the Plagues to short routes.
    .lockdown = 🔒 The Lockdown keeps you to the Panel's inner nine squares.
pathogen-prompt-move = { $order ->
    [straight] **Move a Character** { $steps }.
   *[any-order] **Move a Character** { $steps }, in any order.
} It hops over the other colour. Your tokens go on the squares that it leaves or passes, not where it stops.
    .settle = 🏰 marks a move that can build a Settlement.
    .win = 🏆 marks a move that can win the game.
pathogen-prompt-spend = { $count ->
    [one] **Spend 1 token** on one of { $squares }.
   *[other] **Spend { $count } tokens** among { $squares }.
} Each removes a rival token, or else adds yours. A stack of six becomes a Settlement, once in each Quadrant.
    .evenly = The Plagues must spread them as evenly as they can.
    .remove = The Doctors must remove all the Plague tokens that they can.
    .no-room = There is no room for all { $quota }.
    .in-steps = There are many ways, so start with one square's share.
    .so-far = So far: { $effects }, with { $left } left to spend.
pathogen-prompt-end = **The board shows the result.** End your turn, or undo to try something else.
    .win = **This wins the game.** End your turn to claim it.
    .settle = { $count ->
        [one] **Your stack on { $squares } becomes a Settlement** when you end your turn.
       *[other] **Your stacks on { $squares } become Settlements** when you end your turn.
    } You can still undo.

pathogen-situation = { $side ->
    [plagues] { $seat } is to move for the Plagues.
   *[doctors] { $seat } is to move for the Doctors.
}
    .late = { $left ->
        [one] { $seat } has the last turn before the game is drawn.
       *[other] { $seat } is to move, with { $left } turns left before the game is drawn.
    }
    .infect = { $seat } is to place the Plagues' opening tokens.
    .place = { $seat } is to place a Character.
    .start = { $seat } is to put the Doctors' token on the Panel.
    .over = The game is over.

## What happened

pathogen-event-infect = { $seat } infected { $square }.
pathogen-event-place = { $seat } placed the { $character } on { $square }.
pathogen-event-start = { $seat } started on Panel square { $spot }.
pathogen-event-panel = { $seat } picked Panel square { $spot }.
pathogen-event-rotate = The Panel turned { $degrees }° clockwise, carrying the Plagues' token to { $spot }.
pathogen-event-lockdown = 🔒 Lockdown: the Plagues must pick one of the Panel's inner nine squares.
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
pathogen-ending-stalemate = Neither side can move, so the game is a draw.
pathogen-ending-turn-limit = Nobody won in { $turns } turns, so the game is a draw.
