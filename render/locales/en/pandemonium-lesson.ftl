## The lesson

pandemonium-lesson-goal = Six epidemics threaten Europe. You score by **walling one in with monks, and then eradicating it.** Let's take on Ankara, in the far east.
pandemonium-lesson-cards = You have six cards a round, and take **one action a turn.** A pair of Monks gives 3 chips, each of which can place a monk.
    .wrong = Characters come later. First you need a wall, and that takes monks.
    .not-use = One Monk gives only 1 chip. A pair gives 3, which is just what Ankara's wall needs.
pandemonium-lesson-wall = A wall must **cut every path** to the other epidemics. The sea helps: Ankara has only three ways out.
    .wrong = You have three chips, and none to spare. Ankara's shortest wall is on Q9, P13 and Q15.
pandemonium-lesson-second-gap = One way is shut. A **line across the sea** is a path too, and a monk on either end blocks it.
    .wrong = You have just two chips for two ways out. Keep to Q9, P13 and Q15.
pandemonium-lesson-last-gap = **One gap is left.** Which space closes Ankara's last way out?
    .wrong = A wall with a gap counts for nothing. One of Q9, P13 and Q15 is still empty.
pandemonium-lesson-control = Walled in! Whoever has **the most monks in the wall** controls the epidemic, and only they may eradicate it.
pandemonium-lesson-colour = To eradicate it you need **a character for each colour** of its chips. Black needs none, so Ankara takes one Yellow.
    .wrong = Your wall is finished. What you lack is a character of Ankara's colour.
    .not-take = That card cannot cure Ankara, whose coloured chips are all yellow.
pandemonium-lesson-next-round = The second card in the list cost you two of yours. You can play it **from the next round.**
pandemonium-lesson-danger = When all hands are empty, **the top two epidemics spread,** killing the monks beside them. Ankara is first! Get chips to delay it.
    .wrong = Ankara would still spread, and break your wall. Only a chip can delay it.
    .not-use = One chip would do, but let's empty your hand, so that you see the round end.
pandemonium-lesson-list = A chip can go on the country list instead of the map. There it **pushes an epidemic down.**
    .wrong = Ankara would stay on top, and its spread would kill two of your monks. Put the chip on its card.
pandemonium-lesson-round = Ankara is last in the list, and **your wall is safe.** You need not spend every chip.
    .wrong = Ankara is safe as it is. End your turn, to see the plague move.
pandemonium-lesson-eradicate = Two others spread instead, and **your cards are back** for a new round. You control Ankara, and you hold Yellow. Finish it!
    .wrong = That can wait, but Ankara cannot: a rival might break into your wall.
pandemonium-lesson-won = 🔥 **Eradicated, for 18 points:** 3 for the country and 5 for each coloured chip. The best score wins, but epidemics that survive count against everybody.
