"""One tournament at one moment, and all that is being changed in it."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from gamenight.kit.chance import Chance
from service.domain.access import Actor
from service.domain.dealing import GameSetup
from service.domain.errors import Conflict, Forbidden, NotFound
from service.domain.game import Now
from service.domain.tournaments.model import Entrant, Match, RoundPlan, Tournament, TournamentEvent, number_of
from service.domain.tournaments.terms import TournamentTerms, settle


class Archive(Protocol):
    """What grows as a tournament goes on. It is read when a round is paired, and never for a single game."""

    @property
    def matches(self) -> Sequence[Match]: ...

    @property
    def plan(self) -> RoundPlan | None: ...


class Ledger:
    """The head, the entrants and the matches that still need something. What changes is committed together."""

    def __init__(
        self, tournament: Tournament, entrants: Iterable[Entrant], current: Iterable[Match], archive: Archive, now: Now
    ) -> None:
        self.tournament = tournament
        self.entrants = {entrant.id: entrant for entrant in entrants}
        self.current = {match.id: match for match in sorted(current, key=lambda match: number_of(match.id))}
        self.now = now
        self._archive = archive

        self.changed_entrants: dict[str, Entrant] = {}
        self.changed_matches: dict[str, Match] = {}
        self.new_plan: RoundPlan | None = None
        self.events: list[TournamentEvent] = []
        self.new_games: list[GameSetup] = []
        self.resignations: list[tuple[str, int]] = []
        """Games in play, each with a seat whose entrant has withdrawn."""
        self.revealed: list[str] = []
        """Games whose deal nobody is playing any more."""

    @property
    def terms(self) -> TournamentTerms:
        return self.tournament.terms

    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.status == "active"]

    def entrant(self, id: str) -> Entrant:
        if id not in self.entrants:
            raise NotFound("entrant_not_found", f"This tournament has no entrant with the id {id!r}.")
        return self.entrants[id]

    def names(self, ids: Iterable[str]) -> str:
        return ", ".join(self.entrants[id].name for id in ids)

    def matches(self) -> list[Match]:
        """Every match so far, in order."""
        return list(({match.id: match for match in self._archive.matches} | self.changed_matches).values())

    def plan(self) -> RoundPlan | None:
        return self.new_plan or self._archive.plan

    def change(self, **changes: Any) -> None:
        self.tournament = replace(self.tournament, **changes)

    def count(self, counter: str, more: int = 1) -> int:
        total: int = getattr(self.tournament, counter) + more
        self.change(**{counter: total})
        return total

    def put_entrant(self, entrant: Entrant) -> Entrant:
        before = self.entrants.get(entrant.id)
        self.count("entrants", (entrant.status == "active") - (before is not None and before.status == "active"))
        self.entrants[entrant.id] = self.changed_entrants[entrant.id] = entrant
        return entrant

    def put_match(self, match: Match) -> Match:
        self.current[match.id] = self.changed_matches[match.id] = match
        return match

    def is_settled(self, match: Match) -> bool:
        """Whether the match needs nothing more, and so can be left in the archive."""
        hidden = self.terms.same_deals and match.revealed < len(match.games)
        return (match.result is not None or self.tournament.over) and not match.running and not hidden

    def log(self, type: str, text: str, by: Actor | None = None, **about: Any) -> None:
        name = by.name if by else None
        event = TournamentEvent(id=self.count("version"), type=type, at=self.now.date, text=text, by=name, **about)
        self.events.append(event)

    def secret_bytes(self, purpose: str) -> bytes:
        return Chance(self.tournament.secret, purpose).new_seed()

    def is_organiser(self, actor: Actor) -> bool:
        return actor.operator or actor.player == self.tournament.organiser.player

    def require_organiser(self, actor: Actor) -> None:
        if not self.is_organiser(actor):
            raise Forbidden("organiser_only", "Only the tournament's organiser and the operator may do this.")

    def require_not_over(self) -> None:
        if self.tournament.over:
            raise Conflict("tournament_over", f"The tournament is over: it is {self.tournament.status}.")


class MemoryArchive(Struct):
    matches: Sequence[Match] = ()
    plan: RoundPlan | None = None


def open_ledger(id: str, wished: TournamentTerms, organiser: Actor, secret: bytes, now: Now) -> Ledger:
    """A new tournament."""
    terms, tables = settle(wished, now)
    seats = tables.largest * tables.team_size
    any_state = terms.rules.setup(seats, terms.game_options(), Chance(bytes(32)))
    tournament = Tournament(
        id=id,
        terms=terms,
        tables=tables,
        lowest_wins=terms.rules.score(any_state).lowest_wins,
        secret=secret,
        organiser=organiser,
        created_at=now.date,
    )
    ledger = Ledger(tournament, [], [], MemoryArchive(), now)
    ledger.log("created", f"{terms.name} was created.", organiser)
    return ledger
