"""Entrants: joining, inviting, importing a roster, accepting and withdrawing."""

from typing import Annotated

from gevent import get_hub
from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pause import Pause
from service.actions.players import admit, checked_name, earlier_signup, new_player
from service.actions.tournaments.bots import acting_for, as_entered
from service.actions.tournaments.reading import require_visible
from service.actions.tournaments.steps import actor_in, change_tournament, head_of, records_of
from service.domain.access import Actor, authorize, may
from service.domain.access.tournaments import ORGANISE
from service.domain.errors import Conflict, Forbidden, Invalid, Refusal, Unprocessable
from service.domain.games import find_house_bot
from service.domain.names import name_key, tidy_name, tidy_player_name
from service.domain.tournaments import director, entries
from service.domain.tournaments.entries import ClaimCodes, EntryRequest, Register
from service.domain.tournaments.importing import Change, Listed, import_roster, row_error
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Entrant, Member, Tournament
from service.domain.tournaments.roster import Roster, Row, RowError, read_roster
from service.domain.tournaments.shown import ShownEntrant, show_entrant
from service.settings import Settings
from service.store.games import NO_LOG, load_games
from service.store.idempotency import IdempotencyKey, SignupKey
from service.store.players import find_player, is_name_taken
from service.store.write import Write


class MemberRequest(Struct, frozen=True):
    """A house bot, with or without a name of its own; or else a player, who need not exist yet."""

    name: str | None = None
    player: str | None = None
    house: str | None = None
    version: int | None = None


class EntrantRequest(MemberRequest, frozen=True):
    members: list[MemberRequest] | None = None
    seed: int | None = None


class Acceptance(Struct, frozen=True):
    """An invitation that was taken up."""

    entrant: ShownEntrant
    name: Annotated[str, Meta(description="The name of the player who accepted.")]
    token: Annotated[str | None, Meta(description="If a claim code made a new player: their token, shown this once.")]


class RosterLine(Struct, frozen=True):
    """What a roster did for one entrant."""

    rows: Annotated[list[int], Meta(description="As the spreadsheet numbers them.")]
    change: Change
    entrant: ShownEntrant


class RosterReport(Struct, frozen=True):
    """What a roster did, or on a dry run would do."""

    dry_run: bool
    added: Annotated[int, Meta(description="How many entrants are new.")]
    items: list[RosterLine]
    notes: Annotated[list[str], Meta(description="How the file was read, and what was passed over.")]


def _label(settings: Settings, text: str, field: str) -> str:
    name = tidy_name(text, field)
    if len(name) > settings.max_name_length:
        raise Invalid(field, f"A name's length is limited to {settings.limit('max_name_length')}.")
    return name


def _member(backend: Backend, ruleset: str, requested: MemberRequest, field: str = "") -> Member:
    if requested.house is not None:
        find_house_bot(ruleset, requested.house, f"{field}house")
        return Member(
            _label(backend.settings, requested.name or requested.house, f"{field}name"), house=requested.house
        )
    field += "player" if requested.player else "name"
    name = requested.player or requested.name or ""
    if player := find_player(backend.store, name):
        return Member(player.name, player.id, guest=player.guest, owner=player.owner)
    return Member(checked_name(backend.settings, name, field))


def _entry(backend: Backend, caller: Caller, tournament: Tournament, requested: EntrantRequest) -> EntryRequest:
    def member(one: MemberRequest, field: str) -> Member:
        myself = one.house is None and name_key(one.player or one.name or "me") == "me"
        named = MemberRequest(player=caller.as_player().name) if myself else one
        found = _member(backend, tournament.terms.ruleset, named, field)
        return as_entered(backend, caller.actor, tournament, found, one.version)

    if requested.members is None:
        members = [member(requested, "")]
    else:
        members = [member(one, f"members[{number}].") for number, one in enumerate(requested.members)]
    if requested.name and (requested.members or requested.player):
        return EntryRequest(_label(backend.settings, requested.name, "name"), tuple(members), requested.seed)
    return EntryRequest(" & ".join(member.name for member in members), tuple(members), requested.seed)


def _read_entrant(backend: Backend, id: str, entrant_id: str) -> Entrant:
    """For the repeat of a request. It is read afresh, since the first may have ended after the ledger was loaded."""
    return next(records_of(backend, id).entrants([entrant_id]))


def enter(
    backend: Backend, caller: Caller, id: str, requested: EntrantRequest, idempotency: IdempotencyKey
) -> ShownEntrant:
    by = actor_in(backend, caller, id)
    tournament = head_of(backend, id).tournament
    entry = _entry(backend, caller, tournament, requested)
    if not may(by, ORGANISE, tournament):
        by = acting_for(by, entry.members)

    def edit(ledger: Ledger, write: Write) -> tuple[Entrant, ClaimCodes]:
        if made := idempotency.previous_result(backend.store):
            return _read_entrant(backend, id, made), {}
        entrant, codes = Register(ledger, by).enter(entry)
        write.add(idempotency.record(entrant.id))
        return entrant, codes

    return show_entrant(*change_tournament(backend, id, edit)[1])


def _listed(backend: Backend, ruleset: str, rows: list[Row], errors: list[RowError]) -> Listed | None:
    """The entrant that these rows of a roster describe. If they are wrong, adds to `errors` and returns None."""
    members, known, first = [], len(errors), rows[0]
    team = None
    for row in rows:
        try:
            members.append(_member(backend, ruleset, MemberRequest(row.name, house=row.bot)))
            team = team or (row.team and _label(backend.settings, row.team, "team"))
        except Refusal as refusal:
            errors.append(row_error(row.number, refusal))
    seeds = sorted({row.seed for row in rows if row.seed})
    if len(seeds) > 1:
        errors.append(RowError(first.number, f"The rows of {first.team} give it the seeds {seeds}. Give it one."))
    if len(errors) > known:
        return None
    entry = EntryRequest(team or members[0].name, tuple(members), seeds[0] if seeds else None)
    return Listed([row.number for row in rows], entry)


