"""The record of a game that starts in the middle of another."""

from rules.record import LARGEST_RECORD, MOST_ACTIONS, MOST_REDEALS, BadRecord, Record, Redeal
from rules.values import Seat


def cut(record: Record, count: int) -> Record:
    """The record as it stood after so many actions."""
    redeals = tuple(redeal for redeal in record.redeals if redeal.after <= count)
    update = {"actions": record.actions[:count], "redeals": redeals, "result": None}
    return record.model_copy(update=update)


def redealt(record: Record, keeper: Seat | None, seed: str) -> Record:
    """With a redeal where it stops. Half of a record's limits is left for the game to come."""
    if len(record.redeals) >= MOST_REDEALS:
        raise BadRecord("record-redeals", most=MOST_REDEALS)
    size = len(record.write().encode())
    if len(record.actions) > MOST_ACTIONS // 2 or size > LARGEST_RECORD // 2:
        raise BadRecord("record-no-room")
    redeal = Redeal(after=len(record.actions), keeper=keeper, seed=seed)
    return record.model_copy(update={"redeals": (*record.redeals, redeal)})
