## A server's own components

command-box = Play with the cards and numbers of your own box
    .game = The game.
command-box-export = Get a game's components as a file that you can edit
    .name = One of this server's boxes. Its default, if left out.
command-box-add = Add an edited file as a box, or replace one
    .name = What players will see it called.
    .file = The file from /box export, with your changes.
    .game = Only if the file does not say.
command-box-list = See this server's boxes, and choose the defaults
command-box-remove = Remove a box. Games that use it play on
    .name = The box.

box-option = Box
box-standard = Standard
box-file = Lines that start with # are notes. Save this as plain text, and hand it to /box add.
box-exported = Open this file in a text editor. Its notes explain each number. Then hand it to `/box add`.
box-added = 📦 **{ $name }** is ready for { $game }. It was played to the end { $tried } times. A lobby picks it under **Options**.
box-replaced = It replaces the box of that name, whose file is attached. Games that began with that one keep it.
box-fault = { $key }: { $cause }
box-not-added = Nothing has changed. Mend the file, and add it again.
box-removed = **{ $name }** is removed, and games that began with it keep it. Here is its file, should you want it back.
box-shelf = ### This server's boxes
box-shelf-empty = This server plays with the standard boxes. To make your own, start with `/box export`.
box-shelf-line = **{ $game }**: { $names }
box-shelf-default = New lobbies use { $name }. Games with any other are unrated.
box-list-default = Default for { $game }…
box-list-pick = Box: { $name }
box-button-default = Make it the default
box-unrated = -# This is not the server's default box, so the game is unrated.
box-same = The same as the standard box.
box-change = { $entry }: { $old } → { $new }
    .added = { $entry } is new
    .removed = { $entry } is left out
    .redone = { $entry } is different
    .none = none
box-more-changes = …and { $count } more changes, which **Rules** lists.

refused-box-admins-only = Only a member with Manage Server can change this server's boxes.
refused-no-box = { $game } has no components to change.
refused-no-such-box = This server has no box called { $text } for that.
refused-box-unclear = I am not sure which box { $text } is, so nothing has changed. Did you mean { $names }?
refused-box-name = A box needs a name of 1 to { $most } characters.
refused-box-name-standard = { $text } is the name of the box that comes with the game. Choose another.
refused-box-large = That file is too large: the limit is { $most } KB. Is it the one from `/box export`, saved as plain text?
refused-box-limit = This server has { $most } boxes for { $game }, which is the limit. `/box remove` makes room.
refused-box-busy = I am trying out another box. Try again in a minute.
refused-box-download = Discord did not hand me that file. Attach it again.

refusal-box-game = The file must name its game in a line such as `game = "…"`, with { $games }.
refusal-box-other-game = The file is for { $text }, and not for `{ $key }`.
refusal-box-rich-text = The file is rich text. Save it as plain text: in TextEdit, choose Format and then Make Plain Text.
refusal-box-encoding = Line { $line } has letters that I cannot read. Save the file as UTF-8 text.
refusal-box-not-toml = That is not a box's file. `/box export` makes one.
refusal-box-syntax = I cannot read line { $line }, { $text }. Look there and just before for a missing comma, quote or bracket, or a name that is given twice. Words need quotes, as in `"hot"`, numbers are plain digits, as in `4`, and `true` and `false` have no capitals.
refusal-box-twice = { $text } is given twice, in different spellings. Keep one of them.
refusal-box-value = { $fault ->
    [missing] { $text } is missing.
    [unknown] A box has no { $text }. Check its spelling.
    [high] { $text } can be at most { $bound }.
    [low] { $text } must be at least { $bound }.
    [long] { $text } is too long: the limit is { $bound }.
    [short] { $text } is too short: it needs at least { $bound }.
    [choice] { $text } must be { $bound }.
    [spelling] { $text } has characters that it cannot have. The note above it says how to write it.
    [number] { $text } must be a whole number.
    [switch] { $text } must be true or false.
    [list] { $text } must be a list, in square brackets.
    [text] { $text } must be a text, in quotes.
   *[other] { $text } is not written as the note above it says.
}
refusal-box-endless = A trial game of { $players } had not ended after { $most } steps, so this box may never finish a game.
refusal-box-slow = The trial games had not ended after { $most } seconds. Try a smaller box.
refusal-box-unplayable = A trial game of { $players } could not be played with this box.
