"""Changed copies of tuples, for states that never change."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The items, with the one at this index replaced."""
    return (*items[:index], item, *items[index + 1 :])


def without(items: Iterable[T], *taken: T) -> tuple[T, ...]:
    """The items, less one copy of each that is taken."""
    left = list(items)
    for item in taken:
        left.remove(item)
    return tuple(left)
