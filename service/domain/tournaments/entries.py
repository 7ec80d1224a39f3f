"""Entering, accepting and withdrawing. A player has one entrant for good, so leaving and coming back earns nothing."""

from msgspec import Struct
from msgspec.structs import replace

from service.domain.access import Actor, authorize, may
from service.domain.access.tournaments import ACCEPT, JOIN, ORGANISE, WITHDRAW, Application, Place
from service.domain.errors import Conflict, Invalid
from service.domain.names import name_key, visible_key
from service.domain.rosters.claims import unknown_code, used_code
from service.domain.tournaments import budget, claims
from service.domain.tournaments.claims import ClaimCodes
from service.domain.tournaments.formats import format_of
from service.domain.tournaments.leavers import is_before_half_way
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member


class EntryRequest(Struct, frozen=True):
    """An entrant as somebody asks for it. A member with no player and no house bot is a new name."""

    name: str
    members: tuple[Member, ...]
    seed: int | None = None


class Register:
    """Takes entries, and knows which names, players and seeds are taken."""

    def __init__(self, ledger: Ledger, by: Actor) -> None:
        self._ledger, self._by = ledger, by
        self._named: dict[str, str] = {}
        """The id of the entrant with each name."""
        self._holders: dict[str | int, str] = {}
        """The id of the entrant that holds each player's name, and each seed."""
        self._vacated: dict[str, Entrant] = {}
        """Entrants that left with no results. A new entry may replace one."""
        for entrant in ledger.each_entrant():
            if _holds_its_place(entrant):
                self._hold(entrant)
            else:
                self._named.setdefault(visible_key(entrant.name), entrant.id)
                self._vacated[entrant.id] = entrant

    def _hold(self, entrant: Entrant) -> None:
        if replaced := self._vacated.pop(entrant.id, None):
            self._named.pop(visible_key(replaced.name), None)
        self._named[visible_key(entrant.name)] = entrant.id
        for member in entrant.members:
            if not member.house:
                self._holders[name_key(member.name)] = entrant.id
        if entrant.seed:
            self._holders[entrant.seed] = entrant.id

    def find(self, entry: EntryRequest) -> Entrant | None:
        """The entrant that this entry would repeat: the same name and the same members."""
        entrant = self._ledger.entrants.get(self._named.get(visible_key(entry.name), ""))
        return entrant if entrant and _has_members(entrant, entry.members) else None

    def enter(self, entry: EntryRequest) -> tuple[Entrant, ClaimCodes]:
        """Add an entrant, or bring back one that had left. The caller's own place needs no accepting."""
        ledger, by = self._ledger, self._by
        same = self.find(entry)
        if not (organises := may(by, ORGANISE, ledger.tournament)):
            application = Application(ledger.tournament, ledger.entrants.values(), entry.members, entry.seed, same)
            for action in JOIN:
                authorize(by, action, application)
        require_entries_open(ledger)
        if same and same.status == "invited" and same.has(by.player):
            return accept(ledger, by, same.id), {}
        if same and same.status in ("invited", "active"):
            raise Conflict("already_entered", f"{same.name} has already been entered, as {same.id}.")
        id = self._named.get(visible_key(entry.name)) or self._free_id()
        self._check_entry(entry, id, same)

        if same and same.in_starting_field:
            entrant = replace(same, removed=False, struck_out=False)
        else:
            former = self._vacated.get(id)
            withdrawals = former.withdrawals if former and former.has(by.player) else 0
            entrant = Entrant(
                id, entry.name, same.members if same else entry.members, "invited", entry.seed, withdrawals=withdrawals
            )
            if former:
                ledger.replaced_entrants.append(former)
        # Joining a club is consent to its contests, but not to coming back to one that the player has left.
        by_club = organises and not (same and same.withdrawals)
        members = tuple(self._with_consent(member, by_club) for member in entrant.members)
        entrant = _put_entry(ledger, claims.with_claims(ledger, replace(entrant, members=members)))
        self._hold(entrant)
        ledger.invited.add(id)
        verb = "was invited" if entrant.status == "invited" else "rejoined" if same else "entered"
        if ledger.tournament.status != "scheduled" and not same:
            verb += " late"
        ledger.log("entrant_added", f"{entrant.name} {verb}.", by, entrant=id)
        return entrant, claims.codes_of(ledger.tournament, entrant) if organises else {}

    def _with_consent(self, member: Member, by_club: bool) -> Member:
        """The member, as accepted if nobody needs to ask them. Refuses one who could not see the tournament."""
        ledger = self._ledger
        if member.house:
            return replace(member, accepted=True)
        in_club = bool(ledger.terms.club and member.player and ledger.records.is_in_club(member.player))
        if ledger.terms.club and ledger.terms.private and not in_club:
            detail = f"{member.name} has not joined the club, and this tournament is only for its members."
            raise Conflict("not_a_member", detail)
        return replace(member, accepted=True) if self._by.is_player(member.player) or (in_club and by_club) else member

    def _free_id(self) -> str:
        """The id for an entrant with a new name. Those who have left never keep anybody out.

        A player who comes back under another name replaces the entrant that they withdrew. In a full tournament anybody
        replaces one that has left, if possible one that the organiser did not remove, since that keeps its players out.
        """
        ledger, vacated = self._ledger, self._vacated.values()
        for former in vacated:
            if former.has(self._by.player):
                return former.id
        if len(ledger.entrants) < (most := format_of(ledger.terms).most_entrants(ledger.tournament.tables)):
            return f"e{len(ledger.entrants) + 1}"
        if not vacated:
            raise Conflict("tournament_full", f"In this format and at this size of table, {most} entrants is the most.")
        return min(vacated, key=lambda former: former.removed).id

    def _check_entry(self, entry: EntryRequest, id: str, same: Entrant | None) -> None:
        """Refuse a team of the wrong size, or a name, a player or a seed that another entrant has."""
        ledger, size = self._ledger, self._ledger.tournament.tables.team_size
        if len(entry.members) not in (1, size):
            need = f"{size} members, or one who fills every seat" if size > 1 else "one player or house bot"
            raise Invalid("members", f"In this tournament an entrant is {need}, not a team of {len(entry.members)}.")
        people = [name_key(member.name) for member in entry.members if not member.house]
        if len(set(people)) < len(people):
            raise Invalid("members", "A player is named twice. One who fills every seat is named just once.")
        if not same and id in ledger.entrants and _holds_its_place(ledger.entrants[id]):
            if any(self._holders.get(person) == id for person in people):
                detail = f"{entry.name} has been entered already. An invitation's link claims a place that waits."
                raise Conflict("already_entered", detail)
            raise Conflict("name_taken", f"Another entrant is already called {entry.name!r}.", field="name")
        for member in entry.members:
            if not member.house and (holder := self._holders.get(name_key(member.name), id)) != id:
                detail = f"{member.name} already plays for {ledger.names([holder])} ({holder})."
                raise Conflict("already_entered", detail)
        if entry.seed and (holder := self._holders.get(entry.seed, id)) != id:
            raise Conflict("seed_taken", f"{ledger.names([holder])} already has seed {entry.seed}.", field="seed")


