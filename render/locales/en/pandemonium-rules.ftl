## Playing

pandemonium-topic-goal = How to win
    .text = Wall an epidemic in with monks, have the most monks in that wall, and eradicate it with characters of its colours. The best score wins, but only if it is 0 or more. Epidemics that survive count against everybody, so rivals also need each other.
pandemonium-topic-round = Turns, rounds and the First Player
    .text = On your turn, take one action: get monk chips, take a character, eradicate, or play a special character. Players with no card in hand are skipped. Once every hand is empty, two epidemics spread, everybody picks up their used cards, and the next seat becomes First Player and starts the new round.
pandemonium-topic-cards = Hand, used cards and discards
    .text = You always have six cards, all Monks at first. A **used** card comes back to your hand next round. A **discarded** card is gone, and another takes its place among your used cards: the character that you took, or else a Monk.
pandemonium-topic-monk-chips = Monk chips and pairs
    .text =
        One Monk, or two different characters, gives **1 chip**. A matching pair gives **up to 3**: two Monks, two of the same character, or a colour with a Virgin. A Monk does not pair with a character.
        Each chip places a monk, withdraws one of yours, or goes on or off a card in a list. { $lenient ->
            [yes] Mix these as you like, and spend at least one.
           *[no] Spend at least one. The first decides where they all go: on the map, on the countries or on the characters.
        }
pandemonium-topic-monks = Placing and withdrawing monks
    .text = A monk goes on any empty space, however far from your others, and you never run out. You may withdraw only your own, for one chip each, and they do not count as dead. Monks stay where they are after an eradication, so an old wall can serve again.
pandemonium-topic-resting = Passing, resting and forced turns
    .text = { $lenient ->
        [yes] As your action, you may rest one card: it does nothing, and comes back next round. That lets you see what your rivals do first. **Done for this round** rests your whole hand, so nobody waits for you until the next round. Both are house rules of a lenient game.
       *[no] Nobody passes, so a last character that you cannot play must be discarded to take the top one. Only a player with no possible action rests a card. When everybody can tell that you have just one move, it is played for you. The option `lenient` allows passing.
    }

## Walls

pandemonium-topic-epidemic = Epidemic and focus
    .text = An epidemic starts on its country's focus, the numbered ring, and grows by chips from the bag. It is worth 3 points for each country card in it and 5 for each coloured chip. Black chips are worth nothing.
pandemonium-topic-isolation = Walling in (isolation)
    .text = An epidemic is walled in when every path from it to any other epidemic meets a monk. Everybody's monks block, and coasts do too, so a narrow place far away can be enough. Its **gaps** are the fewest spaces that would finish a wall. A wall does not stop a spread.
pandemonium-topic-control = Control and ties
    .text = Whoever has the most monks in an epidemic's innermost wall controls it, and only a controller may eradicate it. Players who tie for the most all control it, so the first to bring the right cards gets it. Control is counted again after every change.
pandemonium-topic-innermost-wall = The innermost wall
    .text = A monk counts only if it faces the epidemic on one side and the way to another epidemic on the other. So a second wall outside the first counts for nothing, and nor does a stray monk inside. To push a rival's monk out of the count, stand between it and the epidemic. One monk can count for several epidemics.
pandemonium-topic-crossings = Sea crossings and coordinates
    .text = A line across the sea makes its two ends neighbours, for paths, spreads and merges alike. It is not a space: block it with a monk on either end. Spaces are named by column, A to T from the west, and row, 1 to 17 from the north.
pandemonium-topic-eradicating = Eradicating
    .text = If you control an epidemic, discard from your hand one character for each colour in it, however many chips have that colour. Black needs no card, but an epidemic with no colour at all needs a Bishop. You score its countries and coloured chips, and get a Monk for each discard next round.

## The lists

pandemonium-topic-country-list = The country list
    .text = Each epidemic has a card in this list, and the top two spread when the round ends. Push a country down to protect your monks or prevent a merge. Leave it on top to let it gain coloured chips, which are where the points are.
pandemonium-topic-character-list = The character list
    .text = Six characters are on offer, and each costs as many cards as its position. A new one joins at the end, with as many free chips as the card above it. When the deck runs out, the discards make a new one. If there are no discards, the list gets shorter.
pandemonium-topic-list-chips = Chips on a list
    .text = After every chip the list is sorted, with the fewest chips on top and ties left as they were. So in a list without chips, one chip sends a card to the bottom. You may take off anybody's chip. Once no card in a list is without a chip, each loses one.
