## The lesson

plagueinc-lesson-goal = You are a disease, with two red tokens in Italy. Spread, kill countries and earn DNA: **the most DNA wins.**
plagueinc-lesson-country = Each turn starts by **taking a country.** You can spread within a continent that you are on, so add one to Europe.
    .wrong = You have no token on that continent, so you could not reach it. Poland is in Europe, like Italy.
    .not-draw = A blind draw may bring a country that only your rival can reach. Poland is in Europe, like Italy.
    .not-discard = That swaps your cards, and you hold one that you need. Add a country to Europe instead.
plagueinc-lesson-evolve = Next you may **buy one trait.** Air Transmission opens airports to you. Its 2 DNA come back at the end of the game.
    .wrong = Traits are refunded at the end, so a cheap one is nearly free. This one takes you beyond Europe.
    .not-evolve = That would cover one of your abilities, and you have a plain slot free.
plagueinc-lesson-infect = Now **place 2 tokens,** one at a time. Start in empty Poland. Sweden is cold, so it is closed to you without a trait.
    .wrong = Poland is empty, so one token makes it yours, and each country of yours pays DNA.
plagueinc-lesson-airport = Italy has an ✈️ airport, so you can **fly to any other.** Where would one token give you the most tokens in a new country?
    .wrong = That wins you no new country. Peru has an airport, and nobody is there.
    .not-japan = You can fly there, but your rival's two tokens would outnumber yours. Peru is empty.
plagueinc-lesson-control = You **control** a country if nobody has more tokens there. Italy, Poland and Peru will each pay you 1 DNA, every turn.
plagueinc-lesson-discard = Your traits cost too much. Instead of placing a country, you may **discard it for 5 new cards.** You can reach none of these anyway.
    .wrong = That keeps your hand, and you can afford none of it. Only a discard brings new traits.
plagueinc-lesson-lethality = A kill takes a die roll no higher than your **lethality,** which is 1. Buy the trait that doubles your chance.
    .wrong = That leaves your lethality at 1. Fever raises it to 2.
    .not-fever = That is the trait, but put it in a plain slot, where it covers no ability.
plagueinc-lesson-fill = Only a **full country** can be killed, by whoever controls it. Italy has two empty cities, and you have two tokens.
    .wrong = Then Italy could not be filled this turn. It needs both of your tokens.
plagueinc-lesson-last-city = One city is left. A kill pays **1 DNA for each token** there, and gives you the tokens back.
    .wrong = Italy would keep an empty city, and you could not roll for it.
plagueinc-lesson-roll = Italy is full, so you must **roll to kill it.** With lethality 2, you need a 1 or a 2. If you miss, you try again next turn.
    .wrong = You need your traits, and the roll cannot be skipped.
plagueinc-lesson-won = 💀 **Your first kill!** It paid 4 DNA and an event card. Once the countries run out, the game ends when a disease has no token left. Kills then earn bonuses.
