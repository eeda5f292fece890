## Plague Inc.: prompts, menus and the hand

plagueinc-feature-cities = { $count } cities
plagueinc-feature-hot = hot
plagueinc-feature-cold = cold
plagueinc-feature-airport = airport
plagueinc-feature-seaport = seaport
plagueinc-reach = { $reach ->
    [full] its continent is full
    [hot] too hot for you now
    [cold] too cold for you now
    [alert] under an Alert now
    [unconnected] out of your reach now
   *[open] you can infect it
}

## Prompts

plagueinc-prompt-restart = **Your disease has died out.** Add a country. You then put a token anywhere, and pay up to 7 DNA.
plagueinc-prompt-setup =
    .strain = **Choose your strain.** Bacteria earns more DNA, and is simpler. Virus can mutate.
    .redraw = **Swap any of your traits, once.** Tap the cards to swap, then the first button. Cheap ones help soonest.
    .both = **Tap any traits to swap, then your strain.** Bacteria earns more DNA. Virus can mutate.
plagueinc-prompt-reinfect = **Start again.** Put a token in any country with an empty city, whatever its climate.
plagueinc-prompt-start = **Use an event now,** or collect your { $dna } DNA and go on.
plagueinc-prompt-country = **Place a country** for anyone to infect, or discard one to swap your traits for 5 new cards.
    .event = **Place a country,** or discard one for 5 new traits. To use an event, do that first.
    .unfit = **No country shown fits on the board.** Discarding one swaps your traits for 5 new cards.
plagueinc-prompt-drawn = **Place the country that you drew,** or discard it to swap your traits for 5 new cards.
plagueinc-prompt-evolution = **Evolve one trait** with your { $dna } DNA, if you like. Its cost comes back at the end of the game.
    .ability = **No trait to evolve** from your hand. You may use an ability of your Virus instead.
    .devolve = **No trait to evolve and no city to infect.** Go on, or devolve a trait to free its slot or ability.
    .idle = **No trait to evolve and no city to infect.** Go on with your turn.
plagueinc-prompt-mutation = **You must evolve { $trait }.** Choose its slot.
plagueinc-prompt-infection = **Infect a country:** { $count ->
    [one] 1 token
   *[other] { $count } tokens
} to place. The most there earns 1 DNA a turn.
    .stuck = **No city to infect.** An Outbreak can move a token to any empty city.
plagueinc-prompt-death = **Roll for a kill.** { $lethality ->
    [1] Only a 1 kills
   *[other] { $lethality } or less kills
} ({ $percent }%), for 1 DNA per token there.
plagueinc-prompt-failure = **Your roll failed.** { $playable ->
    [0] None of your events can change that.
   *[other] Play Lethal Relapse to roll again, or accept the result.
}
plagueinc-prompt-end = **End of your turn.** { $playable ->
    [0] None of your events can be played now.
   *[other] You may play an event first.
}
plagueinc-prompt-event = **{ $card }.** { $step ->
    [infect] Place a token.
    [remove] Pick a token to remove.
    [move] Pick a token to move.
    [swap] Pick the first of two tokens to swap.
    [swap-with] Pick the token to swap with the one in { $country }.
    [host] Pick the country to move into.
    [guest] Pick a token to move into { $country }.
    [haven] Pick where the token from { $country } goes.
    [borrow] Pick a trait to use free for this turn.
    [trait] Pick a trait to devolve for its full cost.
    [continent] Pick a continent to close until your next turn.
   *[country] Pick a country to destroy at your next turn.
}
plagueinc-prompt-window =
    .absorb = **Play Absorb?** { $seat } failed to kill { $country }. You would replace a token of theirs there.
    .bird-migration = **Play Bird Migration?** { $seat } placed { $country }. You would put a token in it.
    .cdc-alert = **Play CDC Alert** on a country that { $seat } just infected? The tokens come back, and it closes.
    .emergency-care = **Play Emergency Care?** It saves { $country } from { $seat }, who loses a token there.
    .neutralise = **Play Neutralise?** It cancels the { $card } that { $seat } played.
    .own = **Pass to let your { $card } work.** Neutralising it only makes room for new event cards.
    .without = **Pass to go on.** Only { $card } could answer this, and you have none to play.
plagueinc-prompt-passed =
    .poor = No trait to evolve.
    .full = Slots full: devolve to evolve.
plagueinc-prompt-focus =
    .discard = **Discard which country?** It leaves the game, and you swap your traits for 5 new cards.
    .devolve = **Devolve which trait?** This frees its slot, but you lose the card and its refund at the end.
    .cash = **Cash in which event** for 1 DNA?
    .cover = **Evolve a trait over an ability.** You lose the ability while the trait is there.
    .switch = **Trade an evolved trait** for one in your hand, instead of evolving. You pay any rise in cost.
    .outbreak = **Outbreak from where?** Instead of placing tokens, you move one to any empty city.
    .outbreak-to = **Outbreak to where?** Your token leaves { $country }, for any climate.

