"""What a server's new game is made from, whoever asks for it."""

from msgspec import Struct

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options
from service.domain.game import Clock, Now, Seat
from service.domain.referee import Referee
from service.domain.verdicts import OPEN_SEAT_BANK_SECONDS, OPEN_SEAT_MOVE_SECONDS, Verdict


class GameSetup(Struct, frozen=True, kw_only=True):
    """A game that has yet to be dealt."""

    id: str
    rules: AnyRuleset
    seats: list[Seat]
    options: Options
    seed: bytes
    seed_chosen: bool = False
    clock: Clock | None = None
    private: bool = False
    rated: bool = False
    verdict: Verdict | None = None
    """Why a rated game does not count, if that is known already."""
    creator: str | None = None
    tournament: str | None = None
    ladder: str | None = None
    rematch_of: str | None = None
    audience: str | None = None
    embargoed: bool = False
    trial: bool = False
    resigned: tuple[int, ...] = ()
    """Seats that resign at once, because their entrants have already withdrawn."""


_SETUP_ONLY = ("id", "rules", "seats", "options", "seed", "resigned")
_GAME_FIELDS = [name for name in GameSetup.__struct_fields__ if name not in _SETUP_ONLY]
"""The fields that are copied to the `Game` as they are."""


def deal(setup: GameSetup, now: Now) -> Referee:
    """Deal the game, and start it if every seat is filled."""
    fields = {name: getattr(setup, name) for name in _GAME_FIELDS}
    referee = Referee.open(setup.id, setup.rules, setup.seats, setup.options, setup.seed, now, **fields)
    if _hides_a_short_clock(setup):
        referee.unrate("short_clock")
    for seat in setup.resigned:
        referee.resign(seat)
    return referee


def _hides_a_short_clock(setup: GameSetup) -> bool:
    """Whether a stranger who takes an open seat could lose on time before noticing the clock."""
    clock = setup.clock
    if clock is None or clock.move_seconds >= OPEN_SEAT_MOVE_SECONDS or clock.bank_seconds >= OPEN_SEAT_BANK_SECONDS:
        return False
    return any(seat.status == "open" for seat in setup.seats)
