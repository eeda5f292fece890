popes-name = Of Popes & Plagues
popes-blurb = Grow your town, wreck your neighbours', and be the last one alive when the Plague comes.
popes-credit = An unofficial version of Of Popes & Plagues (Hillary's Toy Box), designed by Tray Green and Dawn Payn.
popes-primer =
    Everyone starts with 50 Population. **Be the last town with any left.**
    Your turn has two steps:
    1. **Roll** two dice. In Prosperity you gain that many people. Once the Death Ship has brought the Plague, you lose that many.
    2. **Play a card, build an Improvement or discard.** Your hand refills by itself.

    Each Improvement you build makes your rolls 1 better, and each Pestilence makes them 1 worse. Doubles let you move Pestilence. Double ones cost 20.
    Two cards work out of turn, *Buy Indulgence* and *Tactical Advantage*. Your standing orders play them for you while you are away.
popes-lobby-tip = Tip: the option *Shorter game* suits a first game.
popes-score = { $score ->
    [0] eliminated
   *[other] { $score } Population
}
popes-ending-last-standing = Only one town is left standing.
popes-ending-died-together = The last towns fell together, so they share the win.
popes-ending-round-limit = After 100 rounds of Plague, the largest town wins.

## Options

popes-option-short = Shorter game
    .help = The Death Ship is among the first 10 cards, so the Plague comes early.
popes-option-scarce_improvements = Scarce Improvements
    .help = Only two of each Improvement. Meant for two or three players.
popes-option-prosperity_building = No building in the Plague
    .help = Improvements are built only in Prosperity. Knights still build theirs.
popes-option-plague_at_100 = Plague at 100
    .help = The first town to reach 100 Population brings the Death Ship.
popes-option-templar_trial = Trial of the Templars
    .help = The Inquisition must go to whoever has the Knights Templar, and removes them.

## Cards

popes-card-harvest = Bumper Harvest
    .effect = One town gains 5
popes-card-trade = Trade Center
    .effect = One town gains 10
popes-card-migration = Mass Migration
    .effect = Take 5 from every rival, and you may move a Pestilence
popes-card-childrens-crusade = Children's Crusade
    .effect = One town loses 15 and you gain 15. Knights block it
popes-card-pestilence = Pestilence
    .effect = One town loses 5, and its rolls are 1 worse from now on
popes-card-crusade = Crusade
    .effect = One town loses 10. Knights block it
popes-card-drought = Drought
    .effect = One town loses 10. An Aqueduct blocks it
popes-card-famine = Famine
    .effect = One town loses 10
popes-card-flood = Flood
    .effect = One town loses 10. A Sewer blocks it
popes-card-fire = Fire
    .effect = One town loses 5 and an Improvement
popes-card-earthquake = Earthquake
    .effect = One town loses 5 and an Improvement
popes-card-vikings = Viking Raid
    .effect = One town loses 10. City Walls block it
popes-card-mongols = Mongol Raid
    .effect = Every rival loses 10 (5 behind Walls) and an Improvement
popes-card-minor-war = Minor War
    .effect = Send a town to war: a win costs 5, a defeat 10
popes-card-major-war = Major War
    .effect = Send a town to war: a win costs 10, a defeat 20 and an Improvement
popes-card-advantage = Tactical Advantage
    .effect = After any roll, add or subtract 2
popes-card-indulgence = Buy Indulgence
    .effect = Cancels a War or a Crusade as it is played
popes-card-templar = Knights Templar
    .effect = You get City Walls, +1 in War, and safety from Crusades
popes-card-hospitaller = Knights Hospitaller
    .effect = You get a Monastery, +1 in War, and safety from Crusades
popes-card-ship = Death Ship
    .effect = One town loses 10 and goes next. The Plague begins
popes-card-inquisition = Inquisition
    .effect = Each turn its town rolls again: 7 or less costs 5
popes-card-walls = City Walls
    .effect = Rolls 1 better, +1 in War, blocks Vikings, halves Mongols
popes-card-aqueduct = Aqueduct
    .effect = Rolls 1 better, blocks Drought
popes-card-sewer = Sewer
    .effect = Rolls 1 better, blocks Flood
popes-card-monastery = Monastery
    .effect = Rolls 1 better

## Standing orders

popes-order-indulgence = Buy Indulgence
    .serious = Cancel any Crusade or Major War against me
    .always = Cancel any War or Crusade that hits me
    .hold = Never play it for me
popes-order-advantage = Tactical Advantage
    .decisive = Play it to win my War or to live through a roll
    .ruthless = Play it to win my War, to survive a roll, or to make a rival's roll fatal
    .survive = Play it only to survive my own roll
    .hold = Never play it for me

## Commands

popes-verb-roll = Roll
    .help = Roll the dice to begin your turn
popes-verb-play = Play
    .help = Play a card from your hand
popes-verb-discard = Discard
    .help = Discard a card instead of playing one
popes-verb-build = Build
    .help = Build an Improvement instead of playing a card
popes-verb-enemy = Enemy
    .help = Name the town that you go to War against
popes-verb-destroy = Destroy
    .help = Choose which Improvement a town loses
popes-verb-move = Move
    .help = Move a Pestilence from one town to another
popes-verb-inquisition = Inquisition
    .help = Send the Inquisition to a town
popes-verb-keep = Keep
    .help = Leave the Pestilence or the Inquisition where it is
popes-verb-ship = Ship
    .help = Choose where the Death Ship lands
popes-verb-advantage = Advantage
    .help = Change a roll with Tactical Advantage
popes-verb-indulgence = Indulgence
    .help = Cancel a War or a Crusade with Buy Indulgence
popes-verb-pass = Pass
    .help = Play no card in answer

## Refusals

popes-refusal-other-step = That does not fit this step. { $step ->
    [roll] A turn begins with your roll.
    [act] Now you play a card, build an Improvement or discard.
    [enemy] First name your enemy in this War.
    [destroy] First choose which Improvement is destroyed.
    [inquisition] First send the Inquisition to a town.
    [escape] First send the Inquisition on, or keep it.
    [ship] First choose where the Death Ship lands.
    [indulgence] Now you can only play Buy Indulgence, or pass.
    [advantage] Now you can only play Tactical Advantage, or pass.
    [declare] Now you can only play Tactical Advantage, or pass.
   *[pestilence] First move a Pestilence, or keep them where they are.
}
popes-refusal-no-such-card = There is no card called { $text }. You hold { $cards }.
popes-refusal-not-in-hand = You do not hold { $card }.
popes-refusal-response-card = { $card } is played only in answer to a roll or a card. As your turn's action, you can only discard it.
popes-refusal-no-target = { $card } needs no target here: leave the number out.
popes-refusal-knights-at-home = The { $card } always join your own town: leave the number out.
popes-refusal-blocked = { $seat } is safe from { $card }, thanks to the { $improvement }.
popes-refusal-no-such-seat = { $text } is not a town. Pick one from the list, or type its seat number, 0 to { $last }.
popes-refusal-eliminated = { $seat } is already eliminated.
popes-refusal-no-building-in-plague = At this table, nothing can be built once the Plague has begun.
popes-refusal-nothing-to-build = The supply has no Improvement that you lack.
popes-refusal-no-such-improvement = { $text } cannot be built. You can build `walls`, `aqueduct`, `sewer` or `monastery`.
popes-refusal-already-owned = You already have the { $improvement }, and a town has only one of each Improvement.
popes-refusal-none-left = The supply has no { $improvement } left.
popes-refusal-not-owned = Choose one of the Improvements that { $seat } has: { $improvements }.
popes-refusal-enemy = Your enemy must be neither you nor the player who started the War.
popes-refusal-no-pestilence = { $seat } has no Pestilence to move.
popes-refusal-moved-once = Each Pestilence moves only once, and the one that { $seat } has was just moved.
popes-refusal-must-change-hands = A Pestilence must move to a different town.
popes-refusal-templar-trial = At this table, the Inquisition must go to { $seat }, who has the Knights Templar.
popes-refusal-already-accused = You have the Inquisition already. Send it to another town, or `keep` it.
popes-refusal-advantage-words = { $roll ->
    [lone-war] In a two-player War, Tactical Advantage declares the die `even` or `odd`.
    [war] Say `up` or `down`, and then the seat number of one side of the War.
   *[roll] Say whether the roll goes `up` or `down`.
}
