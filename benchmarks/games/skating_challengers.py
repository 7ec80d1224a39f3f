"""Short bots that try to beat Figure Skating's `expert`. Each plays as it does, but for one idea.

`python -m benchmarks.games.figure_skating challengers` plays them.
"""

from msgspec import UNSET
from msgspec.structs import replace

from benchmarks.games.tables import house
from gamenight.games.figure_skating import odds
from gamenight.games.figure_skating.marks import AMOUNTS
from gamenight.games.figure_skating.schema import SkatingMove, SkatingReveal, SkatingStandBlock, SkatingView


def expert(view: SkatingView) -> SkatingMove:
    return house("expert")(view, "challenger")


def memorised(view: SkatingView) -> SkatingMove:
    """Skate the routine that suits the usual blocks, whichever were drawn."""
    if view.phase == "routine":
        view = replace(view, blocks=tuple(replace(block, shape=UNSET) for block in view.blocks))
    return expert(view)


def mind_reader(view: SkatingView) -> SkatingMove:
    """Ask `expert` which card it would play in each other seat, and play the card that scores most with those."""
    if view.phase != "reveal":
        return expert(view)
    cards = {seat: expert(replace(view, seat=seat, hand=view.unplayed[seat])).card for seat in view.order}
    judges = [card for seat, card in cards.items() if seat != view.performer]

    def points(card: str) -> int:
        if view.seat == view.performer:
            return sum(AMOUNTS[card][judge] for judge in judges)
        return AMOUNTS[cards[view.performer]][card]

    return SkatingReveal(max([cards[view.seat], *view.hand], key=points))


def shields_first(view: SkatingView) -> SkatingMove:
    """Begin by standing a 0.1 block in front of each judge."""
    for block, spot in (0, 0), (1, 3):
        if view.phase == "routine" and view.blocks[block].spot is None:
            return SkatingStandBlock(block, spot)
    return expert(view)


def all_on_one(view: SkatingView) -> SkatingMove:
    """Try for two and two on the 0.4 block, which alone reaches the cap, for as long as there is time."""
    block = view.blocks[4]
    if view.phase != "routine" or block.worth > 60 or view.time_left < 8000 or len(set(view.loose_dice)) < 2:
        return expert(view)
    if block.spot is None:
        return odds.stood_far(view.blocks, block.id)
    colour = odds.run_colours(block, view.loose_dice)[len(block.dice) >= 2]
    return (
        odds.aimed(block, colour, (2000, 5000, 8000, 8000)[len(block.dice)])
        if colour in view.loose_dice
        else expert(view)
    )


ALL = (memorised, mind_reader, shields_first, all_on_one)
