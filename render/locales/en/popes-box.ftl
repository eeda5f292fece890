## The box's file

popes-box = The cards and Improvements of Of Popes & Plagues. Change the numbers to match your box, or to try a variant. Keep every line, and give a card a count of 0 to leave it out.
    .cards =
        One line for each card.
        count: copies in the deck, 0 to 20. The ship and the inquisition have exactly 1.
        loss: Population that the target loses, 0 to 99. In a War, the loser's.
        gain: Population for the target of a harvest or a trade, or for the player of a Crusade, 0 to 99.
        winner_loss: what a War costs its victor, 0 to 99.
        walled_loss: what the Mongols cost a town with City Walls, 0 to 99.
        roll: how much each pestilence worsens a roll, 0 to 9, or an advantage changes one, 1 to 9.
        war: what Knights add to a War die, 0 to 9.
        builds: the building that Knights bring: "walls", "aqueduct", "sewer" or "monastery".
        destroys: true if the card also destroys an Improvement, or else false.
        blocked_by: up to 2 Improvements that keep the card away: buildings, "templar" or "hospitaller".
        Six hands need at least 36 cards, besides pestilence, Knights, the ship and the inquisition.
    .improvements =
        One line for each building.
        count: copies in the supply, 0 to 20.
        roll: how much better it makes its town's Prosperity and Plague rolls, 0 to 9.
        war: what it adds to its town's War die, 0 to 9.

## Boxes that cannot make a game

popes-refusal-box-single = `{ $key }` must be 1, since the rules need exactly one { $card }.
popes-refusal-box-too-few = `{ $key }` has too few to fill six hands. It needs { $needed } besides Pestilence, Knights, the Death Ship and the Inquisition, and has { $count }.
