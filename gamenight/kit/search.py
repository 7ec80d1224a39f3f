"""Monte Carlo search over an information set, shared by every game's `search` bot.

The searcher has only a view. It imagines worlds that fit the view, tries each candidate move in the same worlds with
the same luck, and spends its budget by successive halving: after each stage the worse half of the candidates is
dropped. Where moves are continuous the candidates are sampled shots. The budget counts trials, not time, so that a
seed gives the same move on any machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from gamenight.kit.chance import Chance
from gamenight.kit.key_frames import outcomes_only
from gamenight.kit.ruleset import MoveT, Ruleset, StateT
from gamenight.kit.schema import View


@dataclass(frozen=True)
class Search(Generic[StateT, MoveT]):
    rules: Ruleset[Any, StateT, MoveT, Any]
    policy: Callable[[StateT, int, Chance], MoveT]
    """A quick move for a seat in an imagined world. It should use only what that seat would know."""
    far_enough: Callable[[StateT, StateT, int], bool]
    """Whether to stop a trial, given its first state, its present state and the turns played."""
    value: Callable[[StateT, int], float]
    """How good the state where a trial stopped is for a seat."""

    def best(self, view: View, candidates: Sequence[MoveT], rng: Chance, trials: int) -> MoveT:
        """The candidate that does best in about this many trials. The earlier one wins a tie."""
        assert view.seat is not None, "a spectator has no move"
        totals = dict.fromkeys(range(len(candidates)), 0.0)
        stages = (len(candidates) - 1).bit_length()
        for _ in range(stages):
            for _ in range(max(1, trials // (stages * len(totals)))):
                world, luck = self.rules.imagine(view, rng), rng.new_seed()
                with outcomes_only():
                    for index in totals:
                        totals[index] += self._trial(world, view.seat, candidates[index], luck)
            better = sorted(totals, key=lambda index: (-totals[index], index))[: (len(totals) + 1) // 2]
            totals = {index: totals[index] for index in better}
        return candidates[next(iter(totals))]

    def _trial(self, world: StateT, me: int, first: MoveT, luck: bytes) -> float:
        """Play `first` in this world, play on by the policy, and give the value of where that stops."""
        rules, policy = self.rules, self.policy
        chance, policy_rng = Chance(luck), Chance(luck, "policy")
        moves = {seat: first if seat == me else policy(world, seat, policy_rng) for seat in rules.to_move(world)}
        state, turns = rules.apply(world, moves, chance)[0], 1
        while (seats := rules.to_move(state)) and not self.far_enough(world, state, turns):
            state = rules.apply(state, {seat: policy(state, seat, policy_rng) for seat in seats}, chance)[0]
            turns += 1
        return self.value(state, me)
