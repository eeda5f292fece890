"""Pathogen's prompts and story."""

from collections.abc import Sequence
from itertools import groupby
from types import MappingProxyType

from render.menu import MENU_SIZE, Choice, Focus, Label
from render.pathogen import board, choices, labels, learning, menus, text_board
from render.pathogen.phrases import arrows, effect_of_units, effects
from render.picture import Picture
from render.presenter import Presenter
from render.voice import Voice
from rules.pathogen import character_phase, setup, token_phase
from rules.pathogen.grid import members_of, names_of, shortest_line
from rules.pathogen.panel import CENTRE
from rules.pathogen.position import (
    DOCTORS,
    MOST_TURNS,
    PLAGUES,
    QUOTAS,
    SIDES,
    PathogenView,
    Position,
)
from rules.pathogen.routes import route_for
from rules.pathogen.turn_end import full_stacks, victory
from rules.values import Action, Event, Outcome

_TURNS_OF_WARNING = 20


class PathogenPresenter(Presenter[PathogenView]):
    key = "pathogen"
    named_facts = MappingProxyType(
        {"character": "pathogen-character", "quadrant": "pathogen-quadrant"}
    )
    topics = learning.TOPICS
    callouts = learning.CALLOUTS

    def board(self, view: PathogenView, voice: Voice, focus: Focus = ()) -> Picture:
        return board.draw(view, voice, focus)

    def board_key(self, view: PathogenView, focus: Focus) -> object:
        return view.position, focus if view.seat == view.position.seat else None

    def board_lines(self, view: PathogenView, voice: Voice, focus: Focus = ()) -> list[str]:
        return text_board.lines(view, voice, focus)

    def why(self, view: PathogenView, focus: Focus = ()) -> Sequence[str]:
        return learning.reasons(view.position)

    def prompt(self, view: PathogenView, voice: Voice, focus: Focus = ()) -> str:
        position = view.position
        side = SIDES[position.seat]
        match position.phase:
            case "infect":
                left = position.handicap - sum(position.stacks)
                return voice("pathogen-prompt-infect", left=left)
            case "place":
                groups = {choices.path(position, a) for a in setup.placements(position)}
                chosen = [group for group in groups if group == focus or len(groups) == 1]
                return voice(f"pathogen-prompt-place.{chosen[0][0] if chosen else side}")
            case "start":
                return voice("pathogen-prompt-start")
            case "panel":
                return _panel_prompt(position, voice)
            case "move":
                return _move_prompt(position, voice)
            case "spend":
                return _spend_prompt(position, voice, focus)
        if victory(position):
            return voice("pathogen-prompt-end.win")
        if full := names_of(full_stacks(position)):
            return voice("pathogen-prompt-end.settle", squares=voice.all_of(full), count=len(full))
        return voice("pathogen-prompt-end")

    def situation(self, view: PathogenView, voice: Voice) -> str:
        position = view.position
        facts = {"seat": voice.name(position.seat), "side": SIDES[position.seat]}
        if position.phase in ("infect", "place", "start", "over"):
            return voice(f"pathogen-situation.{position.phase}", **facts)
        if (left := MOST_TURNS - position.played) <= _TURNS_OF_WARNING:
            return voice("pathogen-situation.late", left=left, **facts)
        return voice("pathogen-situation", **facts)

    def story(self, events: Sequence[Event], voice: Voice, view: PathogenView) -> list[str]:
        lines = []
        for kind, run in groupby(events, lambda event: event.kind):
            if kind == "infect":
                squares = voice.all_of(event.fact("square") for event in run)
                lines.append(
                    voice("pathogen-event-infect", seat=voice.name(PLAGUES), square=squares)
                )
            else:
                lines += [self.tell(event, voice) for event in run]
        return lines

    def tell(self, event: Event, voice: Voice) -> str:
        facts = self.worded(event.facts, voice)
        if event.kind == "move":
            facts["route"] = arrows(event.fact("route"))
        elif event.kind == "spend":
            removed, placed, cleared = map(event.fact, ("removed", "placed", "cleared"))
            facts["effects"] = effects(removed, placed, cleared, voice)
        return voice(f"pathogen-event-{event.kind}", **facts)

    def ending(self, view: PathogenView, outcome: Outcome, voice: Voice) -> list[str]:
        position, seat = view.position, view.position.seat
        line = shortest_line(position.held(seat))
        squares = names_of(line or members_of(position.settlements[seat]))
        return [
            voice(
                f"pathogen-ending-{outcome.reason}",
                side=SIDES[seat],
                squares=voice.all_of(squares),
                turns=MOST_TURNS,
            )
        ]

    def score(self, score: int, voice: Voice) -> str:
        return ""

    def menu(
        self, view: PathogenView, actions: Sequence[Action], voice: Voice, focus: Focus = ()
    ) -> list[Choice]:
        return menus.menu(view.position, actions, voice, focus)

    def label(self, view: PathogenView, action: Action, voice: Voice) -> Label:
        return labels.label(view.position, action, voice)


def _panel_prompt(position: Position, voice: Voice) -> str:
    lines = [voice("pathogen-prompt-panel", quota=QUOTAS[position.seat])]
    if position.seat == PLAGUES and position.lockdown:
        lines.append(voice("pathogen-prompt-panel.lockdown"))
    if position.seat == DOCTORS and any(
        CENTRE in act.words for act in choices.panel_ways(position)
    ):
        lines.append(voice("pathogen-prompt-panel.centre"))
    return "\n".join(lines)


def _move_prompt(position: Position, voice: Voice) -> str:
    way = character_phase.marker_offset(position, position.seat)
    order = "any-order" if all(way) else "straight"
    lines = [voice("pathogen-prompt-move", steps=arrows(route_for(way)), order=order)]
    prizes = {choices.prize(position, [walk.action]) for walk in choices.moves(position)}
    lines += [voice(f"pathogen-prompt-move.{prize}") for prize in sorted(prizes - {"none"})]
    return "\n".join(lines)


def _spend_prompt(position: Position, voice: Voice, focus: Focus) -> str:
    spends, targets = token_phase.actions(position), token_phase.targets_now(position)
    squares = voice.all_of(names_of(target.square for target in targets))
    due = len(spends[0].words)
    lines = [voice("pathogen-prompt-spend", count=due, squares=squares)]
    if position.seat == PLAGUES:
        lines.append(voice("pathogen-prompt-spend.evenly"))
    elif any(target.height < 0 for target in targets):
        lines.append(voice("pathogen-prompt-spend.remove"))
    if due < QUOTAS[position.seat]:
        lines.append(voice("pathogen-prompt-spend.no-room", quota=QUOTAS[position.seat]))
    if chosen := {square: n for square, n in choices.units_in(focus).items() if n}:
        so_far = voice.listed(effect_of_units(position, *part, voice) for part in chosen.items())
        left = due - sum(chosen.values())
        lines.append(voice("pathogen-prompt-spend.so-far", effects=so_far, left=left))
    elif len(spends) > MENU_SIZE and not focus:
        lines.append(voice("pathogen-prompt-spend.in-steps"))
    return "\n".join(lines)
