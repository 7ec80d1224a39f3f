"""The queries that list games and export their replays."""

import re
from datetime import UTC
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields
from marshmallow.validate import OneOf, Regexp

from service.actions.game_lists import GameFilter
from service.api.fields import doc, query_int, text
from service.domain.game import Status
from service.domain.matchups import PlayerOutcome

_STATUSES = get_args(Status)
_ONE_STATUS = f"({'|'.join(_STATUSES)})"


class Statuses(fields.Field[list[str]]):
    """One status, or several with commas between them."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[str]:
        statuses = list(dict.fromkeys(value.split(",")))
        if not set(statuses) <= set(_STATUSES):
            raise ValidationError(f"Must be one of: {', '.join(_STATUSES)}. Put commas between several.")
        return statuses


def _time(description: str) -> fields.AwareDateTime:
    return fields.AwareDateTime(default_timezone=UTC, metadata=doc(description, "2030-01-15T19:00:00Z"))


class FilterQuery(Schema):
    ruleset = text("Only games of this ruleset.")
    status = Statuses(
        metadata={
            **doc("Only games with this status, or with any of several, as in `aborted,expired`."),
            "anyOf": [
                {"type": "string", "pattern": f"^{_ONE_STATUS}(,{_ONE_STATUS})+$"},
                {"type": "string", "enum": list(_STATUSES)},
            ],
        }
    )
    player = text("Only games that this player, or `me`, created, sits in or is invited to.")
    rival = text("With `player`: only games against this player or `me`. If no player has the name, a house bot.")
    outcome = fields.String(
        validate=OneOf(get_args(PlayerOutcome)), metadata=doc("With `player`: only games that went so for them.")
    )
    tournament = fields.String(validate=Regexp(re.compile(r"^[0-9a-f]{21}$")), metadata=doc("A tournament's id."))
    ladder = text("A ladder's id. Its games are listed only with this, or with `player`.")
    since = _time("Only games that were created at or after this time.")
    until = _time("Only games that were created before this time.")


class GamesQuery(FilterQuery):
    open = fields.Boolean(metadata=doc("Only games with, or without, a seat that anyone may take."))
    cursor = text("The `next` of the page before.")
    limit = query_int("Games on a page; 50 by default.", 1, 200)


class ExportReplaysQuery(FilterQuery):
    frames = fields.Boolean(metadata=doc("Add every seat's view of every turn."))


def game_filter(query: dict[str, Any]) -> GameFilter:
    return GameFilter(statuses=query.pop("status", _STATUSES), **query)
