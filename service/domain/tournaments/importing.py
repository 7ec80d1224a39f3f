"""Entering a whole roster: every row or none, and nobody twice."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from service.domain.access import Actor, authorize
from service.domain.access.tournaments import ORGANISE
from service.domain.errors import Refusal
from service.domain.names import name_key
from service.domain.rosters.matching import Matcher, Namer, traits, without_number
from service.domain.rosters.model import BadRoster, Roster, Row, RowError, row_error
from service.domain.tournaments.claims import ClaimCodes
from service.domain.tournaments.entries import EntryRequest, Register
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member

Change = Literal["added", "reseeded", "unchanged"]


class Listed(Struct, frozen=True):
    """An entrant as a roster asks for it, with a row for each of its members."""

    rows: list[int]
    entry: EntryRequest


class Imported(Struct, frozen=True):
    rows: list[int]
    change: Change
    entrant: Entrant
    codes: ClaimCodes = {}
    updated: bool = False
    """The id or the address of a member changed."""


def import_roster(
    ledger: Ledger, by: Actor, roster: Roster, named: Mapping[int, Member], longest_name: int
) -> list[Imported]:
    """`named` has the house bots and the accounts that rows stand for, by the row's number."""
    authorize(by, ORGANISE, ledger.tournament)
    ledger.require_not_over()
    faults = list(roster.errors)
    entries = _entries(ledger, roster.rows, named, longest_name, faults)
    faults += _repeats(ledger, entries)
    faulty = {fault.row for fault in faults}
    sound = [listed for listed in entries if faulty.isdisjoint(listed.rows)]
    # Seeds change first and all together, so that two entrants can exchange theirs.
    reseeded = _reseed(ledger, by, sound, faults)
    register, imported = Register(ledger, by), []
    for listed in sound:
        ledger.pause()
        if known := register.find(listed.entry):
            entrant = _update_contacts(ledger, known, listed.entry.members)
            if entrant != known:
                ledger.log("entrant_updated", f"The id or address of {known.name} changed.", by, entrant=known.id)
            change: Change = "reseeded" if known.id in reseeded else "unchanged"
            imported.append(Imported(listed.rows, change, entrant, updated=entrant != known))
            continue
        try:
            imported.append(Imported(listed.rows, "added", *register.enter(listed.entry)))
        except Refusal as refusal:
            faults.append(_entry_error(listed, refusal))
    if faults:
        raise BadRoster(errors=faults)
    return imported


def _entry_error(listed: Listed, refusal: Refusal) -> RowError:
    error = row_error(listed.rows[0], refusal)
    if refusal.field == "members" and len(listed.rows) > 1:
        return replace(error, detail=f"{error.detail} To enter each person alone, choose no column for the team.")
    return error


def _entries(
    ledger: Ledger, rows: Sequence[Row], named: Mapping[int, Member], longest_name: int, faults: list[RowError]
) -> list[Listed]:
    """The entrants that the rows ask for. Somebody who was listed before keeps their name, code and account."""
    earlier = _earlier_places(ledger, rows, faults)
    taken = [entrant.name for entrant in ledger.entrants.values()]
    taken += [name for e in ledger.entrants.values() for m in e.members for name in (m.name, m.listed_as) if name]
    namer = Namer([*taken, *(member.name for member in named.values())], longest_name)
    teams: dict[str | int, list[tuple[Row, Member]]] = {}
    for row in rows:
        ledger.pause()
        if row.number in earlier:
            member = replace(earlier[row.number][1], accepted=False)
        else:
            member = named.get(row.number) or Member(namer.unique(row.name))
        member = replace(member, external_id=row.external_id or member.external_id, email=row.email or member.email)
        teams.setdefault(name_key(row.team) if row.team else row.number, []).append((row, member))

    entries = []
    for team in teams.values():
        first, name = team[0][0], team[0][1].listed_name or team[0][1].name
        if first.number in earlier and len((entrant := earlier[first.number][0]).members) == 1:
            name = entrant.name
        seeds = sorted({row.seed for row, _ in team if row.seed})
        if len(seeds) > 1:
            faults.append(RowError(first.number, f"The rows of {first.team} give it the seeds {seeds}. Give it one."))
        entry = EntryRequest(first.team or name, tuple(member for _, member in team), seeds[0] if seeds else None)
        entries.append(Listed([row.number for row, _ in team], entry))
    return entries