def require_entries_open(ledger: Ledger) -> None:
    ledger.require_not_over()
    if format_of(ledger.terms).eliminates and ledger.tournament.status != "scheduled":
        raise Conflict("tournament_started", "A knockout's bracket is fixed at the start, so nobody can enter late.")


def _holds_its_place(entrant: Entrant) -> bool:
    """Whether its name, its players and its seed are taken."""
    return entrant.in_starting_field or entrant.status in ("invited", "active")


def _has_members(entrant: Entrant, asked: tuple[Member, ...]) -> bool:
    """Whether these are the entrant's members. An account is never taken for an unclaimed place of the same name."""
    if sorted(member.house or "" for member in asked) != sorted(member.house or "" for member in entrant.members):
        return False
    listed = {name_key(member.listed_name) for member in entrant.members if member.listed_name}
    people = (member for member in asked if not member.house)
    return all(entrant.has(member.player) if member.player else name_key(member.name) in listed for member in people)


def _put_entry(ledger: Ledger, entrant: Entrant) -> Entrant:
    """Store the entrant, as active if every member has accepted. One that enters late is seeded last."""
    if not all(member.accepted for member in entrant.members):
        return ledger.put_entrant(replace(entrant, status="invited"))
    if ledger.tournament.status == "scheduled":
        return ledger.put_entrant(replace(entrant, status="active"))
    seed = entrant.seed or 1 + max(other.seed or 0 for other in ledger.entrants.values())
    entrant = ledger.put_entrant(
        replace(ledger.with_versions(entrant), status="active", seed=seed, in_starting_field=True)
    )
    budget.reserve_games(ledger)
    return entrant


