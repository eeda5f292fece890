## Typed text that needs a second look

# The words by which players name themselves, with commas between them.
reading-me = me, myself
reading-unclear = { $count ->
    [1] { $text } does not say enough.
   *[other] { $text } could mean more than one thing.
}
reading-nothing-played = { $chained ->
    [yes] I stopped at { $text }, so nothing in that line was played.
   *[no] Nothing was played.
}
reading-which = { $count ->
    [1] Did you mean this?
   *[other] Did you mean one of these?
}
reading-too-many = It fits { $count } choices. Here are the first, or type a little more.
reading-list = Pick the one that you meant…
reading-player = I am not sure who { $text } is, so nothing has changed.
reading-topic = I am not sure what { $text } means.
refused-time-zone-unclear = I am not sure which time zone { $text } is, so nothing has changed. Did you mean { $zones }?
