"""The formats. Everything in which one differs from another is behind the `Format` protocol."""

from collections.abc import Iterable, Sequence
from math import ceil, log2
from typing import Protocol

from service.domain.errors import Conflict, Invalid
from service.domain.missing_rules import rules_unavailable
from service.domain.tournaments import round_robin, swiss
from service.domain.tournaments.history import History
from service.domain.tournaments.knockout import Eliminations, Knockout, Pairing
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Match, Round, RoundPlan, Tournament, seed_order
from service.domain.tournaments.seating import Tables
from service.domain.tournaments.tally import tally_matches
from service.domain.tournaments.terms import FormatName, Tiebreak, TournamentTerms

MAX_ENTRANTS = 2000
MAX_ROUND_ROBIN_ENTRANTS = 256
MAX_ROUND_ROBIN_ENTRANTS_AT_BIGGER_TABLES = 100
MAX_SWISS_ROUNDS = 50

EXTRAS = {
    "third_place": "Only a single knockout at tables of two has a match for third place.",
    "strike_out_leavers": "Only a round robin or a league strikes out those who leave.",
    "stay_open": "Only a manual tournament stays open. The others finish by themselves.",
}
"""The terms that only some formats have, each with its refusal."""


class Format(Protocol):
    """How a tournament is paired and ranked. A format inherits the defaults given here."""

    default_tiebreaks: tuple[Tiebreak, ...] = ()
    pairs_itself: bool = True
    """False if the organiser schedules the matches."""
    eliminates: bool = False
    """Losers go out. So nobody can enter late, and a corrected result can call for another round."""
    uses_devil_points: bool = False
    extras: tuple[str, ...] = ()
    """Which of `EXTRAS` it has."""

    def check_terms(self, terms: TournamentTerms) -> None:
        """Refuse terms that this format cannot play."""
        return

    def check_field(self, tournament: Tournament) -> None:
        """Refuse to start with the present field."""
        return

    def most_entrants(self, tables: Tables) -> int:
        return MAX_ENTRANTS

    def expected_rounds(self, tournament: Tournament) -> int | None:
        """How many rounds the present field would play, or None if that cannot be told without pairing them."""

    def expected_matches(self, tournament: Tournament) -> int:
        """About how many matches the present field would play."""

    def outlook(self, tournament: Tournament) -> str:
        """A sentence that says what the present field would play."""

    def has_next_round(self, ledger: Ledger) -> bool:
        """Whether there is more to play. It is asked when every match so far has been decided."""

    def next_round(self, ledger: Ledger) -> list[Pairing]:
        """Who meets whom in the round that `has_next_round` has just promised."""

    def eliminations(
        self, tournament: Tournament, entrants: Iterable[Entrant], matches: Sequence[Match]
    ) -> Eliminations:
        """Who has gone out after these matches. They rank below those who are still in."""
        return {}


class RoundRobinFormat(Format):
    """Everybody meets everybody."""

    default_tiebreaks: tuple[Tiebreak, ...] = ("head_to_head", "sonneborn_berger", "wins", "game_score")
    extras = ("strike_out_leavers",)

    def most_entrants(self, tables: Tables) -> int:
        return MAX_ROUND_ROBIN_ENTRANTS if tables.largest == 2 else MAX_ROUND_ROBIN_ENTRANTS_AT_BIGGER_TABLES

    def expected_rounds(self, tournament: Tournament) -> int | None:
        if tournament.terms.rounds or tournament.tables.largest > 2:
            return tournament.terms.rounds
        return swiss.most_rounds(tournament.entrants)

    def expected_matches(self, tournament: Tournament) -> int:
        fewest_rounds = ceil((tournament.entrants - 1) / (tournament.tables.largest - 1))
        return (self.expected_rounds(tournament) or fewest_rounds) * _tables_in_a_round(tournament)

    def outlook(self, tournament: Tournament) -> str:
        return _describe_rounds(tournament, self.expected_rounds(tournament))

    def has_next_round(self, ledger: Ledger) -> bool:
        """This also plans the coming rounds: at the start, after a late entry, and when the plan has run out."""
        tournament, plan = ledger.tournament, ledger.plan()
        field = [entrant.id for entrant in seed_order(ledger.entrants.values()) if entrant.in_starting_field]
        if plan and len(plan.field) == len(field):
            if tournament.round >= (tournament.rounds or 0):
                return False
            if tournament.round + 1 < plan.first_round + len(plan.rounds):
                return True
        left = tournament.terms.rounds - tournament.round if tournament.terms.rounds else None
        if left == 0:
            return False
        rounds = round_robin.schedule(field, tournament.tables, left, [match.entrants for match in ledger.matches()])
        ledger.new_plan = RoundPlan(field, tournament.round + 1, rounds)
        ledger.change(rounds=tournament.terms.rounds or tournament.round + len(rounds))
        return bool(rounds)

    def next_round(self, ledger: Ledger) -> list[Pairing]:
        plan = ledger.plan()
        assert plan
        return _numbered(plan.rounds[ledger.tournament.round + 1 - plan.first_round])


