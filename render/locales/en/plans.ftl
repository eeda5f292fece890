## Laying a plan out

plan-heading = 📝 **Plan for your next turn**
plan-so-far = So far: { $steps }
plan-set = 📝 **Your plan is set.** I will play it when your turn comes. Only you see it.
plan-stops = { $count ->
    [0] I will call you instead only if a step cannot be played, or would hurt you.
   *[other] I will call you instead if a step cannot be played, or after { $stops }.
}
plan-sure-stop = ⚠️ Your turn comes after { $stop }. To have this played, choose not to stop for that.
plan-would-stop = ⚠️ **As things stand, it will stop.** { $reason }
plan-switch = { $to ->
    [on] Stop for { $stop }
   *[off] Play on after { $stop }
}
plan-form = Type your plan
    .hint = As for /play, with ; between the steps.
plan-unclear = { $text } could mean several things, so I added nothing. Say more, or tap it.
plan-left-out = ⚠️ The plan ends before { $text }, so I left that out.
plan-dropped = Your plan is dropped.
plan-none = You have no plan to drop. It may have been played already.
button-plan = Plan my next turn
button-plan-see = My plan
button-plan-type = Type
button-plan-close = Close
button-plan-change = Change
button-plan-drop = Drop it
button-plan-keep = Play it all the same
list-plan-stops = Choose what to stop for…

## What became of it

plan-waiting = 📝 Your next turn is planned.
plan-unfinished = 📝 Your plan is not finished, so it will not be played.
plan-under-way = 📝 Your plan goes on when the others have answered.
plan-played = 📝 Your plan was played.
plan-more = 📝 Your plan was played, and leaves you something to decide.
plan-stopped = 📝 **Your plan stopped.** { $reason }
plan-reason =
    .event = There has been { $stop }.
    .illegal = “{ $step }”: { $rule }
    .harm = “{ $step }” would now hurt you.
    .unfinished = It was not finished.
    .undecided = Your turn now needs a choice that it does not make.
    .fault = Something went wrong on my side.

## Refusals

refused-no-plans = Turns of this game cannot be planned.
refused-plan-awaited = The game is waiting for you, so there is no need to plan.
refused-nothing-to-plan = You have no turn to plan just now.
refused-plan-stale = The game or your plan has changed, so I did nothing. This is how it stands.
refusal-plan-over = The plan ends before this step.
refusal-plan-too-long = A plan has at most { $most } steps.
