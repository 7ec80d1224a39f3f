"""A bot for Figure Skating. The rules are in docs/games/figure-skating.md, and how to run it in docs/bots.md."""

from gamenight_client import Context
from gamenight_client.models import SkatingEndRoutine, SkatingKeepDie, SkatingStack, SkatingStandBlock, SkatingView

RULESET = "figure-skating"

DICE_ON_A_BLOCK = 3
CARE_MS = 4000


def choose(view: SkatingView, context: Context) -> object:
    """Called on each of your turns. `context` has the latest `events`, your `seconds_left` and a `memory`."""
    if view.phase == "routine":
        return perform(view)
    if view.phase == "toss":
        return SkatingKeepDie()  # a toss that hits sheds a rival's dice, and one that misses costs you 0.5
    # Every entry of legal_moves can be sent as it is. Try counting view.unplayed, to guess the others' cards.
    return view.legal_moves[0]


def perform(view: SkatingView) -> object:
    """Fill one block after another, the most valuable first."""
    stacks = [move for move in view.legal_moves if isinstance(move, SkatingStack)]
    stacks = [stack for stack in stacks if len(view.blocks[stack.block].dice) < DICE_ON_A_BLOCK]
    if stacks:
        # Two runs of colour on one block are multiplied, so a second colour is worth more than a longer run.
        stack = min(stacks, key=lambda move: sum(die.colour == move.colour for die in view.blocks[move.block].dice))
        stack.care = min(CARE_MS, view.time_left)  # try also aiming x and y at the middle of the block's `window`
        return stack
    stands = [move for move in view.legal_moves if isinstance(move, SkatingStandBlock)]
    if stands:
        # With the option drawn_blocks, each block's `shape` has its sway. Try choosing by that.
        return max(stands, key=lambda move: (view.blocks[move.block].value, move.spot))
    return SkatingEndRoutine()
