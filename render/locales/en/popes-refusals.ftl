## Refusals

popes-refusal-other-step = That does not fit this step. { $step ->
    [roll] A turn begins with your roll.
    [act] Now you play a card, build an Improvement or discard.
    [enemy] First name your enemy in this War.
    [destroy] First choose which Improvement is destroyed.
    [inquisition] First send the Inquisition to a town.
    [escape] First send the Inquisition on, or keep it.
    [ship] First choose where the Death Ship lands.
    [indulgence] Now you can only play Buy Indulgence, or pass.
    [advantage] Now you can only play Tactical Advantage, or pass.
    [declare] Now you can only play Tactical Advantage, or pass.
   *[pestilence] First move a Pestilence, or keep them where they are.
}
popes-refusal-no-such-card = There is no card called { $text }. You hold { $cards }.
popes-refusal-not-in-hand = You do not hold { $card }.
popes-refusal-response-card = { $card } is played only in answer to a roll or a card. As your turn's action, you can only discard it.
popes-refusal-no-target = { $card } needs no target here: leave the town out.
popes-refusal-knights-at-home = In this game the { $card } always join your own town: leave the town out.
popes-refusal-blocked = { $seat } is safe from { $card }, thanks to the { $improvement }.
popes-refusal-no-such-seat = { $text } is not a town. Pick one from the list, or type its player's name or its seat number, 0 to { $last }.
popes-refusal-eliminated = { $seat } is already eliminated.
popes-refusal-no-building-in-plague = At this table, nothing can be built once the Plague has begun.
popes-refusal-nothing-to-build = The supply has no Improvement that you lack.
popes-refusal-no-such-improvement = { $text } cannot be built. You can build `walls`, `aqueduct`, `sewer` or `monastery`.
popes-refusal-already-owned = You already have the { $improvement }, and a town has only one of each Improvement.
popes-refusal-none-left = The supply has no { $improvement } left.
popes-refusal-not-owned = Choose one of the Improvements that { $seat } has: { $improvements }.
popes-refusal-enemy = Your enemy must be neither you nor the player who started the War.
popes-refusal-no-pestilence = { $seat } has no Pestilence to move.
popes-refusal-moved-once = Each Pestilence moves only once, and the one that { $seat } has was just moved.
popes-refusal-must-change-hands = A Pestilence must move to a different town.
popes-refusal-templar-trial = At this table, the Inquisition must go to { $seat }, who has the Knights Templar.
popes-refusal-already-accused = You have the Inquisition already. Send it to another town, or `keep` it.
popes-refusal-advantage-words = { $roll ->
    [lone-war] In a two-player War, Tactical Advantage declares the die `even` or `odd`.
    [war] Say `up` or `down`, and then one side of the War.
   *[roll] Say whether the roll goes `up` or `down`.
}
popes-refusal-has-knights = { $seat } already has the { $card }, and a town has only one of each Improvement.
