"""Starting a table in the middle of another game."""

from dataclasses import dataclass
from typing import Any

from bot.tables import lobby
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from bot.tables.wishes import Computer, NewTable
from db.kinds import Status
from db.preludes import add_prelude
from db.rows import Invitation, UserId
from db.store import Store
from render.voice import Voice
from rules import GAMES
from rules.game import AnyGame
from rules.playing_on import redealt
from rules.record import Record
from rules.values import Action, Seat

OPENING_ACTIONS = 12
"""Two games that share so many are taken for one."""


@dataclass(frozen=True)
class Branch:
    """The start of a game that is played on."""

    prelude: Record
    """All that led to it, and last the redeal."""
    state: Any

    @classmethod
    def off(cls, record: Record, state: Any, keeper: Seat | None) -> "Branch":
        """From the state in which the record stops."""
        prelude = redealt(record, keeper, lobby.new_seed())
        return cls(prelude, prelude.redeals[-1].applied(GAMES[record.game], state))

    def wish(self, player: UserId, seat: Seat, level: str, options: dict[str, str]) -> NewTable:
        computers = tuple(Computer(level, n) for n in range(self.prelude.players) if n != seat)
        guests = (Invitation(player, place=seat),)
        return NewTable(self.prelude.game, computers, guests, options=options)

    def start(self, transaction: Transaction, caller: Caller) -> None:
        """The game's own options and box take the place of the server's defaults."""
        table, game = transaction.table, transaction.game
        options = game.configure(self.prelude.options)
        table.options = options.model_dump(mode="json", exclude_defaults=True)
        table.box = table.box_text = transaction.changes.box = None
        table.box_name = self._box_name(transaction)
        table.played_on_from = game.shown_turn(self.state)
        lobby.begin(transaction, self.state)
        table.seed = self.prelude.redeals[-1].seed
        # The table keeps the box, as any does.
        text = self.prelude.model_copy(update={"box": None}).write()
        transaction.changes.writes.append(
            lambda session, table_id: add_prelude(session, table_id, text)
        )

    def _box_name(self, transaction: Transaction) -> str | None:
        """Never what another server calls it."""
        game, box = transaction.game, transaction.game.box_of(self.state)
        if box is None or box == game.house_box(game.rules_of(self.state)):
            return None
        names = (each.name for each in transaction.table.shelf if each.digest == box.digest)
        return next(names, Voice(transaction.table_options.language)("box-carried-over"))


async def require_no_secret_seed(store: Store, record: Record) -> None:
    """Before any replay, in which even a refused action would tell of a running game's cards."""
    if await store.preludes.is_in_play({record.seed, *(each.seed for each in record.redeals)}):
        raise Refused("record-running")


async def require_no_copy(store: Store, record: Record, user_id: UserId) -> None:
    """A game with no hands can be copied from its posts, for the computer to advise a player."""
    game = GAMES[record.game]
    if not _is_open_to_all(game) or len(record.actions) < OPENING_ACTIONS:
        return
    for table in await store.tables.of_user(user_id):
        if table.game == game.key and table.is_among_people and table.status != Status.LOBBY:
            rows = await store.history.log(table.id, 0, OPENING_ACTIONS)
            pairs = zip(record.actions, rows, strict=False)
            same = sum(game.means(text, Action.of(row.action)) for (_, text), row in pairs)
            if same == OPENING_ACTIONS:
                raise Refused("record-running")


def _is_open_to_all(game: AnyGame) -> bool:
    return game.hand(game.view(game.start(game.players[0], "sample", {}), 0)) is None
