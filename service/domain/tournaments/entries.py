"""Entering, accepting and withdrawing. A player has one entrant for good, so leaving and coming back earns nothing."""

import hashlib
import hmac

from msgspec import Struct
from msgspec.structs import replace

from service.domain.access import Actor
from service.domain.errors import Conflict, Forbidden, Invalid
from service.domain.names import name_key
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member
from service.domain.tournaments.rounds import most_entrants
from service.domain.tournaments.terms import KNOCKOUTS

ClaimCodes = dict[str, str]
"""By the name that each is for. Only their hashes are kept, so they can be shown just once."""


class EntryRequest(Struct, frozen=True):
    """An entrant as somebody asks for it. A member with no player and no house bot is a new name."""

    name: str
    members: tuple[Member, ...]
    seed: int | None = None


class Register:
    """Takes entries, and knows which names, players and seeds are spoken for."""

    def __init__(self, ledger: Ledger, by: Actor) -> None:
        self._ledger, self._by = ledger, by
        self._named = {name_key(entrant.name): entrant.id for entrant in ledger.entrants.values()}
        self._holders: dict[str | int, str] = {}
        for entrant in ledger.entrants.values():
            if _holds_its_place(entrant):
                self._hold(entrant)

    def _hold(self, entrant: Entrant) -> None:
        self._named[name_key(entrant.name)] = entrant.id
        for member in entrant.members:
            if not member.house:
                self._holders[name_key(member.name)] = entrant.id
        if entrant.seed:
            self._holders[entrant.seed] = entrant.id

    def find(self, entry: EntryRequest) -> Entrant | None:
        """The entrant that this entry would repeat: the same name and the same members."""
        entrant = self._ledger.entrants.get(self._named.get(name_key(entry.name), ""))
        return entrant if entrant and _line_up(entrant.members) == _line_up(entry.members) else None

    def enter(self, entry: EntryRequest) -> tuple[Entrant, ClaimCodes]:
        """Add an entrant, or bring back one that had left. The caller's own place needs no accepting."""
        ledger, by = self._ledger, self._by
        same = self.find(entry)
        self._check_right(entry, same)
        require_entries_open(ledger)
        if same and same.status == "invited" and same.has(by.player):
            return accept(ledger, by, same.id), {}
        if same and same.status in ("invited", "active"):
            raise Conflict("already_entered", f"{same.name} has already been entered, as {same.id}.")
        id = self._named.get(name_key(entry.name), f"e{len(ledger.entrants) + 1}")
        self._check_room(entry, id, same)

        if same and same.in_starting_field:
            entrant = replace(same, removed=False)
        else:
            entrant = Entrant(id, entry.name, entry.members, "invited", entry.seed)
        members = tuple(replace(m, accepted=True) if m.house or _is(m, by) else m for m in entrant.members)
        entrant, codes = _with_new_codes(ledger, replace(entrant, members=members))
        entrant = _put_if_ready(ledger, entrant)
        self._hold(entrant)
        late = " late" * (ledger.tournament.status != "scheduled")
        verb = "was invited" if entrant.status == "invited" else "rejoined" if same else "entered"
        ledger.log("entrant_added", f"{entrant.name} {verb}{late * (not same)}.", by, entrant=id)
        return entrant, codes

    def _check_right(self, entry: EntryRequest, same: Entrant | None) -> None:
        ledger, by = self._ledger, self._by
        if ledger.is_organiser(by):
            return
        if entry.seed or not any(_is(m, by) for m in entry.members) or any(_is_new(m) for m in entry.members):
            detail = "You may enter yourself, alone or with teammates who have signed up. The organiser does the rest."
            raise Forbidden("organiser_only", detail)
        if any(entrant.removed and entrant.has(by.player) for entrant in ledger.entrants.values()):
            raise Forbidden("entrant_removed", "The organiser withdrew you, and only the organiser can undo that.")
        if not ledger.terms.open_entry and not (same and same.status in ("invited", "withdrawn")):
            raise Forbidden("entry_closed", "This tournament is by invitation. Ask its organiser.")

    def _check_room(self, entry: EntryRequest, id: str, same: Entrant | None) -> None:
        ledger, size = self._ledger, self._ledger.tournament.tables.team_size
        if len(entry.members) not in (1, size):
            need = f"{size} members, or one who fills every seat" if size > 1 else "one player or house bot"
            raise Invalid("members", f"In this tournament an entrant is {need}, not a team of {len(entry.members)}.")
        people = [name_key(member.name) for member in entry.members if not member.house]
        if len(set(people)) < len(people):
            raise Invalid("members", "A player is named twice. One who fills every seat is named just once.")
        if not same and id in ledger.entrants and _holds_its_place(ledger.entrants[id]):
            raise Conflict("name_taken", f"Another entrant is already called {entry.name!r}.", field="name")
        for member in entry.members:
            if not member.house and (holder := self._holders.get(name_key(member.name), id)) != id:
                detail = f"{member.name} already plays for {ledger.names([holder])} ({holder})."
                raise Conflict("already_entered", detail)
        if entry.seed and (holder := self._holders.get(entry.seed, id)) != id:
            raise Conflict("seed_taken", f"{ledger.names([holder])} already has seed {entry.seed}.", field="seed")
        if id not in ledger.entrants and len(ledger.entrants) >= (most := most_entrants(ledger.tournament)):
            raise Conflict("tournament_full", f"In this format and at this size of table, {most} entrants is the most.")


