## Words in the header of every picture

kit-turn = To play
kit-over = Game over
kit-won = { $count ->
    [0] Nobody wins
    [1] Winner
   *[other] Winners
}
