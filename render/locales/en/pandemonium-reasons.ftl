## Why a hint is a good move

pandemonium-reason-win = Eradicating { $country } ends the game, and you win.
pandemonium-reason-points = Eradicating { $country } scores { $points } points.
pandemonium-reason-last-points = It ends the game without a win, but { $country } is the richest prize left, at { $points } points.
pandemonium-reason-points-first = It scores { $points } points for { $country }, before a rival who shares control can.

pandemonium-reason-cure-for = You lack a card to eradicate { $country }, and the { $card } card will do.
pandemonium-reason-cure-in-store = The { $card } card can help you eradicate an epidemic in a later round.
pandemonium-reason-fresh-card = Taking it brings a new character onto the list, maybe one that eradicates.
pandemonium-reason-no-stranding = A bolder move would leave you a lone character, which you might have to discard.
pandemonium-reason-least-harm = You may not pass, and this move costs you least.
pandemonium-reason-nothing-worth-a-card = Nothing that your cards can do this round is worth its cost.
pandemonium-reason-only-move = It is your only possible move.
pandemonium-reason-turn-over = Your action is complete, so the turn can pass.

pandemonium-reason-wall = { $monks ->
    [one] One more monk gives { $country } a wall that outlasts the next spread.
   *[other] { $monks } more monks give { $country } a wall that outlasts the next spread.
}
pandemonium-reason-wall-with-cure = { $monks ->
    [one] One more monk walls in { $country },
   *[other] { $monks } more monks wall in { $country },
} and you own the cards to eradicate it as it stands.
pandemonium-reason-shared-wall = { $monks ->
    [one] One more monk walls in { $country }:
   *[other] { $monks } more monks wall in { $country }:
} a rival would control it, but plague left at the end costs you too.
pandemonium-reason-rush = { $monks ->
    [one] One more monk gives you
   *[other] { $monks } more monks give you
} control of { $country }, in time to eradicate it this round.
pandemonium-reason-contest = { $monks ->
    [one] One monk inside the wall gives you
   *[other] { $monks } monks inside the wall give you
} control of { $country }.
pandemonium-reason-withdraw = It is time to withdraw a monk whom the next spread would kill.
pandemonium-reason-cheaper-cure = A chip on the top character moves the { $card } card up, so it costs less.
pandemonium-reason-milder-spread = If { $due } spread next instead, the plague is easier to cure.
pandemonium-reason-no-merger = If { $due } spread next instead, fewer epidemics merge.
pandemonium-reason-own-monks = If { $due } spread next instead, fewer of your monks die.
pandemonium-reason-rival-monks = If { $due } spread next instead, fewer monks die, so more walls stand.
pandemonium-reason-play-on = If { $due } spread next instead, the bag lasts and you have more time to score.
pandemonium-reason-end-now = If { $due } spread next instead, the bag runs out while you are well ahead.
pandemonium-reason-idle-chip = A chip must be spent, and on the last country it changes nothing for now.
pandemonium-reason-no-use-for-chips = Your other chips would do no good.

pandemonium-reason-theft = From the cards seen so far, { $victim } may hold a character worth taking.
pandemonium-reason-purge = It can rid { $country } of a colour that you have no card for.
pandemonium-reason-enrich = New chips may make { $country } worth more when you eradicate it.
pandemonium-reason-spoil = New chips may make { $country } worth less to the rival who controls it.
pandemonium-reason-shrink = New chips may make { $country } cost everybody less if it survives.
pandemonium-reason-monk-back = Playing the { $card } card frees its place for a Monk.
pandemonium-reason-takeover = Replacing this monk strengthens you in the wall, and you then control { $country }.
pandemonium-reason-inroad = Replacing this monk brings you closer to controlling { $country }.
pandemonium-reason-no-more-takeovers = No other rival monk is worth replacing.
