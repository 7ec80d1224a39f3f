"""Turning views into observations, and actions into moves."""

import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from gamenight import engine
from gamenight.kit.encoding import Encoding, one_hot
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Move, MoveRange, View, parse
from service.domain.games import box_for

BOUND = 10.0
"""Every number of an observation is clipped to plus or minus this."""

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Codec:
    """The observations and actions of one table. Give it the arguments that the environment had.

    Discrete actions are masked. The first `len(actions)` pick a move. If that has continuous fields, the seat then
    acts once for each, picking one of `levels` evenly spaced values by the actions that follow.

    With `continuous`, one action makes a whole move. It is a vector: a preference for each of `actions`, of which
    the greatest legal one is played, and then that move's fields, from -1 for the least to 1 for the most.
    """

    def __init__(
        self,
        ruleset: str,
        seats: int | None = None,
        options: object = None,
        *,
        levels: int = 101,
        continuous: bool = False,
    ) -> None:
        if levels < 2:
            raise ValueError(f"levels must be at least 2, not {levels}.")
        game = engine.start(ruleset, seats, options, seed=0)
        self.rules, self.levels, self.continuous = game.rules, levels, continuous
        self.seats = sum(map(len, game.sides))
        self.encoding = _encoding_class(game.rules)(self.seats, game.view(0))
        self.actions = list(self.encoding.actions())
        """What each of the actions that pick a move means."""
        self.numbers = {key: number for number, key in enumerate(self.actions)}
        self.fields = self.encoding.most_fields if self.encoding.has_ranges else 0
        self.mask_size = len(self.actions) + (levels if self.fields and not continuous else 0)
        self.action_size = len(self.actions) + self.fields if continuous else self.mask_size
        """How many discrete actions there are, or the length of a continuous one."""
        self.observation_size = len(Decision(self, game.view(0)).observation())

    def choose(self, view: object, policy: Callable[[Observation, Mask], Any]) -> Any:
        """The move that a policy makes in this view. `policy(observation, mask)` returns an action.

        Raises `Invalid` for a view from a table that this codec does not fit.
        """
        known = view if isinstance(view, View) else parse(engine.to_json(view), self.rules.view_type, "view")
        if not known.legal_moves:
            raise engine.Invalid("view", "It has no legal moves, so its seat is not to move.")
        decision, move = self._fitted(known), None
        while move is None:
            move = decision.act(policy(decision.observation(), decision.mask()))
        return move

    def _fitted(self, view: View) -> "Decision":
        seats = sum(map(len, engine.imagine(view, seed=0).sides))
        if seats != self.seats:
            raise engine.Invalid("view", f"It is from a table of {seats} seats, and this codec is for {self.seats}.")
        with suppress(LookupError):  # a move or a card that the codec's options do not have
            decision = Decision(self, view)
            if len(decision.observation()) == self.observation_size:
                return decision
        raise engine.Invalid("view", "It is from a table with other options than this codec's.")


