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
