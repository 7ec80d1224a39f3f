"""What a viewer is sent of a game. It goes through the server's own referee and projection."""

from typing import NamedTuple

import msgspec

from gamenight.kit import Event, Move
from gamenight.testing.failures import is_same
from gamenight.testing.tables import NOW
from service.domain.game import AnyGame
from service.domain.projection import Viewer, show_events, show_game, show_score
from service.domain.referee import Referee


class After(NamedTuple):
    """A game just after some moves, and the events of those moves."""

    game: AnyGame
    events: list[Event]

    def told(self, viewer: int | None) -> list[Event]:
        return show_events(self.game, self.events, Viewer(viewer))

    def looks_like(self, other: "After", viewer: int | None) -> bool:
        """Whether the viewer could tell the two games apart only by their events."""
        return is_same(shown(self.game, viewer), shown(other.game, viewer))


def play(game: AnyGame, moves: dict[int, Move]) -> After:
    referee = Referee(game, NOW)
    for seat, move in moves.items():
        referee.play(seat, game.turn, move)
    return After(referee.game, referee.events)


def shown(game: AnyGame, viewer: int | None) -> dict[str, object]:
    """All that the API shows a viewer of a game, apart from its events."""
    return msgspec.structs.asdict(show_game(game, Viewer(viewer), NOW)) | {"score": show_score(game)}


def who(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"
