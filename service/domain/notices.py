"""What a player is told through their feed."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.game import AnyGame, Now


class Notice(Struct, frozen=True, kw_only=True):
    """One piece of news for a player. It names what it is about, and holds nothing else of it."""

    type: Annotated[str, Meta(description="Such as `your_turn` or `game_ended`. The API's guide lists them.")]
    at: Time
    text: Annotated[str, Meta(description="What happened, in a sentence of plain text.")]
    game: Annotated[str | None, Meta(description="The id of the game that it is about.")] = None
    ruleset: str | None = None
    seat: Annotated[int | None, Meta(description="With `your_turn`: the seat that is to move.")] = None
    turn: Annotated[int | None, Meta(description="With `your_turn`: the game's turn.")] = None
    player: Annotated[str | None, Meta(description="The name of the player or bot that it is about.")] = None
    tournament: Annotated[str | None, Meta(description="The id of the tournament that it is about.")] = None
    ladder: Annotated[str | None, Meta(description="The id of the ladder that it is about.")] = None
    competition: Annotated[str | None, Meta(description="The id of the competition that it is about.")] = None
    club: Annotated[str | None, Meta(description="The id of the club that it is about.")] = None
    version: Annotated[int | None, Meta(description="The version of the bot that it is about.")] = None


def turn_notice(game: AnyGame, seat: int, now: Now) -> Notice:
    return _about(game, now.date_of(game.turn_began), "your_turn", "It is your turn.", seat=seat, turn=game.turn)


def game_notices(before: AnyGame | None, game: AnyGame, now: Now) -> Iterator[tuple[str, Notice]]:
    """Who is to be told what about a game that was made, was joined or has ended. `before` is None for a new one."""
    if game.ladder:  # it plays hundreds of games, which would crowd out all other news
        return
    if game.trial:  # its outcome has a notice of its own
        return
    seated = {seat.player for seat in game.seats if seat.player and seat.status != "invited" and not seat.hosted}
    invited = {seat.player for seat in game.seats if seat.player and seat.status == "invited"}
    at_the_table = seated | {game.creator} if game.creator and not game.tournament else seated

    def tell(players: set[str], type: str, text: str, about: str | None = None) -> Iterator[tuple[str, Notice]]:
        return ((player, _about(game, now.date, type, text, player=about)) for player in players)

    if before is None:
        invitation = "You are offered a rematch." if game.rematch_of else "You are invited to a game."
        yield from tell(invited, "invited", invitation)
        if game.tournament:
            yield from tell(seated, "tournament_game_started", "Your tournament game has begun.")
    else:
        pairs = zip(before.seats, game.seats, strict=True)
        newcomers = {new.player: new.name for old, new in pairs if new.status == "seated" and old.status != "seated"}
        for player, name in newcomers.items():
            yield from tell(at_the_table - {player}, "accepted", f"{name} has taken a seat in your game.", name)
    if game.over and not (before and before.over):
        yield from tell(invited, "withdrawn", "An invitation to a game no longer stands.")
        yield from tell(at_the_table, "game_ended", f"Your game is over: it is {game.status}.")


def _about(
    game: AnyGame,
    at: Time,
    type: str,
    text: str,
    *,
    seat: int | None = None,
    turn: int | None = None,
    player: str | None = None,
) -> Notice:
    return Notice(
        type=type,
        at=at,
        text=text,
        game=game.id,
        ruleset=game.ruleset,
        tournament=game.tournament,
        seat=seat,
        turn=turn,
        player=player,
    )