class Decision:
    """One seat's view, and the move that it is building there. A seat that is not to move has no legal action."""

    def __init__(self, codec: Codec, view: Any) -> None:
        self.view = view
        self._codec = codec
        self._offers: dict[int, int] = {}
        """The place in `legal_moves` of each action that is on offer."""
        for index, move in enumerate(view.legal_moves):
            self._offers.setdefault(codec.numbers[codec.encoding.key(move, view)], index)
        self._picked: int | None = None
        self._spans: list[MoveRange] = []
        self._values: dict[str, int] = {}

    @cached_property
    def _features(self) -> list[float]:
        return list(self._codec.encoding.features(self.view))

    def mask(self) -> Mask:
        mask = np.zeros(self._codec.mask_size, np.int8)
        if self._picked is None:
            mask[list(self._offers)] = 1
        else:
            mask[len(self._codec.actions) :] = 1
        return mask

    def observation(self) -> Observation:
        """The view, and then the mask if actions are continuous, or else the move so far."""
        codec, more = self._codec, list[float]()
        if codec.continuous:
            more += self.mask().tolist()
        elif codec.fields:
            spans = self._spans[: len(self._values)]
            shares = [(self._values[span.field] - span.min) / max(1, span.max - span.min) for span in spans]
            more += one_hot(self._picked, range(len(codec.actions)))
            more += one_hot(None if self._picked is None else len(spans), range(codec.fields))
            more += shares + [0] * (codec.fields - len(shares))
        return np.array(self._features + more, np.float32).clip(-BOUND, BOUND)

    def is_masked(self, action: Any) -> bool:
        """Whether this is an action of the space that the mask forbids. Raises `IllegalMove` if it is no action."""
        if self._codec.continuous:
            self._read_vector(action)
            return False
        if not 0 <= (number := self._read_number(action)) < self._codec.action_size:
            raise engine.IllegalMove(f"There is no action {number}. They are 0 to {self._codec.action_size - 1}.")
        return not self._allows(number)

    def act(self, action: Any) -> Move | None:
        """Gives the move once it is complete, and None until then. Raises `IllegalMove`, changing nothing."""
        moves = len(self._codec.actions)
        if self._codec.continuous:
            vector = self._read_vector(action)
            self._pick(max(self._offers, key=lambda number: vector[number]))
            for value in vector[moves : moves + len(self._spans)].clip(-1, 1):
                self._set_next_field((float(value) + 1) / 2)
        elif not self._allows(number := self._read_number(action)):
            raise engine.IllegalMove(f"Action {number} is not legal now. See the `action_mask`.")
        elif self._picked is None:
            self._pick(number)
        else:
            self._set_next_field((number - moves) / (self._codec.levels - 1))
        if self._picked is None or len(self._values) < len(self._spans):
            return None
        move: Move = replace(self.view.legal_moves[self._offers[self._picked]], **self._values)
        return move

    def _allows(self, number: int) -> bool:
        if self._picked is None:
            return number in self._offers
        return len(self._codec.actions) <= number < self._codec.action_size

    def _pick(self, number: int) -> None:
        spans = [span for span in self.view.move_ranges if span.move == self._offers[number]]
        if len(spans) > self._codec.fields:
            raise ValueError(
                f"A move of {self._codec.rules.title} has {len(spans)} continuous fields, and its encoding allows "
                f"{self._codec.fields}. Its author must set `has_ranges` and `most_fields` there."
            )
        self._picked, self._spans = number, spans

    def _set_next_field(self, share: float) -> None:
        span = self._spans[len(self._values)]
        self._values[span.field] = round(span.min + share * (span.max - span.min))

    def _read_number(self, action: Any) -> int:
        try:
            return operator.index(action)
        except TypeError:
            raise engine.IllegalMove(f"An action is a whole number here, not {action!r:.200}.") from None

    def _read_vector(self, action: Any) -> NDArray[np.float64]:
        try:
            vector = np.asarray(action, np.float64)
            if vector.shape == (self._codec.action_size,) and np.isfinite(vector).all():
                return vector
        except (TypeError, ValueError):
            pass
        raise engine.IllegalMove(f"An action is {self._codec.action_size} finite numbers here, not {action!r:.200}.")


def whole_move(rules: AnyRuleset, action: object) -> Move | None:
    """The move, if one was given in place of an action: the engine's, the SDK's or decoded JSON."""
    if isinstance(action, Move | Mapping) or hasattr(action, "to_dict"):
        move: Move = rules.parse_move(engine.to_json(action))
        return move
    return None


def _encoding_class(rules: AnyRuleset) -> type[Encoding[Any, Any]]:
    name = box_for(rules).encoding
    if name is None:
        raise ValueError(
            f"{rules.title} has no encoding for learning. Its author can subclass `gamenight.kit.Encoding` and name "
            "the class in `Box(encoding=...)`. `gamenight.engine` plays the game without one."
        )
    encoding: type[Encoding[Any, Any]] = resolve_name(name)
    return encoding
