"""What the arena found. These are the public results, and `gamenight arena --json` prints the same fields."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from gamenight.arena.statistics import Verdict


class Score(Struct, frozen=True):
    """A score from 0 to 1 with its 95 % interval, and the same in Elo. 0.5 is even."""

    name: str
    score: float
    low: float
    high: float
    elo: float
    elo_low: float
    elo_high: float


class Standing(Score, frozen=True):
    """One bot's results against all its rivals together."""

    parameters: dict[str, Any]
    wins: int
    """Games in which it scored over 0.5."""
    draws: int
    losses: int
    faults: int
    first_places: float
    """Its share of first place in the games that it played. Seats that share one split it."""
    against: list[Score]
    """Its score against each rival that it met, under that rival's name."""
    cpu_seconds_per_move: float


class Sprt(Struct, frozen=True):
    """The sequential test of whether the first bot is `elo` stronger. It ends when `llr` passes ±`bound`."""

    verdict: Verdict
    elo: float
    llr: float
    bound: float


class Comparison(Struct, frozen=True):
    """The results of one arena. `print` shows them as the command does."""

    ruleset: str
    seats: int
    options: dict[str, Any]
    seed: str
    games: int
    deals: int
    moves: int
    seconds: float
    bots: list[Standing]
    """In the order in which they were named."""
    seat_shares: list[float]
    """Each seat's share of the first places."""
    sprt: Sprt | None
    saved_losses: list[Path]

    def to_json(self) -> dict[str, Any]:
        """Rounded, and without CPU times or paths, so that a seed always gives the same apart from `seconds`."""
        fields: dict[str, Any] = msgspec.to_builtins(self, enc_hook=str)
        del fields["saved_losses"]
        for bot in fields["bots"]:
            del bot["cpu_seconds_per_move"]
            _round(bot, 4, "first_places")
            for score in bot, *bot["against"]:
                _round(score, 4, "score", "low", "high")
                _round(score, 1, "elo", "elo_low", "elo_high")
        if self.sprt:
            _round(fields["sprt"], 3, "llr", "bound")
        _round(fields, 3, "seconds")
        return fields | {"seat_shares": [round(share, 4) for share in self.seat_shares]}

    def __str__(self) -> str:
        from gamenight.arena.report import as_text, report  # which imports this module

        return as_text(report(self))


def _round(fields: dict[str, Any], digits: int, *names: str) -> None:
    fields.update({name: round(fields[name], digits) for name in names})
