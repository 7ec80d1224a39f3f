"""Who played against whom in a game, and how it went for each."""

from typing import Literal

from gamenight.kit.schema import Sides
from service.domain.game import AnyGame

PlayerOutcome = Literal["win", "draw", "loss"]


def house_rival(name: str) -> str:
    """What stands for a house bot where a player's id would."""
    return f"house-{name}"


def _sides(game: AnyGame) -> Sides:
    """Until the game begins, and without its rules, each seat is taken to be a side."""
    if game.turn and game.has_rules:
        return game.rules.sides(game.state)
    return tuple((seat,) for seat in range(len(game.seats)))


def outcome_for(game: AnyGame, player: str) -> PlayerOutcome | None:
    """None unless the player sat in a finished game that was no trial. A win that every side shares is a draw."""
    seats = [number for number, seat in enumerate(game.seats) if seat.player == player]
    if game.result is None or game.trial or not seats:
        return None
    if len(game.result.winners) == len(game.seats) and len(_sides(game)) > 1:
        return "draw"
    return "win" if any(seat in game.result.winners for seat in seats) else "loss"


def rivals_of(game: AnyGame, player: str) -> set[str]:
    """The other players and the house bots on the sides that the player is not on. Empty if the player has no seat."""
    own = {number for number, seat in enumerate(game.seats) if seat.player == player}
    if not own:
        return set()
    others = [game.seats[number] for side in _sides(game) if own.isdisjoint(side) for number in side]
    players = {seat.player for seat in others if seat.player}
    return players | {house_rival(seat.house) for seat in others if seat.house}