class LeagueFormat(RoundRobinFormat):
    """A round robin that is scored in Devil Points."""

    default_tiebreaks = ("head_to_head", "wins", "game_score")
    uses_devil_points = True


class SwissFormat(Format):
    """Entrants with similar scores meet, for a fixed number of rounds."""

    default_tiebreaks = ("buchholz", "sonneborn_berger", "head_to_head", "wins", "game_score")

    def check_terms(self, terms: TournamentTerms) -> None:
        if (terms.rounds or 0) > MAX_SWISS_ROUNDS:
            raise Invalid("rounds", f"A Swiss has at most {MAX_SWISS_ROUNDS} rounds. For more, use a round robin.")

    def check_field(self, tournament: Tournament) -> None:
        wanted, most = tournament.terms.rounds or 0, swiss.most_rounds(tournament.entrants)
        if tournament.tables.largest == 2 and wanted > most:
            raise Conflict(
                "too_many_rounds",
                f"{tournament.entrants} entrants can play at most {_count_of(most, 'Swiss round')} without a rematch, "
                f"not {wanted}. Those who have yet to accept do not count. Add entrants, or lower `rounds`.",
            )

    def expected_rounds(self, tournament: Tournament) -> int:
        return tournament.terms.rounds or _halvings(tournament.entrants)

    def expected_matches(self, tournament: Tournament) -> int:
        return (tournament.rounds or self.expected_rounds(tournament)) * _tables_in_a_round(tournament)

    def outlook(self, tournament: Tournament) -> str:
        sentence = _describe_rounds(tournament, self.expected_rounds(tournament))
        if set(tournament.tables.sizes(tournament.entrants)) == {2}:
            return f"{sentence} Nobody meets twice unless the field changes."
        return sentence

    def has_next_round(self, ledger: Ledger) -> bool:
        tournament = ledger.tournament
        return tournament.entrants >= tournament.tables.smallest and tournament.round < (tournament.rounds or 0)

    def next_round(self, ledger: Ledger) -> list[Pairing]:
        tournament, matches = ledger.tournament, list(ledger.matches())
        history = History(match.entrants for match in matches)
        points = {id: tally.points for id, tally in tally_matches(tournament, ledger.entrants, matches).items()}
        ranking = sorted((entrant.id for entrant in seed_order(ledger.active())), key=lambda id: -points[id])
        if tournament.tables.largest > 2:
            return _numbered(swiss.group(ranking, tournament.tables, history))
        rounds, field = tournament.rounds or 0, sorted(ranking)
        if not swiss.may_force_rematch(len(field), rounds):
            return _numbered(swiss.pair(ranking, points, history, 0, [])[0])
        plan = ledger.plan() if matches else RoundPlan(field, 1, round_robin.circle(ranking, rounds))
        reserve = plan.rounds if plan and (plan.field, plan.first_round) == (field, tournament.round + 1) else []
        tables, later = swiss.pair(ranking, points, history, rounds - tournament.round - 1, reserve)
        ledger.new_plan = RoundPlan(field, tournament.round + 2, later)
        return _numbered(tables)


class KnockoutFormat(Format):
    """An entrant goes out once it has lost `lives` matches."""

    eliminates = True

    def __init__(self, lives: int) -> None:
        self.lives = lives
        self.extras = ("third_place",) if lives == 1 else ()

    def check_terms(self, terms: TournamentTerms) -> None:
        if terms.rounds:
            raise Invalid("rounds", "A knockout lasts until one entrant is left, so leave this out.")

    def expected_rounds(self, tournament: Tournament) -> int | None:
        return _halvings(tournament.entrants) if self.lives == 1 and tournament.tables.largest == 2 else None

    def expected_matches(self, tournament: Tournament) -> int:
        losers_at_a_table = tournament.tables.largest - tournament.terms.advance_per_table
        return ceil((self.lives * tournament.entrants - 1) / losers_at_a_table) + int(tournament.terms.third_place)

    def outlook(self, tournament: Tournament) -> str:
        defeats = "one defeat" if self.lives == 1 else "two defeats"
        sentence = f"{tournament.entrants} entrants will play until one is left, each going out after {defeats}."
        if tournament.terms.third_place and tournament.entrants > 3:
            return f"{sentence} The beaten semi-finalists will play for third place."
        return sentence

    def has_next_round(self, ledger: Ledger) -> bool:
        return bool(self._replay(ledger.tournament, ledger.entrants.values(), list(ledger.matches())).next_round)

    def next_round(self, ledger: Ledger) -> list[Pairing]:
        matches = list(ledger.matches())
        pairings = self._replay(ledger.tournament, ledger.entrants.values(), matches).next_round
        seated = History(match.entrants for match in matches).seated(pairing.entrants for pairing in pairings)
        return [
            Pairing(pairing.bracket, pairing.position, table, pairing.advancing)
            for pairing, table in zip(pairings, seated, strict=True)
        ]

    def eliminations(
        self, tournament: Tournament, entrants: Iterable[Entrant], matches: Sequence[Match]
    ) -> Eliminations:
        return self._replay(tournament, entrants, matches).out if matches else {}

    def _replay(self, tournament: Tournament, entrants: Iterable[Entrant], matches: Sequence[Match]) -> Knockout:
        """The bracket after these matches. Its field is whoever was paired in round 1, or else whoever is active."""
        in_round_one = {id for match in matches if match.round == 1 for id in match.entrants}
        field = [e.id for e in seed_order(entrants) if (e.id in in_round_one if in_round_one else e.status == "active")]
        terms = tournament.terms
        return Knockout(
            field, tournament.tables, self.lives, terms.advance_per_table, matches, third_place=terms.third_place
        )


