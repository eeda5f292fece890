## Plague Inc.: what /rules looks up

plagueinc-topic-turn = A turn
    .text = Five phases, in order: collect **DNA**, take a **country**, **evolve** a trait if you like, **infect** cities, and roll for **death** in each full country that you control. Whatever needs no decision is done for you.
plagueinc-topic-dna = DNA
    .text = DNA is both your money and your score. Each turn you collect 1 for every country that you control, and a kill pays 1 for every token that you had there. It never falls below 0, and has no upper limit.
plagueinc-topic-control = Control
    .text = You control a country if you have a token in it and nobody has more. Tied players all control it. Control pays 1 DNA a turn, and makes you roll to kill the country once it is full.
plagueinc-topic-country-phase = Taking a country
    .text = Each turn you must take a face-up country, or turn over the top of the deck for all to see. Then either **place** it on the board, where anyone may infect it, or **discard** it and swap all your trait cards for 5 new ones. That is the usual way to get new traits. Early on, place countries that you can reach and your rivals cannot.
plagueinc-topic-continents = Continents and their slots
    .text = North America and Oceania hold 3 countries each, South America 4, and Europe, Africa and Asia 5. You may take a country whose continent is full, but must then discard it for a new hand. A kill frees a slot.
plagueinc-topic-evolution = Evolving
    .text = Once a turn you may pay for a trait in your hand and put it in a free slot. You draw no replacement. Traits add infectivity or lethality, resist a climate, or open airports or seaports; numbers add up. Each trait that you still have at the end refunds its printed cost.
plagueinc-topic-slots = Slots and abilities
    .text = Your Evolution Slide has five slots for traits. Some show an ability, which you may use once a turn until a trait covers it. You choose the slot, so fill the plain ones first.
plagueinc-topic-devolving = Devolving
    .text = At any decision in your own turn you may discard evolved traits, though not while a roll is being settled. It is free, and frees the slot and its ability at once. You get no DNA back, now or at the end.{ $rules ->
        [1] {""}
       *[other] {" "}While a trait covers an ability that you could use, your income waits for your first choice, so you can devolve before it.
    }
plagueinc-topic-infection = Infecting and infectivity
    .text = You must place as many tokens as your infectivity, which starts at 2 and is counted as the phase begins. Each goes in an empty city of a country that you are connected to and whose climate you resist. You stop early only if there is no such city, or all 16 of your tokens are on the board.
plagueinc-topic-connections = Connections, airports and seaports
    .text = You are connected to every country on a continent where you have a token. If you spread by airport (Airborne) and have a token in a country with one, you are connected to every airport. Seaports (Waterborne) work the same way. A token that you have just placed counts at once.
plagueinc-topic-climate = Hot and cold countries
    .text = To place a token in a hot or cold country you need a trait that resists that climate, even if you are already there. Tokens stay if you lose the trait. Outbreak and some events ignore climate.
plagueinc-topic-rolls = Death rolls and lethality
    .text = After infecting you must roll once for each full country that you control, in any order. A die no higher than your lethality, which starts at 1, kills it. You cannot decline, even if the kill would take your last token. A country that is filled at the end of a turn waits for a later roll.
plagueinc-topic-kills = Kills
    .text = When a country is killed, everyone in it gains 1 DNA per token and draws an event card, unless they hold 3. Their tokens go home. The killer keeps the country, which counts towards Continent Killer and Ultimate Wipeout.
plagueinc-topic-events = Event cards
    .text = You draw one when a country is killed with your token in it, and hold 3 at most. Play as many as you like, each at its own moment, but not one that could do nothing. “Up to” means at least one. “Place” uses your spare tokens, and a country that you “infect” is one with your token in it. Moved tokens ignore climate, connections and Alerts.
plagueinc-topic-event-timing = The start and end of a turn
    .text = As your turn starts, your Alerts end, your Nuclear Strike lands, and you restart if you must. You may then play start-of-turn events, until you collect DNA or take a country. End-of-turn events come after your rolls, and some need you to have killed a country in that turn.
plagueinc-topic-reactions = Reactions and standing orders
    .text = Absorb, Bird Migration, CDC Alert, Emergency Care and Neutralise answer somebody’s move. So that nobody waits for you, each is played when your secret standing order says so. Change it with `/orders`. In your own turn you are asked if the card could help. An order never answers your own move.
plagueinc-topic-alerts = Alerts
    .text = A Pandemic Alert closes a continent, and a CDC Alert a country, until its player’s next turn. Nobody may place a token there, even by Absorb or Bird Migration. Tokens may still be moved in, and a restart ignores Alerts.
plagueinc-topic-restarting = Restarting
    .text = If your turn starts with none of your tokens on the board, take a country and place it, or discard it with no new hand if it does not fit. Put a token in any empty city, pay 7 DNA or all that you have, and then take a normal turn. With no empty city you pay nothing and try again next turn. With no country left to take, the game ends.