def _read_in_thread(data: bytes, encoding: str | None) -> Roster:
    """Read a roster in a thread. A file of tiny cells takes seconds, and the process's other requests must go on."""

    def read() -> Roster | Refusal:
        try:
            return read_roster(data, encoding)
        except Refusal as refusal:  # gevent would log it as a failure
            return refusal

    roster: Roster | Refusal = get_hub().threadpool.apply(read)
    if isinstance(roster, Refusal):
        raise roster
    return roster


def import_file(
    backend: Backend, caller: Caller, id: str, data: bytes, encoding: str | None, dry_run: bool
) -> RosterReport:
    settings, by, tournament = backend.settings, actor_in(backend, caller, id), head_of(backend, id).tournament
    authorize(by, ORGANISE, tournament)
    roster = _read_in_thread(data, encoding)
    if len(roster.rows) + len(roster.errors) > settings.max_roster_rows:
        raise Unprocessable("invalid_roster", f"A roster's rows are limited to {settings.limit('max_roster_rows')}.")
    errors, listed, pause = list(roster.errors), [], Pause()
    for rows in roster.entrants():
        if entrant := _listed(backend, tournament.terms.ruleset, rows, errors):
            listed.append(entrant)
        pause()
    _, imported = change_tournament(
        backend, id, lambda ledger, _: import_roster(ledger, by, listed, errors), dry_run=dry_run
    )
    items = []
    for line in imported:
        items.append(RosterLine(line.rows, line.change, show_entrant(line.entrant, None if dry_run else line.codes)))
        pause()
    return RosterReport(dry_run, sum(item.change == "added" for item in items), items, roster.notes)


def _holds_claim(backend: Backend, id: str, entrant_id: str, code: str | None) -> bool:
    """A claim code lets an outsider into a private tournament. Without the right one, they must not learn of it."""
    if code is None:
        return False
    entrants = records_of(backend, id).entrants([entrant_id])
    try:
        return any(entries.claimed_member(entrant, code) for entrant in entrants)
    except Forbidden:
        return False


def accept(
    backend: Backend, caller: Caller, id: str, entrant_id: str, code: str | None, idempotency: IdempotencyKey
) -> Acceptance:
    me = caller.as_player()
    by = caller.actor if _holds_claim(backend, id, entrant_id, code) else actor_in(backend, caller, id)

    def edit(ledger: Ledger, write: Write) -> Entrant:
        if idempotency.previous_result(backend.store):
            return _read_entrant(backend, id, entrant_id)
        write.add(idempotency.record(entrant_id))
        members = list(ledger.entrant(entrant_id).members)
        awaited = [member for member in members if not member.accepted] or members
        return entries.accept(ledger, by if code else acting_for(by, awaited), entrant_id, code, guest=me.guest)

    return Acceptance(show_entrant(change_tournament(backend, id, edit)[1]), me.name, None)


def claim_as_new_player(
    backend: Backend, caller: Caller, id: str, entrant_id: str, code: str, signup_code: str | None, key: SignupKey
) -> Acceptance:
    """Sign up with a claim code. The player is made only now, so that a roster cannot reserve names."""
    store = backend.store
    if not earlier_signup(store, key):
        if not _holds_claim(backend, id, entrant_id, code):
            require_visible(backend, caller, id)
        invited = head_of(
            backend, id
        ).tournament.organiser.operator  # the operator's claim codes are invitations to sign up
        admit(backend, caller, backend.settings.signup_code if invited else signup_code)

    def edit(ledger: Ledger, write: Write) -> Acceptance:
        if earlier := earlier_signup(store, key):
            return Acceptance(show_entrant(_read_entrant(backend, id, entrant_id)), earlier.name, earlier.token)
        name = tidy_player_name(entries.claimed_member(ledger.entrant(entrant_id), code).name)
        made, player_write = new_player(name, ledger.now, key)
        # If a repeat of this request took the name just now, the commit fails and the next attempt finds its player.
        if is_name_taken(store, name) and not earlier_signup(store, key):
            detail = f"A player called {name} has signed up. Send the code with your token, under whatever name."
            raise Conflict("name_taken", detail)
        write.add(player_write)
        entrant = entries.accept(ledger, Actor(name, made.id), entrant_id, code)
        return Acceptance(show_entrant(entrant), name, made.token)

    return change_tournament(backend, id, edit)[1]


def renew_codes(backend: Backend, caller: Caller, id: str, entrant_id: str) -> ShownEntrant:
    by = actor_in(backend, caller, id)
    _, renewed = change_tournament(backend, id, lambda ledger, _: entries.renew_codes(ledger, by, entrant_id))
    return show_entrant(*renewed)


def withdraw(backend: Backend, caller: Caller, id: str, entrant_id: str) -> ShownEntrant:
    by = actor_in(backend, caller, id)

    def edit(ledger: Ledger, _: Write) -> Entrant:
        # First record the games that have just ended. Otherwise a match that is already won would be forfeited.
        games = [game for match in ledger.current.values() if entrant_id in match.entrants for game in match.running]
        director.record(ledger, [s.game for s in load_games(backend.store, dict.fromkeys(games, NO_LOG))[1].values()])
        if ledger.tournament.status in ("running", "paused"):
            director.decide_matches(ledger)
        return entries.withdraw(ledger, acting_for(by, ledger.entrant(entrant_id).members), entrant_id)

    return show_entrant(change_tournament(backend, id, edit)[1])
