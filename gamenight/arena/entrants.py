"""The bots that play offline: house bots, and bot files as the SDK's runner would call them."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Protocol

from gamenight.kit import Bot
from gamenight.kit.chance import Chance
from gamenight.kit.schema import Move
from service.domain.errors import Refusal
from service.domain.games import HOUSE_BOTS
from service.domain.referee import Referee


class BotFailed(Exception):
    """A bot file raised an exception or chose an illegal move. The message has the traceback and the view."""


class Player(Protocol):
    """A bot in one seat of one game. It passes on only what that seat may see."""

    def choose(self, rng: Chance) -> Move:
        """A legal move. Raises `BotFailed`."""

    def finish(self) -> None:
        """The game is over. Raises `BotFailed`."""


class HousePlayer:
    def __init__(self, bot: Bot, referee: Referee, seat: int) -> None:
        self._bot, self._referee, self._seat = bot, referee, seat

    def choose(self, rng: Chance) -> Move:
        game = self._referee.game
        return self._bot(game.rules.view(game.state, self._seat), rng)

    def finish(self) -> None:
        """House bots learn nothing."""


@cache
def load_entrant(ruleset: str, name: str, move_seconds: float | None = None) -> Callable[[Referee, int], Player]:
    """What seats the house bot of this name, or the bot in this file, at a game."""
    house = HOUSE_BOTS[ruleset]
    if name in house:
        return partial(HousePlayer, house[name])
    if not Path(name).is_file():
        raise Refusal("no_such_bot", f"{name} is neither a file nor a house bot ({', '.join(house)}).")
    # The SDK takes a while to import, and house bots do without it.
    from gamenight.arena.files import FilePlayer, load_file

    return partial(FilePlayer, load_file(ruleset, Path(name)), move_seconds)
