## The story of a turn

popes-event-roll = { $purpose ->
    [inquisition] ⚖️ { $seat } rolls { $first } + { $second } for the Inquisition.
    [plague] 🎲 { $seat } rolls { $first } + { $second } for the Plague.
   *[prosperity] 🎲 { $seat } rolls { $first } + { $second } for Prosperity.
}
popes-event-population = ↳ { $direction ->
    [gain] { $seat } gains { $amount }{ $note } → **{ $now }**
    [loss] { $seat } loses { $amount }{ $note } → **{ $now }**
   *[same] { $seat } stays at **{ $now }**{ $note }
}
popes-event-acquitted = ↳ 8 or more: { $seat } is cleared.
popes-event-draw = 🃏 You draw { $cards }.
popes-event-reshuffle = 🔀 The discards are shuffled into a new draw pile.
popes-event-play = { $aim ->
    [nobody] { $emoji } { $seat } plays **{ $card }**.
    [self] { $emoji } { $seat } plays **{ $card }** at home.
   *[rival] { $emoji } { $seat } plays **{ $card }** on { $target }.
}
popes-event-discard = 🗑️ { $seat } discards **{ $card }**.
popes-event-build = 🏗️ { $seat } builds the **{ $improvement }**.
popes-event-destroyed = ↳ { $seat } loses the **{ $improvement }**.
popes-event-eliminated = 💀 { $held ->
    [0] { $seat } is eliminated.
   *[other] { $seat } is eliminated, and discards { $cards }.
}
popes-event-inquisition-drawn = ⚖️ { $seat } draws the **Inquisition**.
popes-event-inquisition = ⚖️ { $seat } sends the **Inquisition** to { $target }, who must roll for it every turn.
popes-event-inquisition-kept = ⚖️ { $seat } keeps the Inquisition.
popes-event-plague = ☠️ { $cause ->
    [drawn] { $seat } draws the **Death Ship**.
    [crowded] { $seat } reaches 100, which brings the **Death Ship**.
   *[double-ones] Double ones bring the **Death Ship**.
} **The Plague begins:** from now on, every turn's roll is a loss.
popes-event-ship = ⛵ { $seat } lands the **Death Ship** on { $target }, and play goes on from there.
popes-event-pestilence-moved = 🐀 { $seat } moves a **Pestilence** from { $source } to { $target }.
popes-event-enemy = ⚔️ { $seat } goes to war against { $target }.
popes-event-indulgence = 📜 { $seat } plays **Buy Indulgence**, and the { $card } is cancelled.
popes-event-advantage = ♟️ { $seat } plays **Tactical Advantage**: { $shift } on the roll of { $target }.
popes-event-declare = ♟️ { $result ->
    [even] { $seat } plays **Tactical Advantage** and calls even: a victory for { $target }.
   *[odd] { $seat } plays **Tactical Advantage** and calls odd: a defeat for { $target }.
}
popes-event-war-roll = 🎲 { $bonuses ->
    [0] { $seat } rolls { $die }.
   *[other] { $seat } rolls { $die }, which counts as { $total } ({ $causes }).
}
popes-event-lone-war-roll = 🎲 { $seat } rolls { $die }. Even is a victory, and odd a defeat.
popes-event-war-tie = ⚔️ A tie: both sides take a victor's losses.
popes-event-war-won = ⚔️ { $seat } is the victor in the War, at a price.
popes-event-war-lost = ⚔️ { $seat } loses the War.
popes-event-spared = ↳ Below 3: { $seat } loses nothing, and keeps the Inquisition.

## Why a roll is not what the dice show

popes-note = {" "}({ $reasons })
popes-note-built = { $count } better for Improvements
popes-note-pestilence = { $count } worse for Pestilence
popes-note-double-ones = double ones
popes-note-war = { $bonus } for { $card }
popes-note-war-sum = { $bonus } in all for any City Walls, Knights and Tactical Advantage
popes-note-town-at-war = the town that was sent to war

## The end

popes-ending-last-standing = Only one town is left standing.
popes-ending-died-together = The last towns fell together.
popes-ending-round-limit = The Plague has run its 100 rounds.

## The chart of a finished game

popes-measure = Population
    .note = Each town's Population, turn by turn.
popes-swing-rival = { $causes } from { $seat }
popes-swing-roll = { $cause ->
    [double-ones] Double ones
    [inquisition] Inquisition
    [plague] Plague roll
   *[prosperity] Prosperity roll
}
popes-swing-fell = Eliminated: { $causes }
