## The lesson

popes-lesson-goal = You rule a town of 50 people, and **the last town alive wins.** Every turn starts with a roll. In Prosperity, you gain what you roll.
popes-lesson-build = After the roll you **do one thing.** Building is free, and makes every later roll 1 better. City Walls also help in a War.
    .wrong = A card works once, but a building helps on every roll. Early on, build.
    .not-build = That would help your rolls too, but only City Walls also help in a War.
popes-lesson-orders = A Crusade came for you, and your **Buy Indulgence** cancelled it. Such cards are played for you, even while you are away.
popes-lesson-attack = **Cards can hurt rivals.** A Drought costs a town 10 people, unless it has an Aqueduct. Strike the one that has none.
    .wrong = That helps you, but you win only when the other towns are empty. Try an attack.
    .not-discard = A discard does nothing. It is for a turn with nothing better to do.
    .not-trade = Keep that card: you will soon need it. This turn, try an attack.
popes-lesson-plague = A rival drew the **Death Ship,** and the Plague has begun. From now on, everybody **loses** what they roll.
popes-lesson-gift = Every turn costs you people now. **Some cards bring them back:** a Trade Center gives 10 to a town of your choice.
    .wrong = That brings nobody back to your own town. A Trade Center does, if you play it on yourself.
popes-lesson-later = That is the whole turn: **roll, then play a card or build.** Let's skip ahead to the end of the game.
popes-lesson-war = Your rivals are down to 9 and 7 people. **One card finishes both.** Can you find it?
    .wrong = That leaves a rival alive. A Major War sets them on each other, and even its winner loses 10.
    .not-major-war = The town that you aim a War at must fight it. Aim it at a rival, and they fight each other.
popes-lesson-won = 🏆 **You win!** A War sets two rivals on each other, and both bleed. Tap any card in a game to see what it would do.
