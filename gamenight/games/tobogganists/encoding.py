"""The Tobogganists' actions. A billboard's ends are counted among the cigarettes, in the order they were placed."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations
from typing import get_args

from gamenight.games.tobogganists.mountain import HOLES, LENGTH, WIDTH
from gamenight.games.tobogganists.schema import (
    Phase,
    TobogganMove,
    TobogganPlaceBillboard,
    TobogganPlaceCigarette,
    TobogganView,
)
from gamenight.kit import Encoding, one_hot, padded


class Encoder(Encoding[TobogganView, TobogganMove]):
    def actions(self) -> Iterable[Hashable]:
        yield from (("push",), ("place_nothing",))
        yield from (("place_cigarette", hole) for hole in range(HOLES))
        yield from (("place_billboard", *ends) for ends in combinations(range(self.first.cigarettes_left), 2))

    def key(self, move: TobogganMove, view: TobogganView) -> Hashable:
        match move:
            case TobogganPlaceCigarette():
                return move.type_, move.hole
            case TobogganPlaceBillboard():
                return move.type_, *sorted(map(view.cigarettes.index, (move.first, move.second)))
        return (move.type_,)

    def features(self, view: TobogganView) -> Iterator[float]:
        places = [(hole.x / WIDTH, hole.y / LENGTH) for hole in view.holes]
        yield from one_hot(view.phase, get_args(Phase))
        yield view.row / 8
        yield any(run.points for run in view.runs[(view.row - 1) * self.seats :])
        for seat in self.around(view):
            yield from (view.totals[seat] / 48, seat == view.to_play, seat == 0)
        yield from padded(places, HOLES, 2)
        yield from padded([places[hole] for hole in view.cigarettes], self.first.cigarettes_left, 2)
        boards = [(*places[board.first], *places[board.second]) for board in view.billboards]
        yield from padded(boards, self.first.billboards_left, 4)
