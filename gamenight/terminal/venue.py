"""Where a game in the terminal is played: in this process, or on a server."""

import time
from collections.abc import Sequence
from typing import Protocol

from gamenight.arena.entrants import load_entrant
from service.domain.chance import Chance
from service.domain.game import Now, Seat
from service.domain.games import HOUSE_BOTS
from service.domain.projection import ShownGame, Viewer, show_events, show_game, show_score
from service.domain.referee import Referee
from service.domain.replay import Replay, show_replay
from service.domain.ruleset import AnyRuleset
from service.domain.wire import Event, Move, Options, ScoreSheet


class Venue(Protocol):
    """One game, as one player sees it. A method that is turned down raises `Refusal`."""

    def look(self, wait: bool) -> tuple[ShownGame, Sequence[Event]]:
        """The game, and the events since the last look. With `wait`, after the others have had time to act."""

    def play(self, game: ShownGame, move: Move) -> None: ...

    def say(self, text: str) -> None: ...

    def resign(self) -> None: ...

    def score(self) -> ScoreSheet: ...

    def replay(self) -> Replay: ...


class Offline:
    """A game against house bots and bot files. `names` has one for each seat, the player's included."""

    def __init__(self, rules: AnyRuleset, names: Sequence[str], seat: int, options: Options, seed: bytes) -> None:
        self._seat, self._viewer, self._seen = seat, Viewer(seat, names[seat]), 0
        self._bots = {other: load_entrant(rules.id, name) for other, name in enumerate(names) if other != seat}
        seats = [Seat(name=name, player=name, house=name if name in HOUSE_BOTS[rules.id] else None) for name in names]
        self._referee = Referee.open("offline", rules, seats, options, seed, Now(int(time.time() * 1000)))

    def look(self, wait: bool) -> tuple[ShownGame, Sequence[Event]]:
        referee = self._referee
        if wait:
            game = referee.game
            seat = game.to_move[0]
            referee.play(
                seat, game.turn, self._bots[seat](referee, seat, Chance(game.seed, f"house {seat}", game.turn))
            )
        fresh, self._seen = referee.events[self._seen :], len(referee.events)
        return show_game(referee.game, self._viewer, referee.now), show_events(referee.game, fresh, self._viewer)

    def play(self, game: ShownGame, move: Move) -> None:
        self._referee.play(self._seat, game.turn, move)

    def say(self, text: str) -> None:
        self._referee.say(self._seat, "all", text)

    def resign(self) -> None:
        self._referee.resign(self._seat)

    def score(self) -> ScoreSheet:
        return show_score(self._referee.game)

    def replay(self) -> Replay:
        return show_replay(self._referee.game, self._referee.events, self._viewer)