## Labels

plagueinc-label-strain = Be a { $strain }
plagueinc-label-redraw = Swap { $numbers }
    .as = Swap { $numbers } as a { $strain }
plagueinc-label-place = Place { $country }
    .detail = { $features }: { $reach }
plagueinc-label-discard = Discard { $country }
    .detail = { $features }
plagueinc-label-draw = Draw blind
    .detail = See the top one of { $count } face-down countries, and take it.
plagueinc-label-evolve = Evolve { $trait } ({ $cost } DNA)
    .covering = Evolve { $trait } over { $ability } ({ $cost } DNA)
    .loses = { $powers } · you give up: { $ability }
plagueinc-label-devolve = Devolve { $trait }
    .covering = Devolve { $trait } on { $ability }
    .detail = Forfeits a refund of { $cost } DNA · { $powers }
plagueinc-label-mutate = Mutate
    .detail = Draw a trait at 3 DNA off. You must evolve it if you can pay, or else it joins your hand.
plagueinc-label-switch = Switch { $old } for { $trait } ({ $cost } DNA)
    .covering = Switch { $old } on { $ability } for { $trait } ({ $cost } DNA)
plagueinc-label-infect = Infect { $country }
plagueinc-arrival = { $gain ->
    [roll] Fills it, and you would roll to kill it.
    [fill] Fills it.
    [control] You take control.
    [share] You tie for control.
   *[none] {""}
} { $census }
plagueinc-census = Now: { $own } yours, { $rivals } rival, { $room } empty.
plagueinc-label-outbreak = Outbreak from { $origin } to { $country }
    .within = Outbreak within { $country }
    .idle = Changes nothing.
plagueinc-label-roll = Roll for { $country }
    .detail = { $percent }% to kill, which pays you { $own } DNA and your rivals { $rivals }.
plagueinc-label-play = Play { $card }
    .on = { $card }: { $country }
plagueinc-label-cash = Cash in { $card } (1 DNA)
plagueinc-label-choose = Pick { $name }
    .token = Pick { $country }: { $owner }
    .rival = { $colour } has { $count } of its { $cities } cities.
    .own = Your own token. { $colour } has { $count } of its { $cities } cities.
    .continent = Empty cities there: { $room }
plagueinc-label-breakdown = Pick { $trait } (+{ $cost } DNA)
    .covering = Pick { $trait } on { $ability } (+{ $cost } DNA)
plagueinc-label-next = { $phase ->
    [setup] Keep my hand
    [start] Collect { $dna } DNA
    [evolution] Don’t evolve
    [idle] Continue
    [infection] Skip infection
   *[failure] Accept the roll
}
plagueinc-label-done = That’s enough
plagueinc-label-end = End turn
plagueinc-label-pass = Pass

plagueinc-group =
    .discard = Discard…
    .devolve = Devolve…
    .cash = Cash in…
    .cover = Cover ability…
    .switch = Switch…
    .outbreak = Outbreak…
    .mark = { $number }. { $trait }…
plagueinc-group-of =
    .evolve = Evolve { $name }…
    .switch = Switch { $name }…
    .outbreak = Outbreak from { $name }…
    .choose = Pick { $name }…
plagueinc-priced = { $cost } DNA · { $powers }
plagueinc-list =
    .evolve = Evolve a trait…
    .devolve = Devolve a trait…
    .switch = Switch a trait…
    .infect = Infect a country…
    .outbreak = Move a token by Outbreak…
    .roll = Roll for a country…
    .cash = Cash in an event…
    .choose = Target of { $card }…
plagueinc-harm =
    .own-move = This spends your card against your own move.
    .needless = You lose the trait and its refund, though you have a free slot.
    .idle = This changes nothing, and you place no token this turn.
    .own-token = This removes your own token.
    .own-country = This destroys a country where most tokens are yours, and pays nothing.

## The hand

plagueinc-hand-trait = { $affordable ->
    [yes] ✅
   *[no] ▫️
} **{ $trait }**{ $count ->
    [1] {""}
   *[other] {" "}×{ $count }
} ({ $cost } DNA): { $powers }
plagueinc-hand-event = 🃏 **{ $card }** ({ $timing }). { $effect }
plagueinc-hand-budget = You have **{ $dna } DNA**. ✅ marks what that buys.
    .soon = You have **{ $dna } DNA**, and { $budget } with your next income. ✅ marks what that buys.
plagueinc-hand-fresh = Ready next turn
plagueinc-hand-home = You start in **{ $country }** ({ $features }).
plagueinc-slide = The slide of { $seat }, a { $strain }:
    .title = Slide of { $seat }
    .trait = - **{ $trait }** ({ $cost } DNA): { $powers }.
    .covering = - **{ $trait }** ({ $cost } DNA): { $powers }. It covers { $ability }.
    .ability = - Free slot, with **{ $ability }**: { $effect }.
    .free = - Free slot.
    .borrowed = - **{ $trait }**, for this turn only: { $powers }.
