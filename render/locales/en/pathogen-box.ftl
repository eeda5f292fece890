## The comments in an exported box

pathogen-box = The boards of Pathogen. Each game draws four of them, flips and turns each at random, and lays them as its map. These are house layouts: replace them with those of your own box. A table that types in a map uses no boards.
    .boards = From 4 to 32 boards, each under a name of your choice, of up to 32 characters. "front" and "back" are its two faces: three rows from the top, split by /, each of three letters, W for a white square and B for a black one. Leave "back" out if it is the front with its colours swapped. Any four boards must have at least 10 squares of each colour, whichever faces are up.

## A box that cannot make a game

pathogen-refusal-box-boards = `{ $key }` needs from { $fewest } to { $most } boards, and has { $count }.
pathogen-refusal-box-face = `{ $key }` is { $text }. A face is three rows of three letters, W or B, as in `BWB/WBW/BWB`.
pathogen-refusal-box-colours = { $colour ->
    [white] A map needs at least { $fewest } white squares (W), but one laid from { $boards } could have only { $count }. Start with `{ $key }`.
   *[black] A map needs at least { $fewest } black squares (B), but one laid from { $boards } could have only { $count }. Start with `{ $key }`.
}
