"""Talking after a game has ended."""

from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.quotas import charge_storage
from service.actions.reading import ViewerRequest, load_for_viewer, load_game
from service.actions.talk import check_message
from service.actions.waiting import long_poll
from service.domain.errors import Conflict
from service.domain.post_game_talk import PostGameMessage, PostGameTalk, closing_time
from service.store.idempotency import IdempotencyKey
from service.store.post_game_talk import load_messages, load_tally, message_write, topic


def read_talk(backend: Backend, caller: Caller, id: str, asked: ViewerRequest, after: int, wait: float) -> PostGameTalk:
    """The messages after the one numbered `after`, for anybody who may see the game."""
    store = backend.store
    closes_at = closing_time(load_for_viewer(backend, caller, id, asked)[1].game)

    def read() -> PostGameTalk:
        return PostGameTalk(load_messages(store, id, after), store.now().date < closes_at, closes_at)

    return long_poll(backend, caller, topic(id), wait, read, lambda talk: bool(talk.items) or not talk.open)


def say(
    backend: Backend, caller: Caller, id: str, seat: int | None, text: str, idempotency: IdempotencyKey
) -> PostGameMessage:
    store, me = backend.store, caller.as_player()
    now, stored = load_game(store, id)
    speaker, closes_at = own_seat(stored.game, caller, seat), closing_time(stored.game)
    closed = Conflict("game_over", f"The game is over, and its talk closed at {closes_at:%Y-%m-%d %H:%M} UTC.")
    if now.date >= closes_at:
        raise closed

    while not (sent := idempotency.previous_result(store)):
        tally = load_tally(store, id, speaker)
        check_message(backend.settings, stored.game, speaker, text, tally.seat_messages, tally.seat_bytes)
        message = PostGameMessage(tally.messages + 1, now.date, speaker, text)
        write = message_write(id, message, closes_at).add(charge_storage(backend, me, len(text.encode())))
        if store.commit([write.add(idempotency.record(str(message.id)))])[0]:
            return message
    if earlier := load_messages(store, id, after=int(sent) - 1):
        return earlier[0]
    raise closed
