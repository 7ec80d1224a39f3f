"""Every random draw of a game, derived from its seed in a way that any language can repeat."""

import hashlib
import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import erf, sqrt
from statistics import NormalDist
from typing import TypeVar

T = TypeVar("T")

_words_of = struct.Struct(">8Q").unpack
_normal = NormalDist().inv_cdf


@lru_cache(1024)
def commitment(seed: bytes) -> str:
    """The seed's hash. A game publishes it from the start, so that the seed cannot be changed later."""
    return hashlib.sha256(seed).hexdigest()


def seed_from(*parts: object) -> bytes:
    """A 256-bit seed made from anything printable, for games that are meant to be repeated."""
    return hashlib.sha256("/".join(map(str, parts)).encode()).digest()


def shake_between(low: float, high: float, sigma: float) -> float:
    """The probability that shake of this standard deviation falls between two limits."""
    if not sigma:
        return float(low <= 0 <= high)
    scale = sigma * sqrt(2)
    return (erf(high / scale) - erf(low / scale)) / 2


class Chance:
    """A stream of draws for one purpose in one turn.

    Block `n` (from 0) is the 64-byte BLAKE2b of the text `purpose/turn/n`, keyed with the seed, read as eight
    big-endian 64-bit words. Every draw takes the next word. A `steady` stream has no hand shake.
    """

    __slots__ = ("_blocks", "_purpose", "_seed", "_steady", "_turn", "_words")

    def __init__(self, seed: bytes, purpose: str = "rules", turn: int = 0, steady: bool = False) -> None:
        self._seed = seed
        self._purpose = purpose
        self._turn = turn
        self._steady = steady
        self._blocks = 0
        self._words: list[int] = []

    def _word(self) -> int:
        if not self._words:
            text = f"{self._purpose}/{self._turn}/{self._blocks}".encode()
            self._words = list(_words_of(hashlib.blake2b(text, key=self._seed).digest())[::-1])
            self._blocks += 1
        return self._words.pop()

    def below(self, limit: int) -> int:
        """An integer from 0 to `limit - 1`."""
        return self._word() * limit >> 64

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def roll(self, faces: int) -> int:
        """One die: 1 to `faces`."""
        return 1 + self.below(faces)

    def uniform(self) -> float:
        """A number strictly between 0 and 1."""
        return ((self._word() >> 12) + 0.5) / (1 << 52)

    def shake(self, sigma: float) -> float:
        """Gaussian noise with this standard deviation: how far a hand misses what it intends."""
        noise = _normal(self.uniform()) * sigma
        return 0.0 if self._steady else noise

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher and Yates's shuffle, from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result

    def new_seed(self) -> bytes:
        """A seed for further streams, as when a search plays one imagined world several ways."""
        return struct.pack(">4Q", self._word(), self._word(), self._word(), self._word())
