"""The one projection: whatever leaves the server about a game is built here, for one viewer."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from gamenight.kit.chance import commitment
from gamenight.kit.schema import Event, Fallback, Move, Options, ScoreSheet, Sides, Time, View
from service.domain.events import NAMING_EVENTS, PLAIN_EVENTS, By, MessageSent, MovePlayed, MoveSealed
from service.domain.game import AnyGame, Clock, Now, Result, SeatStatus, Status
from service.domain.verdicts import RatingVerdict, show_verdict


class Viewer(Struct, frozen=True):
    seat: int | None = None
    player: str | None = None


SPECTATOR = Viewer()


class ShownSeat(Struct, frozen=True):
    """Who sits in a seat, and their clock."""

    name: Annotated[str | None, Meta(description="The player or house bot; null while nobody is named.")]
    house: Annotated[str | None, Meta(description="The house bot that plays this seat.")]
    status: Annotated[SeatStatus, Meta(description="A `reserved` seat waits for the holder of its invite code.")]
    deadline: Annotated[Time | None, Meta(description="When time runs out, bank included, if it is running.")]
    bank_seconds: Annotated[float | None, Meta(description="What the bank held when this turn began.")]
    invite_code: Annotated[str | None, Meta(description="Shown to the game's creator only.")]
    version: Annotated[int | None, Meta(description="If a hosted bot plays this seat: which version.")] = None
    label: Annotated[str | None, Meta(description="The label of the bot's version, hosted or remote.")] = None
    cpu_seconds: Annotated[float | None, Meta(description="What a hosted bot used, once the game is over.")] = None
    faults: Annotated[int | None, Meta(description="How often a bot failed to choose its move.")] = None


class ShownGame(Struct, frozen=True):
    """A game as the caller may see it."""

    id: str
    ruleset: str
    rules_version: Annotated[int, Meta(description="The version of the rules that it is played by.")]
    status: Annotated[
        Status, Meta(description="It is `waiting` until every seat is filled, and `expired` if it was left idle.")
    ]
    version: Annotated[int, Meta(description="The `id` of the game's last event.")]
    turn: Annotated[int, Meta(description="Send this with a move. It is 0 until the game begins.")]
    to_move: Annotated[tuple[int, ...], Meta(description="The seats that have yet to submit in this turn.")]
    seats: list[ShownSeat]
    sides: Annotated[Sides, Meta(description="The public teams; empty while they have yet to be drawn.")]
    seat: Annotated[int | None, Meta(description="The seat through whose eyes this is; null for a spectator.")]
    my_seats: Annotated[list[int], Meta(description="Every seat that the caller holds.")]
    pending_move: Annotated[Move | None, Meta(description="My own sealed move, while others have yet to submit.")]
    options: Options
    clock: Clock | None
    private: Annotated[bool, Meta(description="Only its players and its creator can see it.")]
    rated: Annotated[bool, Meta(description="Its result changes its players' ratings.")]
    tournament: Annotated[str | None, Meta(description="The id of the tournament that the game belongs to.")]
    seed_commitment: Annotated[str, Meta(description="The SHA-256 of the seed's bytes, in hex.")]
    seed_chosen: Annotated[bool, Meta(description="The creator chose the seed, and so can know every draw.")]
    created_at: Time
    ended_at: Time | None
    server_time: Annotated[Time, Meta(description="When this answer was made. Measure a `deadline` against it.")]
    view: Annotated[View | None, Meta(description="Null until the game begins, in lists, and if its rules are gone.")]
    result: Annotated[Result | None, Meta(description="Null unless it is `finished`.")]
    events: Annotated[
        list[Event] | None,
        Meta(description="Only from `/v1/turns?events=true`: all from this seat's last move on."),
    ] = None
    rating: Annotated[
        RatingVerdict | None,
        Meta(description="If it was asked to be rated: from its deal on, whether it counts, and if not why."),
    ] = None
    ladder: Annotated[str | None, Meta(description="The id of the ladder that the game belongs to.")] = None
    rematch_of: Annotated[str | None, Meta(description="The id of the game whose rematch this is.")] = None
    created_by_me: Annotated[bool, Meta(description="The caller created it, whether or not they hold a seat.")] = False


class PlayedMove(Struct, frozen=True):
    """A move that was applied."""

    turn: int
    seat: int
    move: Annotated[Move | None, Meta(description="Null while it stays face down.")]
    by: By
    fallback: Fallback | UnsetType = UNSET


def show_game(game: AnyGame, viewer: Viewer, now: Now, *, with_view: bool = True) -> ShownGame:
    has_view = with_view and game.turn > 0 and game.has_rules
    pending = None if viewer.seat is None else game.sealed.get(viewer.seat)
    return ShownGame(
        id=game.id,
        ruleset=game.ruleset,
        rules_version=game.rules_version,
        status=game.status,
        version=game.version,
        turn=game.turn,
        to_move=game.to_move,
        seats=[_show_seat(game, seat, viewer, now) for seat in range(len(game.seats))],
        sides=_show_sides(game),
        seat=viewer.seat,
        my_seats=game.seats_of(viewer.player) if viewer.player else [],
        pending_move=pending.move if pending else None,
        options=game.options,
        clock=game.clock,
        private=game.private,
        rated=game.counts,
        rating=show_verdict(game.verdict) if game.verdict else None,
        tournament=game.tournament,
        ladder=game.ladder,
        rematch_of=game.rematch_of,
        created_by_me=_is_creator(game, viewer),
        seed_commitment=commitment(game.seed),
        seed_chosen=game.seed_chosen,
        created_at=game.created_at,
        ended_at=game.ended_at,
        server_time=now.date,
        view=_show_view(game, viewer.seat) if has_view else None,
        result=game.result,
    )


def _is_creator(game: AnyGame, viewer: Viewer) -> bool:
    return viewer.player is not None and viewer.player == game.creator


def _show_sides(game: AnyGame) -> Sides:
    if not game.has_rules:
        return ()
    if game.turn > 0:
        return game.rules.sides(game.state)
    return game.rules.planned_sides(len(game.seats), game.options) or ()


def _show_seat(game: AnyGame, number: int, viewer: Viewer, now: Now) -> ShownSeat:
    seat, deadline = game.seats[number], game.deadline(number)
    return ShownSeat(
        seat.name,
        seat.house,
        seat.status,
        None if deadline is None else now.date_of(deadline),
        seat.bank / 1000 if game.clock and not (seat.house or seat.hosted) else None,
        seat.invite_code if _is_creator(game, viewer) else None,
        seat.hosted.version if seat.hosted else None,
        seat.label,
        round(seat.cpu_seconds, 6) if seat.hosted and game.over else None,
        seat.faults,
    )


def _show_view(game: AnyGame, seat: int | None) -> View:
    view: View = game.rules.view(game.state, seat)
    # The rules know nothing of a move that is sealed or of a game that was cut short.
    return view if seat in game.to_move else replace(view, legal_moves=(), move_ranges=())


def show_event(game: AnyGame, event: Event, viewer: Viewer) -> Event:
    if isinstance(event, MovePlayed):
        played: MovePlayed[Any] = event
        # What a seat plays face down, its partners see.
        eyes = played.seat if _same_side(game, played.seat, viewer.seat) else viewer.seat
        return replace(played, move=game.rules.view_move(played.move, played.seat, eyes))
    if isinstance(event, MoveSealed):
        return event if event.seat == viewer.seat else replace(event, move=None)
    if isinstance(event, MessageSent):
        return event if _hears(game, event, viewer.seat) else replace(event, text=None)
    if isinstance(event, NAMING_EVENTS):  # the player may have been renamed or deleted since
        return replace(event, name=game.seats[event.seat].name or event.name)
    return event if isinstance(event, PLAIN_EVENTS) else game.rules.view_event(event, viewer.seat)


def _same_side(game: AnyGame, seat: int, other: int | None) -> bool:
    return other is not None and any(seat in side and other in side for side in game.rules.sides(game.state))


def _hears(game: AnyGame, message: MessageSent, seat: int | None) -> bool:
    if message.to == "side":
        return _same_side(game, message.seat, seat)
    return message.to == "all" or seat in (message.seat, message.to)


def show_events(game: AnyGame, log: Iterable[Event], viewer: Viewer) -> list[Event]:
    return [show_event(game, event, viewer) for event in log]


def moves_in(events: Iterable[Event]) -> list[PlayedMove]:
    return [PlayedMove(e.turn, e.seat, e.move, e.by, e.fallback) for e in events if isinstance(e, MovePlayed)]


def show_score(game: AnyGame) -> ScoreSheet:
    return game.rules.score(game.state)