plagueinc-topic-sudden-death = Sudden Death and the end
    .text = It begins when the last country is taken. From then on you roll for every full country in which you have a token, even without control (not in the retail edition). The game ends after the first turn that leaves any disease with no token on the board. That disease can still win.
plagueinc-topic-deadlock = Deadlock (house rule)
    .text = So that every game ends, it also stops when Sudden Death has lasted 20 rounds, or has gone a full round in which nobody placed or rolled{ $rules ->
        [1] .
       *[other] , and nobody now could.
    }
plagueinc-topic-scoring = Final scores
    .text = Add your DNA, the printed cost of each trait on your slide, and your bonuses: 6 for each Continent Killer, 7 for Ultimate Wipeout and 4 for Lucky Escape. The highest total wins, and a tie is a shared win.
plagueinc-topic-continent-killer = Continent Killer
    .text = At the end, 6 DNA for each continent on which you killed the most countries. Tied players each get it. A continent with no kill pays nobody.
plagueinc-topic-ultimate-wipeout = Ultimate Wipeout
    .text = At the end, 7 DNA for whoever killed the country with the most cities, of those that were killed. Tied players each get it, once.
plagueinc-topic-lucky-escape = Lucky Escape
    .text = At the end, 4 DNA for the most tokens left on the board. Tied players each get it. An empty board pays nobody.
plagueinc-topic-strains = Bacteria and Virus
    .text = A Bacteria has three plain slots, Bonus DNA and Outbreak. A Virus has two plain slots, Mutation, Genetic Switch and Outbreak. You choose only if the Virus option is on; otherwise everyone is a Bacteria.
plagueinc-topic-retail = The retail edition
    .text = The deck has 24, 27 or 32 countries. A new event must wait until the turn after it is drawn, and you may cash one in for 1 DNA at the start of your turn. In Sudden Death only controllers roll, and the game also ends if a player can neither place nor roll.
plagueinc-topic-secrets = Secrets and pauses
    .text = Only hands and the order of the decks are secret. The game pauses for anyone who holds an event, even one that cannot be played now, so that a pause tells your rivals nothing.
plagueinc-topic-setup = Setting up
    .text = Everyone starts with a token in a starting country and 5 trait cards. The first player has 0 DNA, and each later one has 1 more. The deck has 24, 30 or 36 countries for 2, 3 or 4 players, counting the three that lie face up, or all that a smaller box has. Options change its length, let any country be a start, or allow one redraw of traits, chosen in secret before the board is shown.

plagueinc-about =
    .event = **Event card** ({ $timing }). { $effect } Copies in the deck: { $copies }.
    .trait = **Trait**, for { $cost } DNA: { $powers }. Copies in the deck: { $copies }.
    .country = **Country**: { $features }.
    .starting-country = **Country**: { $features }. A player may start here.
plagueinc-about-ability =
    .bonus-dna = A Bacteria’s ability. Collect 1 more DNA each turn, while no trait covers its slot.
    .outbreak = An ability of both strains. Instead of placing any tokens, move one of yours to any other empty city, whatever its climate, connections or Alerts. You may do so even if you could place.
    .mutation = A Virus’s ability. Instead of evolving, turn over the top trait card. If you can pay its cost less 3, you must evolve it. Otherwise it joins your hand, at its full cost.
    .genetic-switch = A Virus’s ability. Instead of evolving, trade an evolved trait for one in your hand, and pay any rise in cost. The old card returns to your hand, and a cheaper trait refunds nothing.

plagueinc-ruling =
    .new-trade-route = The tokens must have different owners.
    .olympics = You pick the tokens, from other countries. If room is short, you pick whose.
    .pilgrimage = You pick the tokens, which may be anyone’s, from other countries.
    .temporary-mutation = It takes no slot and is never refunded. You may still evolve as usual.
    .pandemic-alert = It bars you too. Tokens may still be moved in.
    .nuclear-strike = Its tokens go home. It is not a kill, brings no event cards, and cannot be stopped by Emergency Care.
    .lethal-relapse = It comes before Absorb. An earlier Lethal Boost does not count again, and it cannot follow Emergency Care.
    .absorb = It ignores climate, but needs a spare token and no Alert there. It cannot follow Emergency Care.
    .bird-migration = It ignores climate and connections, but not an Alert.
    .cdc-alert = House rule: it is played after the last token of an Infection phase or an event, and names one of those countries. The tokens from the first one there onward come back, and in an Infection phase are placed again. It cannot answer a reaction or a restart.
    .emergency-care = It may answer anyone’s roll, even your own.
    .neutralise = It is played before targets are picked. Other reactions can be cancelled too. Abilities cannot.
