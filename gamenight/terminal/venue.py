"""Where a game in the terminal is played. `remote` has the other kind of place."""

import sys
import time
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from gamenight.arena.entrants import build_entrant, load_entrant
from gamenight.arena.runner import TimeLimits
from gamenight.kit.chance import Chance
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Event, Move, Options, ScoreSheet
from service.domain.game import Now, Seat
from service.domain.games import HOUSE_BOTS
from service.domain.projection import ShownGame, Viewer, show_events, show_game, show_score
from service.domain.referee import Referee
from service.domain.replay import Replay, show_replay

ME = "me"


class Venue(Protocol):
    """One game, as one player sees it. A method that is turned down raises `Refusal`."""

    def look(self, wait: bool) -> tuple[ShownGame, Sequence[Event]]:
        """The game, and the events since the last look. With `wait`, after the others have had time to act.

        A player who holds several seats sees it from one that is to move, and acts for that one.
        """

    def play(self, turn: int, move: Move) -> None: ...

    def say(self, text: str) -> None: ...

    def resign(self) -> None: ...

    def score(self) -> ScoreSheet: ...

    def replay(self) -> Replay: ...


class Offline:
    """A game in this process. `holders` has a house bot, a program's path or `ME` for each seat."""

    def __init__(self, rules: AnyRuleset, holders: Sequence[str], name: str, options: Options, seed: bytes) -> None:
        bots = {seat: who for seat, who in enumerate(holders) if who != ME}
        for who in bots.values():
            build_entrant(rules.id, who, partial(print, file=sys.stderr))
        self._entrants = {
            seat: load_entrant(rules.id, who, TimeLimits(), in_process=True) for seat, who in bots.items()
        }
        house = HOUSE_BOTS[rules.id]
        seats = [Seat("seated", name if who == ME else who, who, who if who in house else None) for who in holders]
        self._referee = Referee.open("offline", rules, seats, options, seed, Now(int(time.time() * 1000)))
        self._bots = {seat: entrant.sit(self._referee, seat) for seat, entrant in self._entrants.items()}
        self._seat, self._seen = holders.index(ME), 0

    def look(self, wait: bool) -> tuple[ShownGame, Sequence[Event]]:
        referee = self._referee
        if wait:
            seat, turn = referee.game.to_move[0], referee.game.turn
            referee.play(seat, turn, self._bots[seat].choose(Chance(referee.game.seed, f"house {seat}", turn)))
        game = referee.game
        if game.over and self._seen < len(referee.events):
            for bot in self._bots.values():
                bot.finish()
            for entrant in self._entrants.values():
                entrant.close()
        self._seat = next((seat for seat in game.to_move if seat not in self._bots), self._seat)
        fresh, self._seen, viewer = referee.events[self._seen :], len(referee.events), Viewer(self._seat, ME)
        return show_game(game, viewer, referee.now), show_events(game, fresh, viewer)

    def play(self, turn: int, move: Move) -> None:
        self._referee.play(self._seat, turn, move)

    def say(self, text: str) -> None:
        self._referee.say(self._seat, "all", text)

    def resign(self) -> None:
        self._referee.resign(self._seat)

    def score(self) -> ScoreSheet:
        return show_score(self._referee.game)

    def replay(self) -> Replay:
        return show_replay(self._referee.game, self._referee.events, Viewer(self._seat, ME))
