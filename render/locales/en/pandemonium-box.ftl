## The comments in an exported box

pandemonium-box = The components of Pandemonium. Ours are house values, so change whatever your own box has otherwise.
    .countries_removed = How many country cards a short game removes unseen. At least 2 countries must remain.
    .map = One line for each row of hexes, from row 1 in the north: o is land, + is the cemetery and . is sea. Columns run from A in the west, and even rows sit half a hex to the right. At most 17 rows of 20. All land must be joined, by touching or by crossings. Any land but our own is drawn without coasts.
    .crossings = Each names two land spaces that a sea crossing makes neighbours, such as "e6 e8". At most 60.
    .countries = From 2 to 30 countries. The id before = is what players type: up to 24 of the letters a to z and hyphens. focus is the land space where its epidemic starts, and no two may touch. name is optional: up to 32 characters to show in place of the id.
    .deck = How many of each character, from 0 to 40: yellow, blue, green, virgin, bishop, inquisitor, alchemist and soldier. A colour's cards are left out of a game whose bag has none of its chips. Every game needs 6 cards or more.
    .bags = The epidemic chips for each length (short or full) and number of players (2 to 4): black, yellow, blue and green, each from 0 to 150. No bag may be empty.
    .lenient_bags = The same, for games with the option lenient.

## Boxes that cannot make a game

pandemonium-refusal-box-mark = Row { $row } of `{ $key }` has { $text }. Use only `o` for land, `+` for the cemetery and `.` for sea.
pandemonium-refusal-box-wide = Row { $row } of `{ $key }` has more than { $most } hexes.
pandemonium-refusal-box-id = In `{ $key }`, { $text } cannot be an id. Use up to { $most } of the letters a to z and hyphens, and no word that moves already use, such as `blue` or `on`. Put any other spelling in its `name`.
pandemonium-refusal-box-twins = `{ $key }` has the same id or name as an earlier country.
pandemonium-refusal-box-few-countries = `{ $key }` must have at least { $fewest } more entries than `countries_removed`.
pandemonium-refusal-box-crossing = In `{ $key }`, { $text } does not name two different land spaces.
pandemonium-refusal-box-focus = `{ $key }` is { $text }, which is not a land space on the map.
pandemonium-refusal-box-foci-touch = `{ $key }` is { $space }, which is on or beside another country's focus.
pandemonium-refusal-box-cut-off = In `{ $key }`, no path reaches { $space }. Join it to the rest with land or a crossing.
pandemonium-refusal-box-empty-bag = `{ $key }` has no chips.
pandemonium-refusal-box-small-deck = `{ $key }` has fewer than { $fewest } cards for a game with { $text }. A colour's cards count only if that bag has its chips.
