"""Making a move."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from gamenight.kit.schema import Event
from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.changes import GameEdit, change_game
from service.actions.reading import load_game
from service.domain.errors import TooMany
from service.domain.game import AnyGame, Now
from service.domain.hosting.turns import Remarks, note_remarks
from service.domain.projection import ShownGame, Viewer, show_game
from service.domain.referee import Referee, is_repeat
from service.store.games import seat_topic
from service.store.hosting.logs import logs_write
from service.store.store import Store
from service.store.write import Write


class MoveRequest(Struct, frozen=True):
    game: str
    turn: int
    move: object
    seat: int | None = None
    remarks: Remarks | None = None


LogReader = Callable[[str, int], list[Event]]


def log_reader(store: Store) -> LogReader:
    """A function that reads a game's log. It caches the last, so that a batch of repeated moves reads it once."""
    last: dict[tuple[str, int], list[Event]] = {}

    def read(id: str, version: int) -> list[Event]:
        nonlocal last
        if (id, version) not in last:
            last = {(id, version): load_game(store, id, after=0)[1].log}
        return last[id, version]

    return read


def move_edit(read_log: LogReader, caller: Caller, requested: MoveRequest) -> GameEdit:
    def edit(referee: Referee) -> Write | None:
        seat, move = own_seat(referee.game, caller, requested.seat), referee.game.rules.parse_move(requested.move)
        if referee.is_late(seat):
            referee.call_time()  # no worker has yet. This is committed, and the move is refused below.
        game = referee.game
        if requested.turn < game.turn or (requested.turn == game.turn and seat not in game.to_move):
            log = [*read_log(game.id, game.version - len(referee.events)), *referee.events]
            if is_repeat(log, seat, requested.turn, move):
                return None
        remarks = requested.remarks
        referee.play(seat, requested.turn, move, remarks.fallback if remarks else None)
        if remarks and (entry := note_remarks(referee, seat, requested.turn, remarks)):
            return logs_write(referee.game, [entry], referee.now)
        return None

    return edit


def play(backend: Backend, caller: Caller, requested: MoveRequest, wait: float) -> ShownGame:
    """Make a move. With `wait`, hold the answer until one of the caller's seats is to move or the game ends."""
    store, player, until = backend.store, caller.as_player().player, backend.deadline(wait)
    with backend.waiters.watch(seat_topic(requested.game, player), caller.key) as watch:
        referee = change_game(store, requested.game, move_edit(log_reader(store), caller, requested), caller.loaded)
        game, now = referee.game, referee.now
        if referee.events:
            for mover in filter(None, [game.seats[seat].player for seat in game.to_move]):
                backend.waiters.hand_over(seat_topic(game.id, mover), referee)
        held = game.seats_of(player)
        with suppress(TooMany):  # the move has been made, so it is answered even if there is no room to wait
            while wait and not game.over and not set(held).intersection(game.to_move):
                woken = watch.wait(until)
                now, game = _next_state(store, game, watch.handed)
                if not woken:
                    break
    own = own_seat(game, caller, requested.seat)
    seat = next((seat for seat in (own, *held) if seat in game.to_move), own) if wait else own
    return show_game(game, Viewer(seat, player), now)


def _next_state(store: Store, game: AnyGame, handed: Referee | None) -> tuple[Now, AnyGame]:
    if handed and handed.game.version > game.version:
        return handed.now, handed.game
    now, stored = load_game(store, game.id)
    return now, stored.game
