"""How a game's views and moves become numbers, for reinforcement learning. `Box.encoding` names a game's class."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, Generic

from gamenight.kit.ruleset import MoveT, ViewT


class Encoding(ABC, Generic[ViewT, MoveT]):
    """The actions and observations of one table. Seats are counted from the observer's, which is 0."""

    has_ranges: ClassVar[bool] = True
    """Whether any move has continuous fields."""
    most_fields: ClassVar[int] = 3
    """The most continuous fields that one move may have."""

    def __init__(self, seats: int, first: ViewT) -> None:
        self.seats = seats
        self.first = first
        """A view of the table as it was set up."""

    @abstractmethod
    def actions(self) -> Iterable[Hashable]:
        """Every key that `key` can give. An action is a place in this list, and so always means the same."""

    @abstractmethod
    def key(self, move: MoveT, view: ViewT) -> Hashable:
        """The key that identifies a legal move, leaving out its continuous fields."""

    @abstractmethod
    def features(self, view: ViewT) -> Iterator[float]:
        """The view as numbers, each roughly between -1 and 1. Every view of this table gives equally many."""

    def around(self, view: ViewT) -> list[int]:
        """The seats in order of play, from the observer's."""
        return [(seat + (view.seat or 0)) % self.seats for seat in range(self.seats)]


def one_hot(value: object, choices: Iterable[object]) -> list[bool]:
    return [value == choice for choice in choices]


def padded(rows: Sequence[Sequence[float]], count: int, width: int) -> list[float]:
    """Flatten rows of `width` figures, padded to `count` rows. Each real row starts with a 1, and padding is all 0."""
    return [
        figure for place in range(count) for figure in ((1, *rows[place]) if place < len(rows) else [0] * (width + 1))
    ]
