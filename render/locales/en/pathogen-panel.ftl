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
    .by-route = { $character } { $route } { $end }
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
    .share = { $units } on { $square }…

pathogen-list =
    .plague = Place the Plague (white)…
    .demon = Place the Demon (black)…
    .doctor = Place the Doctor (white)…
    .angel = Place the Angel (black)…
    .panel = Pick a Panel square…
    .move = Choose a route…
    .spend = Share out your tokens…
    .win = Spend to win…

## Prompts

pathogen-prompt-infect = { $left ->
    [one] **Infect one more square.** To win, link opposite edges of the map with your tokens.
   *[other] **Infect { $left } squares**, shared evenly among the Quadrants. To win, link opposite edges with tokens.
}
pathogen-prompt-place =
    .plagues = **Place one Character:** the Plague on white or the Demon on black. It leaves tokens where it walks.
    .doctors = **Place one Character:** the Doctor on white or the Angel on black. It leaves tokens where it walks.
    .plague = **Place the Plague** on an empty white square. It leaves tokens where it walks.
    .demon = **Place the Demon** on an empty black square. It leaves tokens where it walks.
    .doctor = **Place the Doctor** on an empty white square. It leaves tokens where it walks.
    .angel = **Place the Angel** on an empty black square. It leaves tokens where it walks.
pathogen-prompt-start = **Put your token on the Panel.** The Plagues' steps count from it. x3 keeps their route short.
pathogen-prompt-panel = **Pick a Panel square.** It sets where a Character can walk, leaving your tokens on the way.
    .lockdown = **Pick a Panel square.** It sets where a Character can walk. 🚧 Lockdown leaves only the inner nine.
pathogen-prompt-move = { $order ->
    [straight] **Move a Character** { $steps }.
   *[any-order] **Move a Character** { $steps }, in any order.
} Your tokens go where it has been, not where it stops.
pathogen-prompt-spend = { $count ->
    [one] **Spend 1 token** on { $squares }.
   *[other] **Spend { $count } tokens** on { $squares }.
}
    .evenly = Spread them evenly. Each removes a rival token, or adds yours.
    .remove = Plague tokens must be removed first. The rest add yours.
    .freely = Share them as you like. A stack of six becomes a Settlement.
    .so-far = So far: { $shares }.
pathogen-prompt-end = **This is the result.** End your turn, or undo to try something else.
    .win = **This wins the game.** End your turn to claim it.
    .settle = { $count ->
        [one] **Your stack on { $squares } becomes a Settlement** when you end your turn.
       *[other] **Your stacks on { $squares } become Settlements** when you end your turn.
    }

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
