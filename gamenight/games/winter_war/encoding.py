"""Winter War's actions. They name other seats by how far round the table they are, and declare no alliances."""

from collections.abc import Hashable, Iterable, Iterator
from typing import get_args

from gamenight.games.winter_war.schema import (
    Phase,
    WinterWarBuddy,
    WinterWarInterfere,
    WinterWarMove,
    WinterWarSnowball,
    WinterWarView,
    WinterWarYellowSnowball,
)
from gamenight.kit import Encoding, one_hot, padded

DICE = 3


class Encoder(Encoding[WinterWarView, WinterWarMove]):
    def actions(self) -> Iterable[Hashable]:
        yield from ((kind, away) for kind in ("snowball", "yellow_snowball", "buddy") for away in range(1, self.seats))
        yield from (("interfere", die) for die in range(DICE))
        yield from ((kind,) for kind in ("duck", "gather", "decline", "buddy"))

    def key(self, move: WinterWarMove, view: WinterWarView) -> Hashable:
        match move:
            case WinterWarSnowball(target=seat) | WinterWarYellowSnowball(target=seat) | WinterWarBuddy(int() as seat):
                return move.type_, self.around(view).index(seat)
            case WinterWarInterfere():
                return move.type_, move.die
        return (move.type_,)

    def features(self, view: WinterWarView) -> Iterator[float]:
        yield from one_hot(view.phase, get_args(Phase))
        yield from (view.round / 15, view.discarded_snowballs / 10)
        for seat in self.around(view):
            player = view.players[seat]
            yield from (player.snowballs / 4, player.yellow_snowballs, player.ducks / 6, player.gathers / 2)
            yield from (player.hits / 10, player.stunned, seat in view.gatherers[:1], seat in view.gatherers[1:])
            yield from one_hot(player.area, range(1, 7))
        dice = [(die.value % 2, die.lies == "circle", die.x / 500, die.y / 500) for die in view.dice]
        yield from padded(dice, DICE, 4)
