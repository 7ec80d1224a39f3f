"""What the environments pay a seat."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, get_args

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.scoring import devil_points

Reward = Literal["result", "score"]
"""`result` pays once, at the end. `score` pays each change in the seat's lead."""


def check_reward(reward: str) -> None:
    if reward not in get_args(Reward):
        raise ValueError(f"reward must be 'result' or 'score', not {reward!r}.")


def earned(reward: Reward, rules: AnyRuleset, state: object) -> Sequence[float]:
    """What each seat has been paid in all by this state. A step's reward is the change in that."""
    sides = rules.sides(state)
    seats = sum(map(len, sides))
    if reward == "result" and rules.to_move(state):
        return [0.0] * seats
    sheet = rules.score(state)
    sign = -1.0 if sheet.lowest_wins else 1.0
    if reward == "result":
        outcome = rules.outcome(state)
        if len(sides) == 1:
            return [sign * score for score in outcome.scores]
        # The share of rival seats beaten, less the share lost to.
        rivals = {seat: seats - len(side) for side in sides for seat in side}
        return [points / rivals[seat] for seat, points in enumerate(devil_points(outcome.ranks))]
    leads = [0.0] * seats
    for side in sides:
        others = [total for seat, total in enumerate(sheet.totals) if seat not in side]
        for seat in side:
            leads[seat] = sign * (sheet.totals[seat] - fmean(others or [0]))
    return leads
