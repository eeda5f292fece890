## Buttons and lists

button-turn = Take turn
button-hand = My hand
button-refresh = Refresh
button-undo = Undo
button-orders = Orders
button-why = Why?
button-hint = Hint
button-follow = Play the hint
button-rules = Rules
button-export = Record
button-back = Back
button-previous = Previous page
button-more = Next page
button-pass-on = Pass until my next turn
button-next-game = Next game: { $game }
button-join = Join
button-leave = Leave
button-options = Options
button-start = Start
button-side = Play { $side }
button-any-side = Any side
button-drop-computer = Remove computer
button-thread = Open it in a thread
button-result = See the result
button-rematch = Rematch
button-log = Log
button-first = First
button-earlier = Earlier
button-later = Later
button-last = Latest
button-resign = Yes, resign
button-end = Yes, end the game
button-cancel = Cancel
button-substitute = Take this seat
button-stay = I'm still playing
button-resume = Resume
button-forget = Delete my data
button-snooze = Snooze { $hours } h
button-vote-yes = Yes
button-vote-no = No
button-vote-wait = Wait
button-vote-computer = Computer plays this turn
button-vote-free = Free the seat
list-choose = { $beside ->
    [buttons] Other choices…
   *[nothing] Choose…
}{ $pages ->
    [1] {""}
   *[other] {" "}(page { $page } of { $pages })
}
list-order = Change the order for { $card }…
list-options = Change an option…
list-computer = Add computer…
list-topics = Look something up…
list-games = Choose a game…
