"""Criteria's actions are the cards by id, and then the pass."""

from collections.abc import Hashable, Iterable, Iterator
from typing import get_args

from gamenight.games.criteria.schema import CriteriaMove, CriteriaPlay, CriteriaView, Phase
from gamenight.games.criteria.state import TableSetup
from gamenight.kit import Encoding, one_hot


class Encoder(Encoding[CriteriaView, CriteriaMove]):
    has_ranges = False

    def actions(self) -> Iterable[Hashable]:
        return [*(("play", card.id) for card in TableSetup(self.seats, self.first.options).pack.cards), ("pass",)]

    def key(self, move: CriteriaMove, view: CriteriaView) -> Hashable:
        return ("play", move.card) if isinstance(move, CriteriaPlay) else ("pass",)

    def features(self, view: CriteriaView) -> Iterator[float]:
        pack = TableSetup(self.seats, view.options).pack
        for held in {card.id for card in view.hand}, {card.id for card in view.table}, set(view.discarded):
            yield from (card.id in held for card in pack.cards)
        yield from (criterion in view.criteria for criterion in pack.opposite)
        yield from one_hot(view.phase, get_args(Phase))
        yield from (view.draw_pile / len(pack.cards), view.committee_rounds_won / 10)
        for seat in self.around(view):
            yield from (view.rounds_won[seat] / 10, view.tiebreak_rounds_won[seat] / 10, view.hand_sizes[seat] / 6)
            yield from (seat == view.leader, seat == view.to_play)
