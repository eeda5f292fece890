"""What the store remembers of the bot's own running. Damage to that must not stop a start."""

from db.store import Store


async def total(store: Store) -> float:
    downtime = await store.fact("downtime") or 0
    return downtime if isinstance(downtime, int | float) else await store.tables.latest_downtime()


async def last_alive(store: Store) -> float | None:
    alive_at = await store.fact("alive_at")
    return alive_at if isinstance(alive_at, int | float) else None
