"""Table talk."""

from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.changes import change_game
from service.actions.quotas import charge_storage
from service.actions.reading import load_game
from service.domain.errors import Invalid, TooMany
from service.domain.events import Audience, MessageSent
from service.domain.game import AnyGame
from service.domain.referee import Referee
from service.settings import Settings
from service.store.idempotency import IdempotencyKey
from service.store.write import Write


def say(
    backend: Backend, caller: Caller, id: str, seat: int | None, to: Audience, text: str, idempotency: IdempotencyKey
) -> MessageSent:
    store, settings = backend.store, backend.settings
    me = caller.as_player()

    def edit(referee: Referee) -> Write | None:
        speaker = own_seat(referee.game, caller, seat)
        if idempotency.previous_result(store):
            return None
        check_message(settings, referee.game, speaker, text)
        charge = charge_storage(backend, me, len(text.encode()))
        referee.say(speaker, to, text)
        return charge.add(idempotency.record(str(referee.game.version)))

    events = change_game(store, id, edit).events
    if not events:  # a repeat: answer with the message that the first request sent
        events = load_game(store, id, after=int(idempotency.previous_result(store) or 0) - 1)[1].log
    assert isinstance(events[0], MessageSent)
    return events[0]


def check_message(
    settings: Settings, game: AnyGame, seat: int, text: str, later_messages: int = 0, later_bytes: int = 0
) -> None:
    """Refuse a message that is too long, or for which the seat has no room left.

    `later_messages` and `later_bytes` are what the seat has said since the game ended.
    """
    if len(text) > settings.max_message_length:
        raise Invalid("text", f"A message's length is limited to {settings.limit('max_message_length')}.")
    speaker, size = game.seats[seat], len(text.encode())
    if speaker.messages + later_messages >= settings.max_messages_per_seat:
        detail = f"A seat's messages in one game are limited to {settings.limit('max_messages_per_seat')}."
    elif speaker.talk_bytes + later_bytes + size > settings.max_talk_bytes // len(game.seats):
        detail = f"This seat has used its share of the game's {settings.limit('max_talk_bytes')} bytes of talk."
    else:
        return
    raise TooMany("too_many_messages", detail, retry_after=3600)
