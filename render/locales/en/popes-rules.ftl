## The labelled picture

popes-guide =
    .phase = Rolls gain in Prosperity, and lose in the Plague
    .turn = Who is to play
    .population = Population. At 0 the town is eliminated
    .badges = Badges: the town's Improvements
    .hand = Cards in hand
    .roll = The last roll. A skull is a 1
    .card = The last card, who played it, and on whom
    .key = What each badge means, and how many are left to build

## Terms and rulings

popes-topic-turn = Your turn
    .text =
        1. **Roll** two dice: a gain in Prosperity, a loss in the Plague.
        2. If you have the Inquisition, you roll for it too.
        3. Your hand is filled to six cards.
        4. **Do one thing:** play a card, build an Improvement or discard.
popes-topic-winning = Population and winning
    .text = Every town starts with 50 Population, and there is no upper limit. The last town with any left wins. If the last towns die together, they share the win.
popes-topic-prosperity = Prosperity
    .text = The first phase. You gain what you roll, more for the Improvements that you have built, and less for each Pestilence. It lasts until the Death Ship comes.
popes-topic-plague = The Plague
    .text = The second phase, which the Death Ship starts. You lose what you roll, less for the Improvements that you have built, and more for each Pestilence. A total below 0 is a gain.
popes-topic-doubles = Doubles
    .text = When your turn's roll or your Inquisition roll shows two equal dice, you may move Pestilence after its result. Double ones have their own rule. Tactical Advantage cannot make or spoil doubles, and War dice never count.
popes-topic-double-ones = Double ones (two skulls)
    .text = { $rules ->
        [1] You lose 20 in place of the roll's result, and then, if you survive, you may move Pestilence.
       *[other] You may move Pestilence, and then you lose 20 in place of the roll's result. If the move leaves yours the only town, the game ends before the loss.
    } No card or Improvement changes the 20. In Prosperity they also bring the Death Ship, which you aim.
popes-topic-moving = Moving Pestilence
    .text = After doubles you may move every Pestilence once, whoever has it. After Mass Migration you may move one. It must go to a different town, which loses as many as when the card is played.
popes-topic-improvements = Improvements
    .text = In place of playing a card you may build City Walls, an Aqueduct, a Sewer or a Monastery, for free. Each makes your turn's roll better, by the number on it. You may have one of each, while the supply lasts. Knights are Improvements too, but come as cards.
popes-topic-destroying = Losing an Improvement
    .text = Whoever played the card picks the Improvement. In a War between two towns the winner picks, if still alive. A lost building leaves the game, and lost Knights are discarded.
popes-topic-targets = Targets
    .text = You may play a card on any living town, your own included, unless one of its Improvements blocks that card. { $rules ->
        [1] Knights always join your own town.
       *[other] Knights join your own town, unless you give them to a rival.
    }
popes-topic-discards = Discards and the deck
    .text = You may always discard a card as your turn's action. Discards are face up, and so is an eliminated player's hand. When the deck runs out, they are shuffled to make a new one.
popes-topic-war = War
    .text = The town that the card hits names its enemy, who cannot be the card's player. Each side rolls a die, and adds the War bonus of its Improvements, such as City Walls and Knights. The higher total wins, but both take losses. On a tie both take a winner's losses and roll again, keeping any Tactical Advantage. A death ends the War.
popes-topic-lone-war = War with two players left
    .text = The target fights alone, with one die: even wins and odd loses. City Walls and Knights do not count. Before the roll, one Tactical Advantage calls the result. If a second is played, the die is rolled after all.
popes-topic-answers = Playing out of turn
    .text = Anyone alive may answer a roll with Tactical Advantage, and a War or a Crusade with Buy Indulgence. Answers are secret until all are in, and nobody sees who passed. Nobody is asked while every copy of the card is in the discards.
popes-topic-orders = Standing orders
    .text = Your orders play Buy Indulgence and Tactical Advantage for you while you are away. { $rules ->
        [1] Unless you change them, they cancel any Crusade or Major War against you, win your War, or save you from a fatal roll.
       *[other] Unless you change them, they cancel any Crusade or Major War against you and a Minor War that could kill you. They also win you the game or your War, or save you from a fatal roll.
    } Two more can name your enemy in a War and pick the Improvement to destroy, so that nobody waits for you. They are secret. Change them with `/orders`.
popes-topic-elimination = Elimination
    .text = A town at 0 is out at once. Its hand, Pestilence and Knights are discarded, and its buildings leave the game. If it has the Inquisition, it sends that on. Whoever dies later ranks higher.
popes-topic-badges = Badges on the board
    .text = The **rat** counts a town's Pestilence, and the **red mitre** is the Inquisition. The **white shield** is the Knights Templar, and the **black shield** the Knights Hospitaller. The other discs are buildings. The foot of the board names them all.
popes-topic-round-limit = Round limit
    .text = A house rule: after 100 rounds of Plague the largest town wins, and a tie is shared. Rounds are counted from the town that the Death Ship hit.
popes-topic-house-values = House values
    .text = { $box ->
        [own] This game uses a box from its server, which sets the number of each card and building, and the figures on them.
       *[house] The rulebook does not list its deck. The number of each card, and what each building does, are this version's own. Effects that the rulebook leaves out follow fans' lists of the 1993 game Plague & Pestilence.
    }

## Cards. Each one's name and effect are in popes.ftl.

popes-entry-card =
    { $effect }.
    Copies in the game: { $count }.
popes-entry-migration = You gain only what your rivals really lose.
popes-entry-childrens-crusade = You get your whole gain, even if the town had fewer. It counts as a Crusade, so Buy Indulgence cancels it.
popes-entry-crusade = Buy Indulgence cancels it.
popes-entry-pestilence = It stays on the town, shown as a rat, and several add up. Doubles or a Mass Migration can move it.
popes-entry-mongols = You pick the Improvement that each rival loses.
popes-entry-minor-war = The town names its enemy, who cannot be you. Buy Indulgence cancels it.
popes-entry-major-war = { popes-entry-minor-war }
popes-entry-advantage = Anyone may play it on anyone's roll, except double ones. Cards add up, and after one is played everyone may answer again. With two players left, it calls a War's result before the roll.
popes-entry-indulgence = Also called Negotiated Peace. Anyone may play it, when both sides are known but no die has been rolled. Nothing counters it. If two are offered, only one is spent.
popes-entry-templar = { $rules ->
    [1] They stay on your own town until a card destroys them.
   *[other] They join your town, or a rival's if you name one, until a card destroys them.
} Their building comes to that town at once, if the supply has one and the town lacks it, and it outlasts them.
popes-entry-hospitaller = { popes-entry-templar }
popes-entry-ship = Whoever draws it, or rolls double ones in Prosperity, aims it at once at any town. That ends the turn, and play goes on from the target.
popes-entry-inquisition = Whoever draws it sends it at once to any town, where a mitre marks it. On 8 or more its holder may send it on. Only Tactical Advantage changes that roll. { $rules ->
    [1] A total below 3 costs as much as 3 to 7.
   *[other] A total below 3 costs nothing.
}
