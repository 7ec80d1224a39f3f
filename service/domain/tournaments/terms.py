"""What an organiser decides when creating a tournament, and the defaults for what they leave out."""

from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options
from service.domain.errors import Invalid
from service.domain.game import Clock, Now
from service.domain.games import RULESETS, find_ruleset
from service.domain.names import tidy_name
from service.domain.tournaments.seating import Tables, possible_tables

Format = Literal["round_robin", "swiss", "knockout", "double_knockout", "league", "manual"]
Tiebreak = Literal["head_to_head", "buchholz", "sonneborn_berger", "wins", "game_score"]

KNOCKOUTS = ("knockout", "double_knockout")
ALL_PLAY_ALL = ("round_robin", "league")
MAX_ROUNDS = 500
MAX_SWISS_ROUNDS = 50
LATENESS = timedelta(minutes=10)
DEFAULT_CLOCK = Clock(move_seconds=30, bank_seconds=120)
DEFAULT_TIEBREAKS: dict[Format, tuple[Tiebreak, ...]] = {
    "round_robin": ("head_to_head", "sonneborn_berger", "wins", "game_score"),
    "swiss": ("buchholz", "sonneborn_berger", "head_to_head", "wins", "game_score"),
    "knockout": (),
    "double_knockout": (),
    "league": ("head_to_head", "wins", "game_score"),
    "manual": ("head_to_head", "wins", "game_score"),
}


class Points(Struct, frozen=True):
    """What a match is worth: `win`, `draw` or `loss` against each rival, averaged over them; or else `places`."""

    win: float = 1
    draw: float | None = None
    loss: float = 0
    bye: float | None = None
    places: tuple[float, ...] | None = None


class TournamentTerms(Struct, frozen=True, kw_only=True):
    """None stands for a default that `settle` fills in, except in `rounds` and `starts_at`."""

    name: str
    ruleset: str
    format: Format
    entrants_per_table: int | None = None
    rounds: int | None = None
    games_per_match: int = 1
    starts_at: datetime | None = None
    round_gap_seconds: float = 0
    max_simultaneous_games: int = 1
    same_deals: bool = False
    clock: Clock | None = None
    options: dict[str, Any] = {}
    points: Points | None = None
    """None in a league, which uses Devil Points."""
    tiebreaks: tuple[Tiebreak, ...] | None = None
    rated: bool = False
    open_entry: bool = True
    advance_per_table: int = 1
    extra_games: int = 2

    @property
    def rules(self) -> AnyRuleset:
        return RULESETS[self.ruleset]

    def game_options(self) -> Options:
        options: Options = self.rules.parse_options(self.options)
        return options


def settle(terms: TournamentTerms, now: Now) -> tuple[TournamentTerms, Tables]:
    """The terms with their defaults filled in, and the tables that they allow. Refuses terms that cannot work."""
    rules = find_ruleset(terms.ruleset)
    options = terms.game_options()
    tables = possible_tables(rules, options, terms.entrants_per_table)
    if terms.rounds and terms.format in KNOCKOUTS:
        raise Invalid("rounds", "A knockout lasts until one entrant is left, so leave this out.")
    if terms.format == "swiss" and (terms.rounds or 0) > MAX_SWISS_ROUNDS:
        raise Invalid("rounds", f"A Swiss has at most {MAX_SWISS_ROUNDS} rounds. For more, use a round robin.")
    if terms.advance_per_table >= tables.largest:
        raise Invalid("advance_per_table", f"At most {tables.largest - 1} of a table of {tables.largest} go through.")
    if terms.rated and options != rules.options_type():
        raise Invalid("rated", "Rated games use the default options. Leave out `options`, or `rated`.")
    tiebreaks = DEFAULT_TIEBREAKS[terms.format] if terms.tiebreaks is None else terms.tiebreaks
    if len(set(tiebreaks)) < len(tiebreaks):
        raise Invalid("tiebreaks", "Name each tie-break only once.")
    settled = replace(
        terms,
        name=tidy_name(terms.name),
        starts_at=checked_time(terms.starts_at, now, "starts_at"),
        entrants_per_table=tables.largest,
        clock=terms.clock or DEFAULT_CLOCK,
        points=_settle_points(terms, tables.largest),
        tiebreaks=tiebreaks,
    )
    return settled, tables


def checked_time(moment: datetime | None, now: Now, field: str) -> datetime | None:
    """In UTC. A time that is long past is taken for a slip in the date or the zone, not for a wish to start now."""
    if moment is None:
        return None
    if moment < now.date - LATENESS:
        raise Invalid(field, f"{moment.isoformat()} has passed: it is now {now.date.isoformat(timespec='seconds')}.")
    if moment > now.date + timedelta(days=3660):
        raise Invalid(field, f"{moment.isoformat()} is more than ten years away.")
    return moment.astimezone(UTC)


def _settle_points(terms: TournamentTerms, table: int) -> Points | None:
    if terms.format == "league":
        if terms.points:
            raise Invalid("points", "A league is scored in Devil Points. For points of your own, use a round robin.")
        return None
    points = terms.points or Points()
    if points.places is not None and len(points.places) != table:
        raise Invalid("points.places", f"Give {table} values, one for each place at a table.")
    defaults = {"draw": (points.win + points.loss) / 2, "bye": points.places[0] if points.places else points.win}
    return replace(points, **{name: value for name, value in defaults.items() if asdict(points)[name] is None})
