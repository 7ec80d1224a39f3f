"""Leaderboards, and how a player's rating has moved."""

from typing import Any

from marshmallow import Schema

from service.actions import ratings, voids
from service.actions.players import named_player
from service.actions.ratings import Leaderboard, RatingHistory
from service.actions.voids import VoidList
from service.api.context import backend, caller
from service.api.fields import query_int
from service.api.routes import Routes
from service.domain.names import name_key

routes = Routes("ratings", "OpenSkill ratings, for each ruleset.")


class RatingsQuery(Schema):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Items on a page; 100 by default.", 1, 1000)


@routes.operation("GET /leaderboards/<ruleset>")
@routes.query(RatingsQuery)
def get_leaderboard(query: dict[str, Any], ruleset: str) -> Leaderboard:
    """Read a leaderboard"""
    caller()
    return ratings.leaderboard(backend(), ruleset, query.get("cursor", 0), query.get("limit", 100))


@routes.operation("GET /players/<name>/ratings/<ruleset>")
@routes.query(RatingsQuery)
def get_rating_history(query: dict[str, Any], name: str, ruleset: str) -> RatingHistory:
    """Read a player's rating history"""
    who = caller()
    player = named_player(backend().store, who.as_player().name if name_key(name) == "me" else name)
    return ratings.history(backend(), player, ruleset, query.get("cursor"), query.get("limit", 100))


@routes.operation("POST /players/<name>/void", signed_in=True)
def void_player(name: str) -> VoidList:
    """Void a player's rated games

    For the operator. The games made so far stop counting, for the rivals too, and ratings are worked out again.
    """
    return voids.void_player(backend(), caller(), name)


@routes.operation("POST /tournaments/<id>/void", signed_in=True)
def void_tournament(id: str) -> VoidList:
    """Void a tournament's rated games

    For the operator. None of its games counts any more, and ratings are worked out again. Its standings stay.
    """
    return voids.void_tournament(backend(), caller(), id)


@routes.operation("GET /voids", signed_in=True)
def list_voids() -> VoidList:
    """List the voids

    For the operator. Ratings are up to date once `recomputing` is empty.
    """
    return voids.list_voids(backend(), caller())


@routes.operation("DELETE /players/<name>/void", signed_in=True)
def lift_player_void(name: str) -> VoidList:
    """Lift a player's void

    For the operator. The games count again, and ratings are worked out again.
    """
    return voids.lift_player_void(backend(), caller(), name)


@routes.operation("DELETE /tournaments/<id>/void", signed_in=True)
def lift_tournament_void(id: str) -> VoidList:
    """Lift a tournament's void

    For the operator. It can be lifted even if the tournament has been deleted.
    """
    return voids.lift_tournament_void(backend(), caller(), id)
