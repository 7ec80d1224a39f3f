"""A game as it is stored: the table, the secret seed and the ruleset's state. None of this goes out as it is."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Any, Generic, Literal, cast

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from gamenight.kit.ruleset import AnyRuleset, MoveT, OptionsT, StateT
from gamenight.kit.schema import EPOCH
from gamenight.kit.schema import PlayedBy as PlayedBy
from service.domain.endings import Reason as Reason
from service.domain.endings import Result as Result
from service.domain.endings import Status as Status
from service.domain.games import installed_rules
from service.domain.missing_rules import MissingRules, rules_unavailable
from service.domain.verdicts import Verdict

SeatStatus = Literal["open", "reserved", "invited", "seated", "resigned", "forfeited"]


class Now(Struct, frozen=True):
    """The store's time, and how long the service has been out of reach in all, both in milliseconds."""

    wall: int = 0
    outage: int = 0

    @property
    def uptime(self) -> int:
        """The time that clocks and idle timers run on. It leaves out every outage."""
        return self.wall - self.outage

    @property
    def date(self) -> datetime:
        return _date(self.wall)

    def date_of(self, uptime: int) -> datetime:
        return _date(uptime + self.outage)


@lru_cache(256)
def _date(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


class Clock(Struct, frozen=True):
    """A seat has `move_seconds` for each move, and then draws on `bank_seconds`, which last the whole game."""

    move_seconds: float
    bank_seconds: float = 0
    on_timeout: Annotated[
        Literal["default_move", "forfeit"],
        Meta(description="`default_move` plays for the seat, which forfeits at the third timeout in a row."),
    ] = "default_move"


class Hosted(Struct, frozen=True):
    """The version of a bot that the workers play in a seat."""

    version: int
    digest: str
    owner: str
    """The id of the bot's owner."""
    allowance: float
    """Seconds of CPU time for each turn."""
    account: str | None = None
    """Whose budget pays for the CPU time. None where a contest has a budget of its own."""


class Seat(Struct, frozen=True, omit_defaults=True):
    status: SeatStatus = "seated"
    name: str | None = None
    player: str | None = None
    """The id of the player who holds the seat or is invited to it."""
    house: str | None = None
    invite_code: str | None = None
    bank: int = 0
    """Milliseconds left in the bank."""
    timeouts: int = 0
    """Turns in a row on which time ran out."""
    has_moved: bool = field(default=False, name="present")
    """It has made a move of its own."""
    messages: int = 0
    talk_bytes: int = 0
    version_before_last_move: int = field(default=0, name="moved_at")
    """The game's version just before this seat's latest move."""
    hosted: Hosted | None = None
    label: str | None = None
    """Of the bot's version."""
    cpu_seconds: float = 0
    """What a hosted bot has used in this game."""
    faults: int = 0
    """A hosted bot's faults, or a remote bot's fallback moves."""
    log_bytes: int = 0

    @property
    def out(self) -> bool:
        return self.status in ("resigned", "forfeited")


class Submission(Struct, Generic[MoveT], frozen=True):
    move: MoveT
    by: PlayedBy
    fallback: str | UnsetType = UNSET


class Game(Struct, Generic[OptionsT, StateT, MoveT], frozen=True, kw_only=True, omit_defaults=True):
    id: str
    ruleset: str
    rules_version: int
    options: OptionsT
    seats: tuple[Seat, ...]
    seed: bytes
    state: StateT
    seed_chosen: bool = False
    clock: Clock | None = None
    private: bool = False
    rated: bool = False
    """It was asked to be rated. `counts` says whether it is."""
    verdict: Verdict | None = None
    """Every rated game has one from its deal on, unless release 1 dealt it."""
    creator: str | None = None
    tournament: str | None = None
    ladder: str | None = None
    rematch_of: str | None = None
    audience: str | None = None
    """If its contest is private: the group whose members may see it. It then counts in no public record."""
    embargoed: bool = False
    """Other tables are still playing this deal: only its players see the game, and nobody its replay."""
    trial: bool = False
    """It tries out a new version of the bot in seat 0. One fault forfeits it, and it counts for nothing."""
    created_at: datetime = EPOCH
    ended_at: datetime | None = None
    status: Status = "waiting"
    version: int = 0
    turn: int = 0
    to_move: tuple[int, ...] = ()
    """The seats that have yet to submit in this turn."""
    sealed: dict[int, Submission[MoveT]] = {}
    turn_began: int = 0
    """In `Now.uptime`, like `last_active`."""
    last_active: int = 0
    result: Result | None = None

    @property
    def rules(self) -> AnyRuleset:
        """The version of the rules that dealt this game. Without `has_rules`, any use of them is refused."""
        if isinstance(self.state, MissingRules):  # an archived game's `RecordedRules`
            return cast(AnyRuleset, self.state)
        if self.has_rules:
            return installed_rules(self.ruleset, self.rules_version)
        return cast(AnyRuleset, MissingRules(self.ruleset, self.rules_version))

    @property
    def has_rules(self) -> bool:
        """False for a stored game whose rules are not installed. Its `state` then stays as it was encoded."""
        return type(self.state) is not Raw

    def require_rules(self) -> None:
        if not self.has_rules:
            raise rules_unavailable(self.ruleset, self.rules_version)

    @property
    def over(self) -> bool:
        return self.status not in ("waiting", "active")

    @property
    def counts(self) -> bool:
        """Whether its result changes ratings, as far as is known so far."""
        return self.rated and self.verdict in (None, "counts")

    @property
    def anybody_moved(self) -> bool:
        """Default moves, which the referee plays for a seat, are left out."""
        return any(seat.has_moved for seat in self.seats)

    def seats_of(self, player: str) -> list[int]:
        """The seats for which this player's token may look and act. Neither an invitation nor a hosted seat is one."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.player == player and seat.status != "invited" and not seat.hosted
        ]

    @property
    def hosted_to_move(self) -> int | None:
        """The first hosted seat that is to move."""
        return next((seat for seat in self.to_move if self.seats[seat].hosted), None)

    def deadline(self, seat: int) -> int | None:
        """When this seat's time runs out, in `Now.uptime`. House seats and hosted seats have no clock."""
        if self.clock is None or seat not in self.to_move or self.seats[seat].house or self.seats[seat].hosted:
            return None
        return self.turn_began + round(self.clock.move_seconds * 1000) + self.seats[seat].bank


AnyGame = Game[Any, Any, Any]
