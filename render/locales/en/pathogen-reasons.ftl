## Why a hint is a good move

pathogen-reason-infect-line = { $count ->
    [0] That completes a chain across the map.
    [one] That leaves your chain one square short of crossing the map.
   *[other] That leaves your chain { $count } squares short of crossing the map.
}
pathogen-reason-infect-any = No square on offer brings your chain nearer to crossing the map, so any will do.
pathogen-reason-place = Your { $character } has room to move there: { $count } different sets of steps fit on the map.
pathogen-reason-start-safe = From some squares the Plagues could win at once, but not from this one.
pathogen-reason-start-any = The Plagues cannot win at once wherever you start, so any square will do.
pathogen-reason-start-lost = The Plagues can win at once wherever you start, so hope that they miss it.

pathogen-reason-win-line = You can win in this turn, with a chain across the map.
pathogen-reason-win-settlements = You can win in this turn, with a Settlement in every Quadrant.
pathogen-reason-safe = It leaves your rival no winning reply, unlike other turns that look as good.
pathogen-reason-lost = Your rival can win after each of your best-looking turns, so hope that they miss it.

pathogen-reason-block = The aim is to block their chain at { $squares }.
pathogen-reason-line = The aim is to extend your chain through { $squares }.
pathogen-reason-settle = The aim is to build a Settlement on { $squares }.
pathogen-reason-spread = The aim is to hold more squares, by taking { $squares }.
pathogen-reason-clear = The aim is to clear their tokens off { $squares }.
pathogen-reason-build = The aim is to stack up { $squares } toward a Settlement.
pathogen-reason-lower = The aim is to knock down { $squares }, which they could grow into a Settlement.
pathogen-reason-even = No choice gains more than this one, and it leaves your rival no winning reply.
pathogen-reason-end = There is nothing left to do in this turn.
