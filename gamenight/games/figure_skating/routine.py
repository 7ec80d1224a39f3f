"""The routine: one minute of standing blocks and stacking dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamenight.games.figure_skating.rink import COLOURS, SPOTS, shape_of
from gamenight.games.figure_skating.schema import (
    Colour,
    SkatingBlock,
    SkatingBlockStood,
    SkatingDieStacked,
    SkatingStack,
    SkatingStandBlock,
)
from gamenight.games.figure_skating.stacks import FULL_CARE, LEAST_CARE, MOST_AIM, let_go, measured, stands
from gamenight.games.figure_skating.state import SkatingState
from gamenight.kit import Chance, Event, IllegalMove, Limits, put, without

MINUTE = 60_000
STAND_TIME = 3000
USUAL_CARE = 4000


def next_colours(block: SkatingBlock, loose_dice: Sequence[Colour]) -> list[Colour]:
    """The colours that the next die may have. A block takes at most two colours, each in one unbroken run."""
    combination = block.dice and block.dice[0].colour != block.dice[-1].colour
    return [colour for colour in ((block.dice[-1].colour,) if combination else COLOURS) if colour in loose_dice]


def free_spots(blocks: Sequence[SkatingBlock]) -> list[int]:
    taken = {block.spot for block in blocks}
    return [spot for spot in range(len(SPOTS)) if spot not in taken]


def stacks_on_offer(state: SkatingState) -> list[SkatingStack]:
    care = min(USUAL_CARE, state.time_left)
    standing = [block for block in state.blocks if block.spot is not None]
    return [SkatingStack(on.id, colour, care) for on in standing for colour in next_colours(on, state.loose_dice)]


def stands_on_offer(state: SkatingState) -> list[SkatingStandBlock]:
    spots = free_spots(state.blocks) if state.time_left >= STAND_TIME else []
    return [SkatingStandBlock(block.id, spot) for block in state.blocks if block.spot is None for spot in spots]


def can_go_on(state: SkatingState) -> bool:
    """Whether there is time for some move, and something to make it with."""
    return state.time_left >= LEAST_CARE and any(
        state.time_left >= STAND_TIME if block.spot is None else next_colours(block, state.loose_dice)
        for block in state.blocks
    )


def stack_limits(time_left: int) -> Limits:
    return {"care": (LEAST_CARE, min(FULL_CARE, time_left)), "x": (-MOST_AIM, MOST_AIM), "y": (-MOST_AIM, MOST_AIM)}


def check_stand(state: SkatingState, move: SkatingStandBlock) -> None:
    if _block(state, move.block).spot is not None:
        raise IllegalMove(f"Block {move.block} is already standing.")
    if not 0 <= move.spot < len(SPOTS):
        raise IllegalMove(f"There is no spot {move.spot}: they are numbered 0 to {len(SPOTS) - 1}.")
    if move.spot not in free_spots(state.blocks):
        raise IllegalMove(f"Another block stands on spot {move.spot}.")
    if state.time_left < STAND_TIME:
        raise IllegalMove(f"Standing a block takes {STAND_TIME} ms, and only {state.time_left} ms are left.")


def check_stack(state: SkatingState, move: SkatingStack) -> None:
    block = _block(state, move.block)
    if block.spot is None:
        raise IllegalMove(f"Block {move.block} is not on the rink. Stand it first.")
    if move.colour not in state.loose_dice:
        raise IllegalMove(f"No {move.colour} die is left on the rink.")
    if move.colour not in next_colours(block, state.loose_dice):
        raise IllegalMove(
            f"A block takes at most two colours, each in one unbroken run, so only {block.dice[-1].colour} "
            f"can go on block {move.block}."
        )
    if state.time_left < move.care <= FULL_CARE:
        raise IllegalMove(f"Only {state.time_left} ms of the minute are left, so `care` cannot be {move.care}.")


def stand(state: SkatingState, move: SkatingStandBlock, events: list[Event]) -> SkatingState:
    time_left = state.time_left - STAND_TIME
    events.append(SkatingBlockStood(state.performer, move.block, move.spot, time_left))
    block = replace(state.blocks[move.block], spot=move.spot)
    return replace(state, blocks=with_block(state.blocks, block), time_left=time_left)


def stack(state: SkatingState, move: SkatingStack, chance: Chance, events: list[Event]) -> SkatingState:
    """Put a die on a block. If it falls, all that block's dice leave the rink, and the block may be used again."""
    block, time_left = state.blocks[move.block], state.time_left - move.care
    dice = (*block.dice, let_go(block, move, state.options.shake, chance))
    standing, fallen = (dice, ()) if stands(shape_of(block), dice) else ((), dice)
    block = measured(block.id, block.spot, standing, block.shape)
    events.append(SkatingDieStacked(state.performer, move, dice[-1], fallen, block, time_left))
    return replace(
        state,
        blocks=with_block(state.blocks, block),
        time_left=time_left,
        loose_dice=without(state.loose_dice, move.colour),
        removed_dice=state.removed_dice + len(fallen),
    )


def with_block(blocks: tuple[SkatingBlock, ...], block: SkatingBlock) -> tuple[SkatingBlock, ...]:
    return put(blocks, block.id, block)


def _block(state: SkatingState, id: int) -> SkatingBlock:
    if not 0 <= id < len(state.blocks):
        raise IllegalMove(f"There is no block {id}: they are numbered 0 to {len(state.blocks) - 1}.")
    return state.blocks[id]
