"""A player's feed, open tables, and who is present."""

from typing import Any

from marshmallow import Schema

from service.actions import feed, matchmaking, presence
from service.actions.feed import USUAL_LIMIT, Feed
from service.actions.matchmaking import OpenTables
from service.actions.presence import PresencePage, PresenceSetting
from service.api.context import backend, caller
from service.api.fields import Flag, doc, query_int, text, wait_field
from service.api.routes import Routes

routes = Routes("feed", "What a lobby follows: a player's news, open tables, and who is present.")


class FeedQuery(Schema):
    after = text("The `cursor` of the last answer. Without it you get the latest items.")
    wait = wait_field("until there is news")
    limit = query_int(f"The most items in one answer; {USUAL_LIMIT} by default.", 1, 200)


class OpenTablesQuery(Schema):
    ruleset = text("Only games of this ruleset.")
    after = text("The `version` of the last answer.")
    wait = wait_field("until the tables are no longer those of `after`")


class PresenceQuery(Schema):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Players on a page; 50 by default.", 1, 200)


class NewPresenceSetting(Schema):
    """Whether others may see that you are present."""

    listed = Flag(required=True, metadata=doc("False keeps you out of the list."))


@routes.operation("GET /feed", signed_in=True)
@routes.query(FeedQuery)
def get_feed(query: dict[str, Any]) -> Feed:
    """Wait for your news

    Your turns, invitations, endings and all else that you should be told. A cursor that the store does not know is
    409 `resync`: ask again without it.
    """
    return feed.read_feed(
        backend(), caller(), query.get("after"), query.get("wait", 0), query.get("limit", USUAL_LIMIT)
    )


@routes.operation("GET /open-tables")
@routes.query(OpenTablesQuery)
def get_open_tables(query: dict[str, Any]) -> OpenTables:
    """Wait for open tables

    The newest games that have a seat for anyone. With `after` and `wait` this is a long-poll.
    """
    ruleset, after, wait = query.get("ruleset"), query.get("after"), query.get("wait", 0)
    return matchmaking.read_open_tables(backend(), caller(), ruleset, after, wait)


@routes.operation("GET /presence")
@routes.query(PresenceQuery)
def list_present_players(query: dict[str, Any]) -> PresencePage:
    """List who is present

    Named players who have asked for their turns or their feed in the last 100 seconds, unless they stay out of it.
    """
    caller()
    return presence.list_present(backend(), query.get("cursor", 0), query.get("limit", 50))


@routes.operation("GET /presence/me", signed_in=True)
def get_presence_setting() -> PresenceSetting:
    """Ask whether you are listed while present"""
    return presence.read_setting(backend(), caller())


@routes.operation("PUT /presence/me", signed_in=True)
@routes.body(NewPresenceSetting, {"listed": False})
def set_presence_setting(body: dict[str, Any]) -> PresenceSetting:
    """Stay out of the list of who is present, or return to it"""
    return presence.change_setting(backend(), caller(), body["listed"])