def require_entries_open(ledger: Ledger) -> None:
    ledger.require_not_over()
    if ledger.terms.format in KNOCKOUTS and ledger.tournament.status != "scheduled":
        raise Conflict("tournament_started", "A knockout's bracket is fixed at the start, so nobody can enter late.")


def _holds_its_place(entrant: Entrant) -> bool:
    return entrant.in_starting_field or entrant.status in ("invited", "active")


def _line_up(members: tuple[Member, ...]) -> list[tuple[str, str]]:
    return sorted((m.house or "", "" if m.house else name_key(m.listed_as or m.name)) for m in members)


def _is(member: Member, actor: Actor) -> bool:
    return member.player is not None and member.player == actor.player


def _is_new(member: Member) -> bool:
    return not (member.player or member.house)


def _hashed(code: str) -> str:
    return hashlib.sha256(code.strip().lower().encode(errors="replace")).hexdigest()


def _with_new_codes(ledger: Ledger, entrant: Entrant) -> tuple[Entrant, ClaimCodes]:
    """A code begins with its entrant's id, so that whoever is given one needs nothing else."""
    codes = {
        member.name: f"{entrant.id}-{ledger.secret_bytes(f'claim {ledger.tournament.version} {place}').hex()[:24]}"
        for place, member in enumerate(entrant.members)
        if _is_new(member)
    }
    members = tuple(replace(m, claim=_hashed(codes[m.name])) if _is_new(m) else m for m in entrant.members)
    return replace(entrant, members=members), codes


def _put_if_ready(ledger: Ledger, entrant: Entrant) -> Entrant:
    """It is active once every member has accepted. One that enters late is seeded last."""
    if not all(member.accepted for member in entrant.members):
        return ledger.put_entrant(replace(entrant, status="invited"))
    if ledger.tournament.status != "scheduled":
        seed = entrant.seed or 1 + max(other.seed or 0 for other in ledger.entrants.values())
        entrant = replace(entrant, seed=seed, in_starting_field=True)
    return ledger.put_entrant(replace(entrant, status="active"))


def renew_codes(ledger: Ledger, by: Actor, id: str) -> tuple[Entrant, ClaimCodes]:
    """New claim codes in place of ones that were lost."""
    ledger.require_organiser(by)
    _require_invited(ledger, ledger.entrant(id))
    entrant, codes = _with_new_codes(ledger, ledger.entrant(id))
    if not codes:
        raise Conflict("nothing_to_claim", f"Every member of {entrant.name} has an account, and accepts with that.")
    ledger.log("claim_codes_renewed", f"{entrant.name} has a new claim code.", by, entrant=id)
    return ledger.put_entrant(entrant), codes


def claimed_member(entrant: Entrant, code: str) -> Member:
    for member in entrant.members:
        if member.claim and hmac.compare_digest(member.claim, _hashed(code)):
            return member
    raise Forbidden("wrong_claim_code", "This claim code is not for this entrant, or it has been used.")


def accept(ledger: Ledger, by: Actor, id: str, code: str | None = None, *, guest: bool = False) -> Entrant:
    """Take up the place that names the caller, or the one that the claim code is for."""
    entrant = ledger.entrant(id)
    if code is None:
        if not (place := next((member for member in entrant.members if _is(member, by)), None)):
            hint = " Send the `claim_code` that the organiser was given." * any(m.claim for m in entrant.members)
            raise Forbidden("not_your_entrant", f"Only the invited player can accept for {entrant.name}.{hint}")
        if place.accepted and entrant.status in ("invited", "active"):
            return entrant
        taken = replace(place, accepted=True)
    else:
        place = claimed_member(entrant, code)
        for other in ledger.entrants.values():
            if other.has(by.player) and _holds_its_place(other):
                raise Conflict("already_entered", f"You already play for {other.name} ({other.id}).")
        taken = Member(by.name, by.player, guest=guest, accepted=True, listed_as=place.name)
    _require_invited(ledger, entrant)
    whose = f" for {entrant.name}" * (by.name != entrant.name)
    ledger.log("entrant_accepted", f"{by.name} accepted{whose}.", by, entrant=id)
    return _put_if_ready(ledger, replace(entrant, members=tuple(taken if m is place else m for m in entrant.members)))


def _require_invited(ledger: Ledger, entrant: Entrant) -> None:
    require_entries_open(ledger)
    if entrant.status != "invited":
        raise Conflict("not_invited", f"{entrant.name} is {entrant.status}, so no invitation is open.")


def withdraw(ledger: Ledger, by: Actor, id: str) -> Entrant:
    """Leave, or decline an invitation. Every match that is paired and not yet over is forfeited."""
    entrant = ledger.entrant(id)
    own = entrant.has(by.player)
    if not own:
        ledger.require_organiser(by)
    if entrant.status in ("withdrawn", "dropped"):
        return entrant
    ledger.require_not_over()
    for match in list(ledger.current.values()):
        if id in match.entrants and id not in match.absent and not match.result:
            ledger.put_match(replace(match, absent=(*match.absent, id)))
            for game in match.running:
                sides = ledger.tournament.tables.sides(len(match.entrants), match.games.index(game))
                ledger.resignations.append((game, sides[match.entrants.index(id)][0]))
    members = tuple(replace(member, accepted=False) if _is(member, by) else member for member in entrant.members)
    ledger.log("entrant_withdrawn", f"{entrant.name} {'withdrew' if own else 'was withdrawn'}.", by, entrant=id)
    return ledger.put_entrant(replace(entrant, members=members, status="withdrawn", removed=not own))
