"""Downdraft Skiing's actions are its four kinds of move."""

from collections.abc import Hashable, Iterable, Iterator

from gamenight.games.downdraft_skiing.schema import SkiingMove, SkiingView
from gamenight.kit import Encoding, one_hot, padded


class Encoder(Encoding[SkiingView, SkiingMove]):
    def actions(self) -> Iterable[Hashable]:
        return [("blow",), ("wait",), ("touch",), ("cross",)]

    def key(self, move: SkiingMove, view: SkiingView) -> Hashable:
        return (move.type_,)

    def features(self, view: SkiingView) -> Iterator[float]:
        ball, run, seats = view.ball, view.run, self.around(view)
        yield from (seats[0] % 2, seats[0] // 2 == run.team, seats[0] == view.to_play)
        yield from (ball.x / view.length, ball.y / view.width, ball.vx / 1000, ball.vy / 1000)
        yield from one_hot(run.round, (1, 2, 3))
        yield from (run.time / 60_000, (view.time_to_beat or 60_000) / 60_000, run.moves / 80, run.points / 10)
        yield run.gates / len(view.cans)
        ahead = [
            ((can.x - ball.x) / 1000, (can.y - ball.y) / 1000, can.gate == "far") for can in view.cans[run.gates :]
        ]
        # The usual course repeats itself, so two cans describe it. A drawn one does not.
        yield from padded(ahead, len(view.cans) if view.options.drawn_course else 2, 3)
        for team in dict.fromkeys(seat // 2 for seat in seats):
            runs = [
                (earlier.points / 10, earlier.time / 60_000) for earlier in view.earlier_runs if earlier.team == team
            ]
            yield from padded(runs, 3, 2)