def _earlier_places(ledger: Ledger, rows: Sequence[Row], faults: list[RowError]) -> dict[int, tuple[Entrant, Member]]:
    """The place that each row's person has already, by the row's number. Of two places, the one in use counts."""
    places = {}
    for entrant in sorted(ledger.entrants.values(), key=lambda entrant: entrant.status in ("invited", "active")):
        ledger.pause()
        for member in entrant.members:
            if member.listed_name or member.external_id or member.email:
                places[member.claim or member.used_claim or member.player] = (entrant, member)
    known = {}
    for key, (_, member) in places.items():
        ledger.pause()
        known[key] = traits(without_number(member.listed_name or ""), member.external_id, member.email)
    matcher = Matcher([row for row in rows if not row.bot], known, ledger.pause)
    faults += matcher.errors
    return {number: places[key] for number, key in matcher.matches.items()}


def _update_contacts(ledger: Ledger, entrant: Entrant, asked: Sequence[Member]) -> Entrant:
    """Give the entrant's members the ids and addresses that the roster has for them."""
    given = {member.player or member.name: member for member in asked if member.external_id or member.email}
    members = tuple(
        replace(member, external_id=new.external_id, email=new.email)
        if (new := given.get(member.player or member.name))
        else member
        for member in entrant.members
    )
    return entrant if members == entrant.members else ledger.put_entrant(replace(entrant, members=members))


def _repeats(ledger: Ledger, roster: Sequence[Listed]) -> list[RowError]:
    """An error for each row that has the name, the seed or the player of an earlier one."""
    first: dict[tuple[str, str], int] = {}
    faults: dict[int, RowError] = {}
    for listed in roster:
        ledger.pause()
        entry = listed.entry
        uses = [(listed.rows[0], "name", entry.name)]
        if entry.seed:
            uses.append((listed.rows[0], "seed", str(entry.seed)))
        uses += [(row, "player", m.name) for row, m in zip(listed.rows, entry.members, strict=True) if not m.house]
        for row, kind, text in uses:
            if (earlier := first.setdefault((kind, name_key(text)), row)) != row:
                faults.setdefault(row, RowError(row, f"The {kind} {text!r} is also in row {earlier}."))
    return list(faults.values())


def _reseed(ledger: Ledger, by: Actor, roster: Sequence[Listed], faults: list[RowError]) -> dict[str, int]:
    """Give the roster's seeds to those who are entered already. Returns the row of each that changed, by its id."""
    register, rows = Register(ledger, by), {}
    for listed in roster:
        ledger.pause()
        known, seed = register.find(listed.entry), listed.entry.seed
        if not known or seed in (None, known.seed) or known.status in ("withdrawn", "dropped"):
            continue
        if ledger.tournament.status != "scheduled":
            faults.append(RowError(listed.rows[0], f"{known.name} has seed {known.seed}, and the start fixed that."))
            continue
        rows[known.id] = listed.rows[0]
        ledger.put_entrant(replace(known, seed=seed))
        ledger.log("entrant_reseeded", f"{known.name} is now seed {seed}.", by, entrant=known.id)
    others = {e.seed: e for e in ledger.entrants.values() if e.id not in rows and e.status in ("invited", "active")}
    for id, row in rows.items():
        if holder := others.get(ledger.entrants[id].seed):
            faults.append(RowError(row, f"{holder.name} already has seed {holder.seed}."))
    return rows