pandemonium-topic-taking = Taking a character
    .text = Discard one card from your hand, and use one more for each place that the character lies below the top. The third, say, costs one discard and two used cards. It joins your used cards, so **you can play it only from the next round**.

## The plague

pandemonium-topic-spreading = Spreading
    .text = When the round ends, the top two epidemics in the list spread, top first. Each puts a random chip on every space beside it, shown striped on the map, and monks there die. The two are fixed beforehand: if the first swallows the second, there is no second spread.
pandemonium-topic-dead-monks = Dead monks and the cemetery
    .text = A monk dies when a spread reaches its space, and costs its owner 2 points. Nothing else kills: a monk that is withdrawn, replaced by a Soldier or sent home by an outbreak costs nothing. The cemetery is not a space, so no path crosses it.
pandemonium-topic-merging = Merging
    .text = Epidemics that touch after a spread become one, with the name and place of the highest in the list. It keeps all their countries and chips, and each freed place in the list brings a new outbreak.
pandemonium-topic-outbreaks = New outbreaks
    .text = While the country deck lasts, each eradication or merge starts a new epidemic on one of the thin red rings. Its card goes above any card with chips. A monk on its focus goes home alive. If it starts in or beside another epidemic, they merge at once and another country is drawn.
pandemonium-topic-bag = The bag
    .text = Spreads draw their chips from the bag, and the board shows how many of each kind are left. Black chips are worth nothing, and each coloured chip is worth 5. The game ends the moment that the bag is empty, even in the middle of a spread.

## The cards

pandemonium-topic-monk = Monk card
    .text = Use one for 1 monk chip, or a pair for up to 3. Every character that you hold takes the place of a Monk, so a hand full of characters builds slowly.
pandemonium-topic-colours = Yellow, Blue and Green
    .text = When you eradicate, one of these characters pays for every chip of its colour: yellow suns, blue drops or green leaves. Two of one colour are also a matching pair, for up to 3 monk chips. A colour's cards are in the game only if the bag began with its chips.
pandemonium-topic-virgin = Virgin
    .text = She counts as one colour of your choice when you eradicate or make a matching pair. She cannot stand for a Monk or a special character, and has no action of her own. { $lenient ->
        [yes] In a pair she is only used, and comes back next round.
       *[no] Either way she is discarded, and you get a Monk next round. To keep her, use her as a plain character: with a different one for 1 chip, or with another Virgin for 3.
    }
pandemonium-topic-bishop = Bishop
    .text = Discard him to eradicate an epidemic that has only black chips, or has not spread yet. You must still control it. You score 3 for each of its countries, and get a Monk next round.
pandemonium-topic-inquisitor = Inquisitor
    .text = Discard him to take a random character from one rival's hand, to play from next round. Only you two see which. The rival gets a Monk in hand at once. If they have no character in hand he fails, and you get a Monk next round.
pandemonium-topic-alchemist = Alchemist
    .text = Discard him to swap two chips of any one epidemic for two from the bag. You need no control. Swap black chips to raise its worth, or get rid of a colour that you lack. The new chips are drawn before the old go back, and you get a Monk next round.
pandemonium-topic-soldier = Soldier
    .text = Discard him to replace one or two rival monks, anywhere on the map, with yours. They do not count as dead. You get a Monk next round.

## The end, and the rest

pandemonium-topic-ending = The end of the game
    .text = The game stops at once when the bag is empty, or when only one epidemic is left and no country remains to be drawn. So the last epidemic can never be eradicated: leave a small one.
pandemonium-topic-scoring = Scoring, the penalty and ties
    .text = Score 3 for each country card and 5 for each coloured chip that you took, less 2 for each of your dead monks. Then everybody loses the worth of every surviving epidemic. The best score wins, then the most country cards, and any tie after that is shared. If every score is below 0, nobody wins.
pandemonium-topic-secrets = What is secret
    .text = Everybody sees how many cards you have in hand, what you take from the list and what you discard. They do not see which cards you have used, or which card an Inquisitor took.
pandemonium-topic-board = Marks on the map
    .text = A numbered ring is an epidemic's focus and its place in the list, and a thin red ring is where one may break out. Stripes are where the next spreads will land. An outline shows how far a walled-in epidemic can reach, in the colours of whoever controls it. A monk on grey stone counts in a wall, and one on a pale disc has just been placed. White spaces are the ones that your menu offers.
pandemonium-topic-reconstruction = Game length and house values
    .text = A short game removes { $removed } of the { $countries } countries unseen, and has its own bag. This game is a reconstruction: our source has no map and no list of components, so our map, bag and character deck are house values. A server's admins can replace them with `/box`.
