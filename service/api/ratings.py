"""Leaderboards, and how a player's rating has moved."""

from typing import Any

from marshmallow import Schema

from service.actions import ratings
from service.actions.players import named_player
from service.actions.ratings import Leaderboard, RatingHistory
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
