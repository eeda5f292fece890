## Lessons. Each game's own words are in its KEY-lesson.ftl

command-learn = Learn a game in five minutes, in private
    .game = Which game to learn
help-learn = 🎓 **New here?** A lesson takes five minutes.
lesson-which =
    ### Learn a game
    You play a few guided turns, which only you can see.
lesson-offer = New to { $game }? Its lesson takes five minutes.
lesson-none = **{ $game }** has no lesson. Read its rules, and try a private game with `/new` in our DMs, where you can ask for hints.
lesson-heading = -# 🎓 **{ $game }** · { $number } of { $count }
lesson-leave = `/learn` keeps your place.
lesson-press = 👉 Press { $choice }
lesson-pick = 👉 From the list, pick { $choice }
lesson-such-as = { $choice }, for example
lesson-wrong = 🤔 { $reason } Nothing was played.
button-learn = Learn to play
button-lessons = Other lessons
button-onward = Next
button-show-me = Show me
button-start-over = Start over
button-real-game = Play a real game
