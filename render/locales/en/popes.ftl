popes-name = Of Popes & Plagues
popes-blurb = Grow your town, wreck your neighbours', and be the last one alive when the Plague comes.
popes-credit = An unofficial version of Of Popes & Plagues (Hillary's Toy Box), designed by Tray Green and Dawn Payn.
popes-primer =
    Everyone starts with 50 Population. **Be the last town with any left.**
    Your turn has two steps:
    1. **Roll** two dice. In Prosperity you gain that many people. Once the Death Ship has brought the Plague, you lose that many.
    2. **Play a card, build an Improvement or discard.** Your hand refills by itself.

    The Improvements that you build make your rolls better, and Pestilence makes them worse. Doubles let you move Pestilence. Double ones cost 20.
    Two cards work out of turn, *Buy Indulgence* and *Tactical Advantage*. Your standing orders play them for you while you are away.
popes-lobby-tip = Tip: the option *Shorter game* suits a first game.
popes-score = { $score ->
    [0] eliminated
   *[other] { $score } Population
}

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

## Names of cards. A short one is for a button

popes-card-harvest = Bumper Harvest
    .short = Harvest
popes-card-trade = Trade Center
    .short = Trade
popes-card-migration = Mass Migration
    .short = Migration
popes-card-childrens-crusade = Children's Crusade
popes-card-pestilence = Pestilence
popes-card-crusade = Crusade
popes-card-drought = Drought
popes-card-famine = Famine
popes-card-flood = Flood
popes-card-fire = Fire
popes-card-earthquake = Earthquake
popes-card-vikings = Viking Raid
    .short = Vikings
popes-card-mongols = Mongol Raid
    .short = Mongols
popes-card-minor-war = Minor War
popes-card-major-war = Major War
popes-card-advantage = Tactical Advantage
    .short = Advantage
popes-card-indulgence = Buy Indulgence
    .short = Indulgence
popes-card-templar = Knights Templar
    .short = Templars
popes-card-hospitaller = Knights Hospitaller
    .short = Hospitallers
popes-card-ship = Death Ship
popes-card-inquisition = Inquisition
popes-card-walls = City Walls
    .short = Walls
popes-card-aqueduct = Aqueduct
popes-card-sewer = Sewer
popes-card-monastery = Monastery
popes-family =
    .knights = Knights
    .crusades = Crusades

## What cards do, with the numbers of the box. A gist stands under the main number

popes-effect-gift = One town gains { $gain }
    .gist = Grows one town
popes-effect-migration = Take { $loss } from every rival, and you may move a Pestilence
    .gist = From each rival, to you
popes-effect-crusade = { $gain ->
    [0] One town loses { $loss }
   *[other] One town loses { $loss } and you gain { $gain }
}
    .gist = { $gain ->
        [0] Hits one town
       *[other] Hits one town, and you gain { $gain }
    }
popes-effect-pestilence = One town loses { $loss }, and its rolls are { $roll } worse from now on
    .gist = Stays, and makes rolls { $roll } worse
popes-effect-disaster = { $destroys ->
    [yes] One town loses { $loss } and an Improvement
   *[no] One town loses { $loss }
}
    .gist = { $destroys ->
        [yes] Also destroys an Improvement
       *[no] Hits one town
    }
popes-effect-raid = { $destroys ->
    [yes] Every rival loses { $loss } ({ $walled_loss } behind Walls) and an Improvement
   *[no] Every rival loses { $loss } ({ $walled_loss } behind Walls)
}
    .gist = { $destroys ->
        [yes] Every rival, and an Improvement
       *[no] Hits every rival
    }
popes-effect-war = { $destroys ->
    [yes] Send a town to war: a victory costs { $winner_loss }, a defeat { $loss } and an Improvement
   *[no] Send a town to war: a victory costs { $winner_loss }, a defeat { $loss }
}
    .gist = Sends a town to war
popes-effect-advantage = After any roll, add or subtract { $roll }
    .gist = Out of turn: changes a roll
popes-effect-indulgence = Cancels a War or a Crusade as it is played
    .gist = Out of turn: stops War or Crusade
popes-effect-ship = One town loses { $loss } and goes next. The Plague begins
    .gist = Starts the Plague
popes-effect-inquisition = Each turn its town rolls again: 3 to 7 costs { $loss }
    .gist = A trial each turn
popes-effect-blocked = { $effect }. Blocked by { $improvements }
    .gist = Hits one town with no { $improvements }
popes-benefit-roll = rolls { $roll } better
popes-benefit-war = +{ $war } in War
popes-benefit-blocks = blocks { $cards }
popes-benefit-builds = brings the { $improvement }
popes-benefit-raid = Mongols cost { $loss }
popes-benefit-none = no effect

## Standing orders

popes-order-indulgence = Buy Indulgence
    .prudent = Cancel any Crusade or Major War against me, and a Minor War that could kill me
    .serious = Cancel any Crusade or Major War against me, but never a Minor War
    .always = Cancel any War or Crusade that hits me
    .hold = Never play it for me
popes-order-advantage = Tactical Advantage
    .winning = Play it to win the game, to survive, or to win my War
    .decisive = Play it only to win my War or to live through a roll
    .ruthless = Play it to win, to survive, or to make any rival's roll fatal
    .survive = Play it only to survive my own roll
    .hold = Never play it for me
popes-order-enemy = Choice of enemy
    .ask = Ask me whom to fight
    .weakest = Fight the town that I am likeliest to beat
    .largest = Fight the largest town
popes-order-destroy = Choice of what to destroy
    .ask = Ask me which Improvement to destroy
    .war = After a War, destroy the most useful Improvement
    .always = Always destroy the most useful Improvement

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