class ManualFormat(Format):
    """The organiser schedules every match."""

    default_tiebreaks = ("head_to_head", "wins", "game_score")
    pairs_itself = False
    extras = ("stay_open",)

    def expected_rounds(self, tournament: Tournament) -> int | None:
        return tournament.terms.rounds

    def expected_matches(self, tournament: Tournament) -> int:
        return tournament.matches

    def outlook(self, tournament: Tournament) -> str:
        return f"{tournament.entrants} entrants will play the matches that the organiser schedules."

    def has_next_round(self, ledger: Ledger) -> bool:
        return ledger.terms.stay_open or ledger.tournament.round < (ledger.terms.rounds or 1)

    def next_round(self, ledger: Ledger) -> list[Pairing]:
        return []


FORMATS: dict[FormatName, Format] = {
    "round_robin": RoundRobinFormat(),
    "league": LeagueFormat(),
    "swiss": SwissFormat(),
    "knockout": KnockoutFormat(lives=1),
    "double_knockout": KnockoutFormat(lives=2),
    "manual": ManualFormat(),
}


def format_of(terms: TournamentTerms) -> Format:
    return FORMATS[terms.format]


def check_start(tournament: Tournament) -> None:
    """Refuse to start a tournament that its present field cannot play."""
    terms, needed = tournament.terms, tournament.tables.smallest
    if not terms.has_rules:
        raise rules_unavailable(terms.ruleset)
    if tournament.entrants < needed:
        detail = f"A table of {terms.rules.title} needs {needed} entrants, and it has {tournament.entrants}."
        raise Conflict("too_few_entrants", f"{detail} Those who have yet to accept do not count.")
    format_of(terms).check_field(tournament)


def outlook(tournament: Tournament) -> str:
    """What would happen if it started now."""
    try:
        check_start(tournament)
    except Conflict as refusal:
        return f"It cannot start yet. {refusal}"
    return format_of(tournament.terms).outlook(tournament)


def warnings(tournament: Tournament) -> list[str]:
    """What is allowed, but probably not what the organiser wants."""
    terms, sides = tournament.terms, tournament.tables.largest
    if not (terms.has_rules and terms.rules.unequal_seats and terms.games_per_match % sides):
        return []
    games = _count_of(terms.games_per_match, "game")
    fair = sides * ceil(terms.games_per_match / sides)
    return [
        f"Some seats of {terms.rules.title} are better than others, and with {games} in a match, "
        f"{sides} entrants do not get them equally often. With {fair} games in a match they would."
    ]


def _numbered(tables: Round) -> list[Pairing]:
    return [Pairing(None, position, table, 0) for position, table in enumerate(tables, 1)]


def _halvings(entrants: int) -> int:
    """How many times a field must be halved to leave one entrant, and at least 1."""
    return max(1, ceil(log2(entrants)))


def _tables_in_a_round(tournament: Tournament) -> int:
    return len(tournament.tables.sizes(tournament.entrants))


def _describe_rounds(tournament: Tournament, rounds: int | None) -> str:
    entrants, sizes = tournament.entrants, tournament.tables.sizes(tournament.entrants)
    length = _count_of(rounds, "round") if rounds else "until all have met"
    seats = " or ".join(map(str, sorted(set(sizes))))
    each = f"{_count_of(len(sizes), 'table')} of {seats} and {_count_of(entrants - sum(sizes), 'bye')}"
    return f"{entrants} entrants will play {length}, with {each} in each round."


def _count_of(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count or 'no'} {thing}s"