def renew_codes(ledger: Ledger, by: Actor, id: str) -> Entrant:
    """Replace the entrant's claim codes, so that links that went astray stop working."""
    authorize(by, ORGANISE, ledger.tournament)
    entrant = ledger.entrant(id)
    _require_invited(ledger, entrant)
    if not any(member.claim for member in entrant.members):
        raise Conflict("nothing_to_claim", f"Every member of {entrant.name} has an account, and accepts with that.")
    entrant = claims.with_claims(ledger, entrant, renew=True)
    ledger.log("claim_codes_renewed", f"{entrant.name} has a new claim code.", by, entrant=id)
    return ledger.put_entrant(entrant)


def place_to_claim(ledger: Ledger, entrant: Entrant, code: str) -> Member:
    """The member that the code is for. Refuses, with the reason, a code that is wrong, used or too late."""
    if not (place := claims.member_with_code(ledger.tournament, entrant, code)):
        raise unknown_code()
    if not place.claim:
        raise used_code(place.listed_as or entrant.name, place.name)
    _require_invited(ledger, entrant)
    return place


def accept(ledger: Ledger, by: Actor, id: str, code: str | None = None, *, guest: bool = False) -> Entrant:
    """Take up the place that names the caller, or the one that the claim code is for."""
    entrant = ledger.entrant(id)
    if code is None:
        authorize(by, ACCEPT, entrant)
        place = next(member for member in entrant.members if by.is_player(member.player))
        if place.accepted and entrant.status in ("invited", "active"):
            return entrant
        _require_invited(ledger, entrant)
        taken = replace(place, accepted=True)
    else:
        place = place_to_claim(ledger, entrant, code)
        for other in ledger.entrants.values():
            if other.has(by.player) and _holds_its_place(other):
                raise Conflict("already_entered", f"You already play for {other.name} ({other.id}).")
        taken = replace(place, name=by.name, player=by.player, guest=guest, accepted=True)
        taken = replace(taken, claim=None, used_claim=place.claim, listed_as=place.name)
    whose = "" if by.name == entrant.name else f" for {entrant.name}"
    ledger.log("entrant_accepted", f"{by.name} accepted{whose}.", by, entrant=id)
    return _put_entry(ledger, replace(entrant, members=tuple(taken if m is place else m for m in entrant.members)))


def _require_invited(ledger: Ledger, entrant: Entrant) -> None:
    if refusal := claims.why_closed(ledger.tournament, entrant):
        raise refusal


def reinstate(ledger: Ledger, by: Actor, id: str) -> Entrant:
    """Bring back an entrant that withdrew or was dropped. Whoever had left of their own accord must accept again."""
    entrant = ledger.entrant(id)
    authorize(by, WITHDRAW, Place(ledger.tournament, entrant))
    if entrant.status in ("invited", "active"):
        return entrant
    seed_is_free = all(other.seed != entrant.seed for other in ledger.entrants.values() if _holds_its_place(other))
    seed = entrant.seed if seed_is_free and may(by, ORGANISE, ledger.tournament) else None
    return Register(ledger, by).enter(EntryRequest(entrant.name, entrant.members, seed))[0]


def withdraw(ledger: Ledger, by: Actor, id: str) -> Entrant:
    """Leave, or decline an invitation. Every match that is paired and not yet over is forfeited."""
    entrant = ledger.entrant(id)
    own = entrant.has(by.player)
    authorize(by, WITHDRAW, Place(ledger.tournament, entrant))
    if entrant.status in ("withdrawn", "dropped"):
        return entrant
    ledger.require_not_over()
    struck_out = ledger.terms.strike_out_leavers and entrant.in_starting_field and is_before_half_way(ledger, id)
    for match in list(ledger.current.values()):
        if id in match.entrants and id not in match.absent and not match.result:
            entrant = replace(entrant, in_starting_field=True)  # a manual tournament has matches before its start
            ledger.put_match(replace(match, absent=(*match.absent, id)))
            for game in match.running:
                sides = ledger.tournament.tables.sides(len(match.entrants), match.games.index(game))
                ledger.resignations.append((game, sides[match.entrants.index(id)][0]))
    members = tuple(
        replace(member, accepted=False) if by.is_player(member.player) else member for member in entrant.members
    )
    text = f"{entrant.name} {'withdrew' if own else 'was withdrawn'}"
    if struck_out:
        text += " before half-way, so its results are struck out"
    ledger.log("entrant_withdrawn", f"{text}.", by, entrant=id)
    if own:
        entrant = replace(entrant, withdrawals=entrant.withdrawals + 1)
    return ledger.put_entrant(
        replace(entrant, members=members, status="withdrawn", removed=not own, struck_out=struck_out)
    )
