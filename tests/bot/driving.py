"""Plays a game's next decision as a person would: by tapping, or by typing."""

from bot.messages.place import Place
from render import PRESENTERS
from render.voice import Voice
from rules.chance import Chance

MOST_DECISIONS = 3000


def decision(world):
    """The awaited person, and a sensible action for them."""
    game, state, seat = world.game, world.state, world.awaited[0]
    chance = Chance(f"driver:{world.table['log_length']}")
    return seat, game.suggest(game.view(state, seat), game.actions(state, seat), chance)


def path_to(world, seat, action):
    """The menus to open on the way to an action."""
    game, state = world.game, world.state
    presenter, view, actions = (
        PRESENTERS[game.key],
        game.view(state, seat),
        game.actions(state, seat),
    )
    paths, seen = [[()]], {()}
    for path in paths:
        for choice in presenter.menu(view, actions, Voice(), path[-1]):
            if choice.action == action:
                return path[1:]
            if choice.action is None and choice.focus not in seen:
                seen.add(choice.focus)
                paths.append([*path, choice.focus])
    raise AssertionError(f"no menu offers {action}")


async def tap_through(player, panel, wanted):
    """Tap a choice, paging until it shows."""
    while not panel.find(wanted):
        pages = [tap for tap in panel.taps if tap.control.op == "open" and not tap.list_id]
        panel = await player.tap(panel, max(pages, key=lambda t: Place.parse(t.control.arg).page))
    return await player.tap(panel, wanted)


async def confirmed(player, reply):
    """Says yes, if the bot asks whether the player means to hurt themselves."""
    return await player.tap(reply, "confirm:") if reply.find("confirm:") else reply


class Tapper:
    """Opens the panel from the post, or for every other seat from the DM, and goes on in it."""

    def __init__(self, world):
        self.world = world
        self.current = None

    async def __call__(self):
        world = self.world
        seat, action = decision(world)
        player = world.seats[seat]
        panel = await self._panel(seat, player)
        path = path_to(world, seat, action)
        if not panel.find(f"open:{Place(path[0])}" if path else f"act:{action}"):
            # Paths start at the first menu, and the last choice may have stayed in a smaller one.
            panel = await player.panel()
        for focus in path:
            panel = await tap_through(player, panel, f"open:{Place(focus)}")
        self.current = (
            seat,
            await confirmed(player, await tap_through(player, panel, f"act:{action}")),
        )

    async def _panel(self, seat, player):
        if self.current and self.current[0] == seat and _has_choices(self.current[1]):
            return self.current[1]
        if seat % 2 and (dms := player.dms):
            return dms[-1] if _has_choices(dms[-1]) else await player.tap(dms[-1], "turn:")
        return await player.panel()


class Typist:
    """Uses `/play` and the game's own command by turns, with what autocomplete offers."""

    def __init__(self, world):
        self.world = world

    async def __call__(self):
        world = self.world
        seat, action = decision(world)
        player, words = world.seats[seat], " ".join(action.words)
        if seat % 2:
            reply = await player.pick(str(action), str(action))
        else:
            command = f"{world.game.key} {action.verb}"
            reply = await player.pick(str(action), words, command, "choice")
        await confirmed(player, reply)


async def play_out(world, driver, restart_at=None, stop_at=None):
    for number in range(stop_at or MOST_DECISIONS):
        if world.table["status"] == "over":
            return
        if number == restart_at:
            await world.restart()
        before = world.table["log_length"]
        await driver()
        assert world.table["log_length"] > before
    assert stop_at, "the game did not end"


async def finish_turn(world):
    turn = world.table["turn"]
    while world.table["turn"] == turn and world.table["status"] == "playing":
        seat, action = decision(world)
        await confirmed(world.seats[seat], await world.seats[seat].play(str(action)))


def _has_choices(panel):
    return bool(panel.find("act:") or panel.find("open:"))
