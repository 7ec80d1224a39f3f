"""The ledger: a working copy of one tournament, which notes every change so that all can be committed together."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from gamenight.kit.chance import Chance
from service.domain.access import Actor
from service.domain.dealing import GameSetup
from service.domain.errors import Conflict, NotFound
from service.domain.game import Now
from service.domain.tournaments.model import Entrant, Match, Member, RoundPlan, Tournament, TournamentEvent, number_of
from service.domain.tournaments.terms import TournamentTerms


class Allowance(Struct, frozen=True):
    """An organiser's budget of games, and how much of it their other tournaments leave for this one."""

    budget: int
    left: int


class Records(Protocol):
    """What a ledger reads only when it needs to. Recording the result of a game needs none of it."""

    def matches(self) -> Iterable[Match]:
        """Every match, in order."""

    def match(self, id: str) -> Match | None: ...

    @property
    def plan(self) -> RoundPlan | None: ...

    @property
    def allowance(self) -> Allowance | None:
        """None means no limit."""

    def is_in_club(self, player: str) -> bool:
        """Whether this player has joined the club that holds the tournament, or is a bot of one who has."""


class Ledger:
    """The head, the entrants and the `current` matches, which are those that are not yet settled.

    `pause` is called between the items of any long loop. The API uses it to let other requests run.
    """

    def __init__(
        self,
        tournament: Tournament,
        entrants: Iterable[Entrant],
        current: Iterable[Match],
        records: Records,
        now: Now,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        self.tournament = tournament
        self.entrants = {entrant.id: entrant for entrant in entrants}
        self.current = {match.id: match for match in current}
        self.now = now
        self.records = records
        self.pause = pause
        self.pin_version: Callable[[Member], Member] = lambda member: member
        """Fixes the version of a member that is a hosted bot. Whoever can look bots up sets it."""
        self._stored_matches = tournament.matches

        self.changed_entrants: dict[str, Entrant] = {}
        self.replaced_entrants: list[Entrant] = []
        """Entrants that had left, and whose ids have gone to others."""
        self.invited: set[str] = set()
        """The ids of the entrants whose players are to be told of an invitation."""
        self.changed_matches: dict[str, Match] = {}
        self.new_plan: RoundPlan | None = None
        self.events: list[TournamentEvent] = []
        self.new_games: list[GameSetup] = []
        self.resignations: list[tuple[str, int]] = []
        """Games in play, each with a seat whose entrant has withdrawn."""
        self.revealed: list[str] = []
        """Games whose deal nobody is playing any more."""
        self.awaits_pairing = False
        """A round is over, and pairing the next one or finishing has been left to a later step."""

    @property
    def terms(self) -> TournamentTerms:
        return self.tournament.terms

    def each_entrant(self) -> Iterator[Entrant]:
        """The entrants, for a loop that is slow enough to need pauses."""
        for entrant in self.entrants.values():
            self.pause()
            yield entrant

    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.status == "active"]

    def entrant(self, id: str) -> Entrant:
        if id not in self.entrants:
            raise NotFound("entrant_not_found", f"This tournament has no entrant with the id {id!r}.")
        return self.entrants[id]

    def names(self, ids: Iterable[str]) -> str:
        return ", ".join(self.entrants[id].name for id in ids)

    def matches(self) -> Iterator[Match]:
        """Every match so far, in order."""
        for match in self.records.matches():
            yield self.changed_matches.get(match.id, match)
        yield from self.new_matches()

    def new_matches(self) -> list[Match]:
        return [match for id, match in self.changed_matches.items() if number_of(id) > self._stored_matches]

    def match(self, id: str) -> Match:
        if not (match := self.current.get(id) or self.records.match(id)):
            raise NotFound("match_not_found", f"This tournament has no match with the id {id!r}.")
        return match

    def plan(self) -> RoundPlan | None:
        return self.new_plan or self.records.plan

    def change(self, **changes: Any) -> None:
        self.tournament = replace(self.tournament, **changes)

    def count(self, counter: str, more: int = 1) -> int:
        """Add to one of the head's counters, and return its new value."""
        total: int = getattr(self.tournament, counter) + more
        self.change(**{counter: total})
        return total

    def put_entrant(self, entrant: Entrant) -> Entrant:
        self.pause()
        before = self.entrants.get(entrant.id)
        self.count("entrants", (entrant.status == "active") - (before is not None and before.status == "active"))
        self.entrants[entrant.id] = self.changed_entrants[entrant.id] = entrant
        return entrant

    def with_versions(self, entrant: Entrant) -> Entrant:
        """For an entrant that is starting to play. Later uploads of its bots then change nothing here."""
        return replace(entrant, members=tuple(map(self.pin_version, entrant.members)))

    def put_match(self, match: Match) -> Match:
        self.pause()
        self.current[match.id] = self.changed_matches[match.id] = match
        return match

    def is_settled(self, match: Match) -> bool:
        """Whether the match needs nothing more, so that later steps need not load it."""
        hidden = self.terms.same_deals and match.revealed < len(match.games)
        return (match.result is not None or self.tournament.over) and not match.running and not hidden

    def log(self, type: str, text: str, by: Actor | None = None, **about: Any) -> None:
        name = by.name if by else None
        event = TournamentEvent(id=self.count("version"), type=type, at=self.now.date, text=text, by=name, **about)
        self.events.append(event)

    def secret_bytes(self, purpose: str) -> bytes:
        """Bytes that nobody can predict, and that are the same each time for the same purpose."""
        return Chance(self.tournament.secret, purpose).new_seed()

    def require_not_over(self) -> None:
        if self.tournament.over:
            raise Conflict("tournament_over", f"The tournament is over: it is {self.tournament.status}.")


class MemoryRecords(Struct):
    """Records that are held in memory, as those of a new tournament are."""

    by_id: dict[str, Match] = {}
    plan: RoundPlan | None = None
    allowance: Allowance | None = None

    def matches(self) -> Iterable[Match]:
        return self.by_id.values()

    def match(self, id: str) -> Match | None:
        return self.by_id.get(id)

    def is_in_club(self, player: str) -> bool:
        return False
