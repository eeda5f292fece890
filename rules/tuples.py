"""Changed copies of the tuples that states are made of."""

from typing import TypeVar

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], *removed: T) -> tuple[T, ...]:
    """The items less the first copy of each of these, which must be there."""
    for item in removed:
        index = items.index(item)
        items = items[:index] + items[index + 1 :]
    return items
