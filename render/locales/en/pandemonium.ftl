## The game

pandemonium-name = Pandemonium
pandemonium-blurb = Wall in the Black Death with your monks, and be the one who ends each epidemic.
pandemonium-primer =
    { "**" }Wall epidemics in, then eradicate them for points.**
    You have 6 cards a round, and one action a turn:
    📿 **Place monks.** One Monk card gives 1 chip, and a matching pair gives 3. A chip put on a list pushes that card down it.
    🃏 **Take a character**, which replaces one of your cards.
    🔥 **Eradicate** an epidemic that monks cut off from all the others. You need the most monks in its wall, and one character for each colour of chip in it.
    ⚗️ **Play a special character.**
    When all hands are empty, the top two countries spread, and kill any monk beside them.
    🏆 **Score** +3 a country, +5 a coloured chip and −2 a dead monk. The game ends when one epidemic is left or the bag is empty. Whatever survives counts against everybody, so you can all lose.
pandemonium-credit = A reconstruction from a fan translation of the French rules, whose designer is unknown to us. The map and numbers are house values. Coasts: Natural Earth.
pandemonium-lobby-tip = A short game takes about 20 to 30 turns each, and a full one about half as many again.
pandemonium-option-length = Length
    .help = How many countries can be struck, and how large the bag of chips is.
    .short = Short: some countries removed
    .full = Full: every country
pandemonium-option-lenient = Lenient rules
    .help = House rules: split your chips freely, pass, and keep a Virgin used in a pair. It has its own bag.
pandemonium-score = { $score ->
    [one] { $score } point
   *[other] { $score } points
}

## Commands

pandemonium-verb-use = Use cards
    .help = Use a Monk or a pair of cards to get monk chips.
pandemonium-verb-place = Place a monk
    .help = Spend a chip to put a monk on an empty space, such as G9.
pandemonium-verb-remove = Remove a monk
    .help = Spend a chip to take one of your monks off the map.
pandemonium-verb-chip = Push a card down
    .help = Put a chip on a country or a character, to push it down its list.
pandemonium-verb-unchip = Pull a card up
    .help = Take a chip off a country or a character.
pandemonium-verb-take = Take a character
    .help = Take a character: its name or position, the card to discard, then the cards to use.
pandemonium-verb-eradicate = Eradicate
    .help = Eradicate an epidemic that you control, with one card for each of its colours.
pandemonium-verb-bishop = Bishop
    .help = Eradicate an epidemic that you control and that has no coloured chip.
pandemonium-verb-inquisitor = Inquisitor
    .help = Take a random character from a rival's hand.
pandemonium-verb-alchemist = Alchemist
    .help = Swap two chips of an epidemic for two from the bag.
pandemonium-verb-soldier = Soldier
    .help = Replace a rival's monk with yours. One Soldier can do this twice.
pandemonium-verb-rest = Rest a card
    .help = Use one card for no effect: in a lenient game, or if you can do nothing else.
pandemonium-verb-end = End turn
    .help = End your turn.
pandemonium-verb-done = Done for this round
    .help = In a lenient game: end your turn, and sit out the rest of the round.

## Names

pandemonium-country-portugal = Portugal
pandemonium-country-castile = Castile
pandemonium-country-aragon = Aragon
pandemonium-country-france = France
pandemonium-country-england = England
pandemonium-country-scotland = Scotland
pandemonium-country-denmark = Denmark
pandemonium-country-sweden = Sweden
pandemonium-country-empire = Empire
pandemonium-country-rome = Rome
pandemonium-country-sicily = Sicily
pandemonium-country-tunis = Tunis
pandemonium-country-poland = Poland
pandemonium-country-lithuania = Lithuania
pandemonium-country-hungary = Hungary
pandemonium-country-bulgaria = Bulgaria
pandemonium-country-byzantium = Byzantium
pandemonium-country-ankara = Ankara
pandemonium-region-isles = British Isles
pandemonium-region-north = Scandinavia
pandemonium-region-baltic = Baltic
pandemonium-region-france = France
pandemonium-region-empire = Empire
pandemonium-region-poland = Poland
pandemonium-region-hungary = Hungary
pandemonium-region-iberia = Iberia
pandemonium-region-italy = Italy
pandemonium-region-balkans = Balkans
pandemonium-region-africa = Africa
pandemonium-region-anatolia = Anatolia
pandemonium-chips-black = { $count } black
    .name = black
pandemonium-chips-yellow = { $count } yellow
    .name = yellow
pandemonium-chips-blue = { $count } blue
    .name = blue
pandemonium-chips-green = { $count } green
    .name = green
pandemonium-card-monk = Monk
    .counted = { $count ->
        [one] 1 Monk
       *[other] { $count } Monks
    }
    .power = One gives 1 monk chip. A pair gives 3.
pandemonium-card-yellow = Yellow
    .counted = { $count ->
        [one] Yellow
       *[other] { $count } Yellows
    }
    .power = Pays for all the yellow chips when you eradicate.
pandemonium-card-blue = Blue
    .counted = { $count ->
        [one] Blue
       *[other] { $count } Blues
    }
    .power = Pays for all the blue chips when you eradicate.
pandemonium-card-green = Green
    .counted = { $count ->
        [one] Green
       *[other] { $count } Greens
    }
    .power = Pays for all the green chips when you eradicate.
pandemonium-card-virgin = Virgin
    .counted = { $count ->
        [one] Virgin
       *[other] { $count } Virgins
    }
    .power = Stands for any one colour.
    .spent = Stands for any one colour, and is then discarded.
pandemonium-card-bishop = Bishop
    .counted = { $count ->
        [one] Bishop
       *[other] { $count } Bishops
    }
    .power = Eradicates an epidemic that you control, if it has no coloured chip.
pandemonium-card-inquisitor = Inquisitor
    .counted = { $count ->
        [one] Inquisitor
       *[other] { $count } Inquisitors
    }
    .power = Takes a random character from a rival's hand.
pandemonium-card-alchemist = Alchemist
    .counted = { $count ->
        [one] Alchemist
       *[other] { $count } Alchemists
    }
    .power = Swaps two chips of any epidemic for two from the bag.
pandemonium-card-soldier = Soldier
    .counted = { $count ->
        [one] Soldier
       *[other] { $count } Soldiers
    }
    .power = Replaces one or two rival monks with yours.
