"""A table's game as a record."""

from bot.tables import results
from bot.tables.states import load_state
from db.rows import Table
from db.store import Store
from rules import GAMES
from rules.record import Record, RecordedResult


async def up_to(store: Store, table: Table, log_length: int) -> Record:
    """With no result. A game that was played on has the actions that led to its start."""
    game, text = GAMES[table.game], await store.preludes.of_table(table.id)
    prelude = Record.read(text) if text else None
    log = await store.history.log(table.id, 0, log_length)
    return Record.of(
        game,
        load_state(table, table.state),
        players=len(table.seats),
        seed=prelude.seed if prelude else table.seed,
        options=table.options,
        actions=[*(prelude.actions if prelude else ()), *((row.seat, row.action) for row in log)],
        redeals=prelude.redeals if prelude else (),
    )


async def whole(store: Store, table: Table) -> Record:
    """Of a game that is over."""
    state = load_state(table, table.state)
    result = results.result_of(table, lambda: GAMES[table.game].outcome(state))
    recorded = RecordedResult(
        winners=tuple(result.winners),
        ranks=tuple(result.ranks),
        scores=tuple(result.scores),
        reason=result.reason,
        by_rules=result.by_rules,
        passed_over=tuple(result.passed_over),
    )
    record = await up_to(store, table, table.log_length)
    return record.model_copy(update={"result": recorded})
