## The lesson

pathogen-lesson-goal = You are the red Plagues. **Link two opposite edges** of the map with your tokens, and you win. Let's cross row 3, from a3 to f3.
pathogen-lesson-panel = A turn starts on the **Panel**, the small grid. The way from your rival's token to yours gives your steps: w2 to y2 is →→.
    .wrong = That square gives other steps. For →→ you need the one that is two to the right of your rival's token on w2.
pathogen-lesson-move = **One Character takes those steps,** and leaves tokens behind it. Send your Plague, the rat, along row 3.
    .wrong = The Demon would leave its tokens in row 2, which is no part of your line.
pathogen-lesson-tokens = You spread **4 tokens a turn,** evenly, where you started and passed. None go where you stop. Two squares of six are yours.
pathogen-lesson-worlds = The Doctors are in your way, on e3. Your Plague walks **only on white, and hops over black,** so →↑ takes it through e3.
    .wrong = You must pass through e3, and not stop on it. That takes →↑, counted from the Doctors' token, which is on y4.
pathogen-lesson-removal = **Your tokens remove rival ones,** one for one. Of your two on e3, one cleared the square and one took it.
pathogen-lesson-settlement = The Doctors stacked six on f6: a **Settlement,** which stays for good. One in each quarter of the map is the other way to win.
pathogen-lesson-gaps = **Your turn to win.** You lack d3 and f3, which are black, like your Demon. Which Panel square lets it pass through both?
    .wrong = Those steps do not take the Demon through both d3 and f3. It needs ↓→↓. The list marks a square that can win with 🏆.
pathogen-lesson-route = You may take your steps **in any order.** Which route passes through both gaps?
    .wrong = →↓↓ goes by e2 and e4, and misses both gaps. ↓→↓ goes through d3 and f3.
pathogen-lesson-spend = Four tokens over three squares: **you choose** which gets the extra one. Any of them will do.
pathogen-lesson-claim = Row 3 is yours from edge to edge. In a real game you can **undo** until you end your turn.
pathogen-lesson-won = 🏆 **You win!** A line may bend, or run from top to bottom. The Doctors play much as you did, with 5 tokens and the Panel's inner nine squares.
