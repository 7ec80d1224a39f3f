"""Moves and table talk."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from gamenight.kit.schema import Event
from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.changes import GameEdit, change_game
from service.actions.reading import load_game
from service.domain.errors import Invalid, TooMany
from service.domain.events import Audience, MessageSent
from service.domain.game import AnyGame, Now
from service.domain.projection import ShownGame, Viewer, show_game
from service.domain.referee import Referee, is_repeat
from service.store.games import seat_topic
from service.store.idempotency import IdempotencyKey
from service.store.store import Store
from service.store.write import Write


class MoveRequest(Struct, frozen=True):
    game: str
    turn: int
    move: object
    seat: int | None = None


LogReader = Callable[[str, int], list[Event]]


def log_reader(store: Store) -> LogReader:
    """Reads a game's log up to at least a version, and only once for a batch of repeated moves in that game."""
    last: dict[tuple[str, int], list[Event]] = {}

    def read(id: str, version: int) -> list[Event]:
        nonlocal last
        if (id, version) not in last:
            last = {(id, version): load_game(store, id, after=0)[1].log}
        return last[id, version]

    return read


def move_edit(read_log: LogReader, caller: Caller, requested: MoveRequest) -> GameEdit:
    def edit(referee: Referee) -> None:
        game = referee.game
        seat, move = own_seat(game, caller, requested.seat), game.rules.parse_move(requested.move)
        if requested.turn < game.turn or (requested.turn == game.turn and seat not in game.to_move):
            log = [*read_log(game.id, game.version - len(referee.events)), *referee.events]
            if is_repeat(log, seat, requested.turn, move):
                return
        referee.play(seat, requested.turn, move)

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


def say(
    backend: Backend, caller: Caller, id: str, seat: int | None, to: Audience, text: str, idempotency: IdempotencyKey
) -> MessageSent:
    store, settings = backend.store, backend.settings
    caller.as_player()
    if len(text) > settings.max_message_length:
        raise Invalid("text", f"A message's length is limited to {settings.limit('max_message_length')}.")

    def edit(referee: Referee) -> Write | None:
        speaker = own_seat(referee.game, caller, seat)
        if idempotency.previous_result(store):
            return None
        if referee.game.seats[speaker].messages >= settings.max_messages_per_seat:
            detail = f"A seat's messages in one game are limited to {settings.limit('max_messages_per_seat')}."
            raise TooMany("too_many_messages", detail, retry_after=3600)
        referee.say(speaker, to, text)
        return idempotency.record(str(referee.game.version))

    events = (
        change_game(store, id, edit).events
        or load_game(store, id, int(idempotency.previous_result(store) or 0) - 1)[1].log
    )
    assert isinstance(events[0], MessageSent)
    return events[0]
