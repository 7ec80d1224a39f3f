"""Taking a seat, and answering an invitation."""

from collections.abc import Sequence

from service.actions.backend import Backend
from service.actions.callers import Caller, same_secret, viewer_of
from service.actions.changes import GameEdit, change_game
from service.actions.reading import show_change
from service.domain.errors import Conflict, Forbidden, Invalid
from service.domain.game import AnyGame
from service.domain.projection import ShownGame
from service.domain.referee import Referee


def take_seat(
    backend: Backend, caller: Caller, id: str, seat: int | None, invite_code: str | None, decline: bool
) -> ShownGame:
    referee = change_game(backend.store, id, seat_edit(caller, seat, invite_code, decline), caller.loaded)
    return show_change(referee, caller, seat if not decline else None)


def seat_edit(
    caller: Caller, seat: int | None = None, invite_code: str | None = None, decline: bool = False
) -> GameEdit:
    """Accept or decline every seat that names the caller, or take one by its code, or an open one."""
    me = caller.as_player()

    def edit(referee: Referee) -> None:
        game = referee.game
        viewer_of(game, caller, invite_code=invite_code)
        if seat is not None and seat >= len(game.seats):
            raise Invalid("seat", f"This game has seats 0 to {len(game.seats) - 1}.")
        asked = [number for number in range(len(game.seats)) if seat in (None, number)]
        if invite_code is not None:
            asked = [number for number in asked if same_secret(game.seats[number].invite_code, invite_code)]
            if not asked:
                raise Forbidden("wrong_invite_code", "The invite code is not for this seat or game.")
        mine = [number for number in asked if game.seats[number].player == me.player]
        invited = [number for number in mine if game.seats[number].status == "invited"]
        free = [number for number in asked if game.seats[number].status == ("reserved" if invite_code else "open")]
        if decline:
            if not invited:
                raise Conflict("not_invited", "No invitation to this game waits for your answer.")
            return referee.decline(invited[0])
        if mine and not invited:
            return None  # a repeat. Another seat in the same game is asked for by its number.
        if not (invited or free):
            raise Conflict("seat_taken", "There is no such seat left for you to take.")
        if game.rated and (me.guest or is_on_two_sides(game, me.player, invited or free[:1])):
            raise Forbidden("rated_game", "A rated game needs different named players on its sides, and no guests.")
        for number in invited or free[:1]:
            referee.take_seat(number, me.player, me.name)
        return None

    return edit


def is_on_two_sides(game: AnyGame, player: str, also: Sequence[int] = ()) -> bool:
    """Whether the player would be on both sides of the game, if they `also` took these seats."""
    seats = {*also, *(number for number, seat in enumerate(game.seats) if seat.player == player)}
    return sum(not seats.isdisjoint(side) for side in game.rules.sides(game.state)) > 1
