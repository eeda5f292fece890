## Plague Inc.: the comments in an exported box, and why a box is refused

plagueinc-box = The cards of Plague Inc. Change, add or delete lines. Each line starts with an id of up to 23 letters (a to z), digits and hyphens, which players type. To show another name, in any language, add name = "Côte d’Ivoire" (up to 32 characters).
    .countries = From 8 to 100 countries. continent is north-america, south-america, europe, africa, asia or oceania. cities is 2 to 10. climate is neutral, hot or cold. airport, seaport and starting are true or false, and at least 4 starting countries must fit on the board together. A game needs 40 countries for its full deck, and is shorter with fewer. A country that our map lacks plays like any other.
    .traits = Up to 100 traits, with at least 20 cards in all. copies is 0 to 12, and cost 0 to 99 DNA. infectivity and lethality add 0 to 5. heat and cold (resistances), airborne and waterborne are true or false. Each trait needs at least one of these six powers.
    .events = How many copies of each event the deck holds, from 0 to 6. One that is left out has none. New events cannot be added.

plagueinc-refusal-box-id = An id starts with a letter, and has at most { $most } letters (a to z), digits and hyphens. Put any other spelling in `name`.
plagueinc-refusal-box-id-taken = That id is already a card, a continent or a word of the game. Choose another, and put what players should see in `name`.
plagueinc-refusal-box-event = The game has no such event. A box can only change how many there are of each.
plagueinc-refusal-box-countries = A game needs at least { $fewest } countries, and this box has { $got }.
plagueinc-refusal-box-starting = { $fewest } countries with `starting = true` must fit on the board together, and only { $got } do.
plagueinc-refusal-box-traits = A hand for every player takes { $fewest } trait cards, and this box has { $got }.
plagueinc-refusal-box-powerless = A trait needs a power: infectivity, lethality, heat, cold, airborne or waterborne.
