"""Making a tournament: its terms are checked, and the defaults are filled in."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import asdict, replace

from gamenight.kit.chance import Chance
from service.domain.access import Actor
from service.domain.errors import Invalid
from service.domain.game import Clock, Now
from service.domain.games import find_ruleset
from service.domain.names import tidy_name
from service.domain.tournaments.formats import EXTRAS, format_of
from service.domain.tournaments.ledger import Ledger, MemoryRecords
from service.domain.tournaments.model import Tournament
from service.domain.tournaments.seating import Tables, possible_tables
from service.domain.tournaments.terms import Points, TournamentTerms

LATENESS = timedelta(minutes=10)
"""How far in the past a start time may be."""
DEFAULT_CLOCK = Clock(move_seconds=30, bank_seconds=120)


def open_ledger(id: str, requested: TournamentTerms, organiser: Actor, secret: bytes, now: Now) -> Ledger:
    """The ledger of a new tournament."""
    terms, tables = checked_terms(requested, now)
    seats = tables.largest * tables.team_size
    any_state = terms.rules.setup(seats, terms.game_options(), Chance(bytes(32)))
    tournament = Tournament(
        id=id,
        terms=terms,
        tables=tables,
        lowest_wins=terms.rules.score(any_state).lowest_wins,
        secret=secret,
        organiser=organiser.identity,
        created_at=now.date,
    )
    ledger = Ledger(tournament, [], [], MemoryRecords(), now)
    ledger.log("created", f"{terms.name} was created.", organiser)
    return ledger


def checked_terms(terms: TournamentTerms, now: Now) -> tuple[TournamentTerms, Tables]:
    """The terms with their defaults filled in, and the tables that they allow. Refuses terms that cannot work."""
    rules = find_ruleset(terms.ruleset)
    options = terms.game_options()
    tables = possible_tables(rules, options, terms.entrants_per_table)
    format_of(terms).check_terms(terms)
    for extra, refusal in EXTRAS.items():
        if getattr(terms, extra) and extra not in format_of(terms).extras:
            raise Invalid(extra, refusal)
    if terms.third_place and tables.largest > 2:
        raise Invalid("third_place", "At tables of three or more, the final itself decides third place.")
    if terms.advance_per_table >= tables.largest:
        raise Invalid("advance_per_table", f"At most {tables.largest - 1} of a table of {tables.largest} go through.")
    if terms.rated and options != rules.options_type():
        raise Invalid("rated", "Rated games use the default options. Leave out `options`, or `rated`.")
    tiebreaks = format_of(terms).default_tiebreaks if terms.tiebreaks is None else terms.tiebreaks
    if len(set(tiebreaks)) < len(tiebreaks):
        raise Invalid("tiebreaks", "Name each tie-break only once.")
    checked = replace(
        terms,
        name=tidy_name(terms.name),
        starts_at=checked_time(terms.starts_at, now, "starts_at"),
        entrants_per_table=tables.largest,
        clock=terms.clock or DEFAULT_CLOCK,
        points=_checked_points(terms, tables.largest),
        tiebreaks=tiebreaks,
    )
    return checked, tables


def checked_time(moment: datetime | None, now: Now, field: str) -> datetime | None:
    """The time in UTC. One that is long past is refused, since it is probably a mistake in the date or the zone."""
    if moment is None:
        return None
    if moment < now.date - LATENESS:
        raise Invalid(field, f"{moment.isoformat()} has passed: it is now {now.date.isoformat(timespec='seconds')}.")
    if moment > now.date + timedelta(days=3660):
        raise Invalid(field, f"{moment.isoformat()} is more than ten years away.")
    return moment.astimezone(UTC)


def _checked_points(terms: TournamentTerms, table: int) -> Points | None:
    if format_of(terms).uses_devil_points:
        if terms.points:
            raise Invalid("points", "A league is scored in Devil Points. For points of your own, use a round robin.")
        return None
    points = terms.points or Points()
    if points.places is not None and len(points.places) != table:
        raise Invalid("points.places", f"Give {table} values, one for each place at a table.")
    defaults = {"draw": (points.win + points.loss) / 2, "bye": points.places[0] if points.places else points.win}
    return replace(points, **{name: value for name, value in defaults.items() if asdict(points)[name] is None})
