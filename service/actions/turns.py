"""`/v1/turns`: all of a player's games through one request."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import change_games
from service.actions.pause import Pause
from service.actions.playing import MoveRequest, log_reader, move_edit
from service.actions.seating import seat_edit
from service.actions.tournaments.invitations import TournamentInvitation, show_invitations
from service.domain.errors import Invalid, Refusal, TooMany
from service.domain.game import Now
from service.domain.games import find_ruleset
from service.domain.projection import ShownGame, Viewer, show_events, show_game
from service.store import inbox
from service.store.games import NO_LOG, Stored, load_readable_games, report_failure
from service.store.store import Store
from service.store.voids import load_voids

FRESH_MILLISECONDS = 150
"""Entries that were held for longer than this, waiting for `min_items`, are looked at again."""


class TurnQuery(Struct, frozen=True):
    after: str | None = None
    wait: float = 0
    limit: int = 100
    min_items: int = 1
    ruleset: str | None = None
    events: bool = False


class Turns(Struct, frozen=True):
    """What waits for a player."""

    items: Annotated[
        list[ShownGame], Meta(description="A game as my seat sees it, for each new turn of mine that is still open.")
    ]
    ended: Annotated[list[ShownGame], Meta(description="The same for each of my seats whose game has ended.")]
    invitations: Annotated[list[ShownGame], Meta(description="Games with a seat that names me.")]
    cursor: Annotated[str, Meta(description="Send this as `?after=` next time.")]
    tournament_invitations: Annotated[
        list[TournamentInvitation], Meta(description="Tournaments that wait for me to accept or decline.")
    ]


def read_turns(backend: Backend, caller: Caller, query: TurnQuery, *, must_answer: bool = False) -> Turns:
    """With `must_answer`, no room to wait means an answer at once instead of a refusal."""
    me = caller.as_player()
    backend.presence.note(me)
    if query.ruleset is not None:
        find_ruleset(query.ruleset)
    box, entries, tournaments = _gather(backend, caller, query, must_answer)
    turns = Turns([], [], [], box.cursor, tournaments)
    logs = {}
    if query.events:
        since: dict[str, int] = {}
        for entry in entries:
            version_before_last_move = entry.game.seats[entry.seat].version_before_last_move
            since[entry.game.id] = min(version_before_last_move, since.get(entry.game.id, version_before_last_move))
        logs = load_readable_games(backend.store, since)[1]
    if any(entry.kind == "ended" and entry.game.counts for entry in entries):  # only then, to spare turns a read
        voids, _ = load_voids(backend.store)
        entries = [replace(entry, game=voids.applied_to(entry.game)) for entry in entries]
    pause = Pause()
    for entry in entries:
        pause()
        game = entry.game
        try:
            shown = _show_entry(entry, me.player, box.now, logs.get(game.id))
        except Exception as error:
            report_failure(game.id, error)
            continue
        if entry.kind != "invitation":
            (turns.items if entry.kind == "turn" else turns.ended).append(shown)
        elif all(other.id != game.id for other in turns.invitations):
            turns.invitations.append(shown)
    return turns


def _show_entry(entry: inbox.InboxEntry, player: str, now: Now, with_log: Stored | None) -> ShownGame:
    game = entry.game
    viewer = Viewer(None if entry.kind == "invitation" else entry.seat, player)
    shown = show_game(game, viewer, now)
    if with_log is None:
        return shown
    since = game.seats[entry.seat].version_before_last_move
    recent = [event for event in with_log.log if since < event.id <= game.version]
    return replace(shown, events=show_events(game, recent, viewer))


def _gather(
    backend: Backend, caller: Caller, query: TurnQuery, must_answer: bool
) -> tuple[inbox.Inbox, list[inbox.InboxEntry], list[TournamentInvitation]]:
    """The inbox as last read, each seat's latest entry and any tournaments, once there are enough or time is up."""
    player, until, cursor = caller.as_player().player, backend.deadline(query.wait), query.after
    found: dict[tuple[str, int], inbox.InboxEntry] = {}
    enough, first_found = min(query.min_items, query.limit), 0
    with backend.waiters.watch(player, caller.key) as watch:
        while True:
            box = inbox.read(backend.store, player, cursor, query.limit - len(found))
            found |= {(e.game.id, e.seat): e for e in box.entries if query.ruleset in (None, e.game.ruleset)}
            tournaments = show_invitations(backend.store, box.tournaments, query.ruleset)
            cursor, first_found = box.cursor, first_found or (box.now.wall if found else 0)
            try:
                if tournaments or len(found) >= enough:
                    break
                if not (box.more or watch.wait(until)):
                    if not found:
                        break
                    enough = 0  # one more reading, so that `server_time` is the present
            except TooMany:
                if must_answer or found:
                    break
                raise
    entries = list(found.values())
    stale = entries and box.now.wall - first_found > FRESH_MILLISECONDS
    return box, _still_open(backend.store, entries) if stale else entries, tournaments


def _still_open(store: Store, entries: list[inbox.InboxEntry]) -> list[inbox.InboxEntry]:
    """Without the turns and invitations that have closed. What took their place comes after the cursor."""
    found = load_readable_games(store, {entry.game.id: NO_LOG for entry in entries})[1]
    return [
        replace(entry, game=game)
        for entry in entries
        if entry.game.id in found
        and (game := found[entry.game.id].game).turn == entry.game.turn
        and (entry.kind == "ended" or entry.seat in inbox.awaited_in(game))
    ]


def play_turns(
    backend: Backend, caller: Caller, joins: Sequence[str], moves: Sequence[MoveRequest | Refusal], query: TurnQuery
) -> tuple[list[Refusal | None], Turns]:
    """Join each game, make each move that could be read, and say for each of both what was wrong, if anything."""
    store, settings = backend.store, backend.settings
    caller.as_player()
    for field, entries in (("join", joins), ("moves", moves)):
        if len(entries) > settings.max_batch_moves:
            raise Invalid(field, f"The entries in one request are limited to {settings.limit('max_batch_moves')}.")
    if query.ruleset is not None:
        find_ruleset(query.ruleset)
    if query.after is not None:
        inbox.check_cursor(store, query.after)  # before the moves, since a refused request must change nothing
    read_log = log_reader(store)
    edits = [(id, seat_edit(caller)) for id in joins]
    edits += [(move.game, move_edit(read_log, caller, move)) for move in moves if isinstance(move, MoveRequest)]
    made = iter(change_games(store, edits, loaded=caller.loaded))
    outcomes = [requested if isinstance(requested, Refusal) else next(made) for requested in (*joins, *moves)]
    refusals = [outcome if isinstance(outcome, Refusal) else None for outcome in outcomes]
    return refusals, read_turns(
        backend, caller, replace(query, wait=0) if any(refusals) else query, must_answer=bool(outcomes)
    )
