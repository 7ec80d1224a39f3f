"""Triple Lyndig's actions. Cards to commit or discard are named by their places in the hand, as it is observed."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import get_args

from gamenight.games.triple_lyndig.cards import CARDS
from gamenight.games.triple_lyndig.rink import LENGTH, WIDTH, ZONES
from gamenight.games.triple_lyndig.schema import (
    Edge,
    LyndigCommit,
    LyndigDiscard,
    LyndigMove,
    LyndigPerform,
    LyndigPuck,
    LyndigStart,
    LyndigThrowObstacle,
    LyndigView,
    ObstacleKind,
    Phase,
    Ring,
)
from gamenight.kit import Encoding, one_hot, padded

HAND, COMMITTED, RESERVE = 8, 5, 3
RINGS = get_args(Ring)


class Encoder(Encoding[LyndigView, LyndigMove]):
    def actions(self) -> Iterable[Hashable]:
        yield from product(("hold", "flick", "stand", "rest"))
        yield from product(["start"], ZONES)
        yield from product(["throw_obstacle"], get_args(ObstacleKind), get_args(Edge))
        yield from product(["perform"], CARDS)
        yield from (("commit", *places) for places in combinations(range(HAND), COMMITTED))
        yield from (
            ("discard", *places) for size in range(RESERVE + 1) for places in combinations(range(RESERVE), size)
        )

    def key(self, move: LyndigMove, view: LyndigView) -> Hashable:
        match move:
            case LyndigStart():
                return move.type_, move.zone
            case LyndigThrowObstacle():
                return move.type_, move.obstacle, move.edge
            case LyndigPerform():
                return move.type_, move.card
            case LyndigCommit() | LyndigDiscard():
                return move.type_, *_places(move.cards, _my_hand(view))
        return (move.type_,)

    def features(self, view: LyndigView) -> Iterator[float]:
        yield from one_hot(view.phase, get_args(Phase))
        yield from (view.flags_left / 20, view.stands, view.current / len(view.performances))
        yield from (sum(flag.zone == zone for flag in view.flags) / 5 for zone in ZONES)
        for seat in self.around(view):
            skated = [skate for skate in view.performances if seat in skate.team]
            yield sum(sum(skate.turn_points) + (skate.bonus or 0) for skate in skated) / 200
            yield from (seat == view.to_play, view.seat in skated[0].team)
            yield from one_hot(
                next((hand.role for hand in view.hands if hand.seat == seat), None), ("skater", "partner")
            )
        yield from padded([_puck(puck) for puck in view.pucks], 2, 4 + len(RINGS) + 2 * len(ZONES))
        obstacles = [(thing.x / LENGTH, thing.y / WIDTH, thing.kind == "octopus") for thing in view.obstacles]
        yield from padded(obstacles, self.seats - 1, 3)
        yield from padded([one_hot(card, CARDS) for card in _my_hand(view)], HAND, len(CARDS))
        piles = [
            [(pile or ()).count(card) / 4 for pile in (hand.held, hand.committed, hand.discarded) for card in CARDS]
            for hand in view.hands
        ]
        yield from padded(piles, 2, 3 * len(CARDS))
        last = [(play.points / 30, *one_hot(play.card, CARDS)) for play in view.played[-1:]]
        yield from padded(last, 1, 1 + len(CARDS))


def _puck(puck: LyndigPuck) -> list[float]:
    zones = one_hot(puck.zone, ZONES) + one_hot(puck.began_in, ZONES)
    return [puck.x / LENGTH, puck.y / WIDTH, puck.flicks / 3, puck.crossed, *one_hot(puck.ring, RINGS), *zones]


def _my_hand(view: LyndigView) -> Sequence[str]:
    return next((hand.held or () for hand in view.hands if hand.seat == view.seat), ())


def _places(cards: Sequence[str], hand: Sequence[str]) -> list[int]:
    """The places of these cards in the hand. Of several copies of a card, the earliest are taken."""
    return [place for place, card in enumerate(hand) if hand[:place].count(card) < cards.count(card)]
