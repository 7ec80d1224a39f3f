"""Changed copies of tuples, for states that never change."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: Iterable[T], *taken: T) -> tuple[T, ...]:
    """One copy goes for each that is taken."""
    left = list(items)
    for item in taken:
        left.remove(item)
    return tuple(left)
