"""Entering a whole roster: every row or none, and nobody twice."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from service.domain.access import Actor, authorize
from service.domain.access.tournaments import ORGANISE
from service.domain.errors import Refusal
from service.domain.names import name_key
from service.domain.tournaments.entries import ClaimCodes, EntryRequest, Register
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant
from service.domain.tournaments.roster import BadRoster, RowError

Change = Literal["added", "reseeded", "unchanged"]


class Listed(Struct, frozen=True):
    rows: list[int]
    entry: EntryRequest


class Imported(Struct, frozen=True):
    rows: list[int]
    change: Change
    entrant: Entrant
    codes: ClaimCodes


def import_roster(ledger: Ledger, by: Actor, roster: Sequence[Listed], errors: Sequence[RowError]) -> list[Imported]:
    """`errors` are those of the rows that could not be read. They are reported with any that are found here."""
    authorize(by, ORGANISE, ledger.tournament)
    ledger.require_not_over()
    faults = [*errors, *_repeats(ledger, roster)]
    faulty = {fault.row for fault in faults}
    sound = [listed for listed in roster if faulty.isdisjoint(listed.rows)]
    # Seeds change first and all together, so that two entrants can exchange theirs.
    reseeded = _reseed(ledger, by, sound, faults)
    register, imported = Register(ledger, by), []
    for listed in sound:
        ledger.pause()
        if known := register.find(listed.entry):
            imported.append(Imported(listed.rows, "reseeded" if known.id in reseeded else "unchanged", known, {}))
            continue
        try:
            imported.append(Imported(listed.rows, "added", *register.enter(listed.entry)))
        except Refusal as refusal:
            faults.append(row_error(listed.rows[0], refusal))
    if faults:
        raise BadRoster(faults)
    return imported


def row_error(row: int, refusal: Refusal) -> RowError:
    return RowError(row, refusal.detail.removeprefix(f"{refusal.field}: "))


def _repeats(ledger: Ledger, roster: Sequence[Listed]) -> list[RowError]:
    first: dict[tuple[str, str], int] = {}
    faults: dict[int, RowError] = {}
    for listed in roster:
        ledger.pause()
        entry = listed.entry
        claims = [(listed.rows[0], "name", entry.name)] + [(listed.rows[0], "seed", str(entry.seed))] * bool(entry.seed)
        claims += [(row, "player", m.name) for row, m in zip(listed.rows, entry.members, strict=True) if not m.house]
        for row, kind, text in claims:
            if (earlier := first.setdefault((kind, name_key(text)), row)) != row:
                faults.setdefault(row, RowError(row, f"The {kind} {text!r} is also in row {earlier}."))
    return list(faults.values())


def _reseed(ledger: Ledger, by: Actor, roster: Sequence[Listed], faults: list[RowError]) -> dict[str, int]:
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
