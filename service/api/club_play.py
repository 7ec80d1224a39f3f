"""How a club's members play: their teams' bots, and entering them all in a contest."""

from typing import Any, get_args

from marshmallow import Schema, fields
from marshmallow.validate import OneOf

from service.actions.clubs import entering, teams
from service.actions.clubs.entering import ClubEntries, EnteredAs
from service.api.clubs import routes
from service.api.context import backend, caller
from service.api.fields import doc, text
from service.domain.clubs.shown import ShownClubMember

__all__ = ["routes"]


class TeamBot(Schema):
    """The bot that a team is to maintain."""

    bot = text("The name of a bot that you own.", "owl", required=True)


class NewClubEntries(Schema):
    """How a club's members are to be entered."""

    entered_as = fields.String(
        validate=OneOf(get_args(EnteredAs)),
        metadata=doc("`people`, the default; or `bots`, for each team's bot and every other member's own."),
    )


@routes.operation("PUT /clubs/<id>/team-bot", signed_in=True)
@routes.body(TeamBot, {"bot": "owl"})
def share_team_bot(body: dict[str, Any], id: str) -> ShownClubMember:
    """Share a bot with your team

    Your teammates may then upload its versions, and read its code and logs. The answer is your own row.
    """
    return teams.share_bot(backend(), caller(), id, body["bot"])


@routes.operation("DELETE /clubs/<id>/team-bot", signed_in=True)
def release_team_bot(id: str) -> ShownClubMember:
    """Release your team's bot

    It is then its owner's alone. The answer is your own row.
    """
    return teams.release_bot(backend(), caller(), id)


@routes.operation("POST /tournaments/<id>/club-entries", signed_in=True)
@routes.body(NewClubEntries, {"entered_as": "people"})
def enter_club_in_tournament(body: dict[str, Any], id: str) -> ClubEntries:
    """Enter all of a club's members in its tournament

    For the club's organisers. Nobody has to accept. Sending it again enters only those who are new.
    """
    return entering.enter_tournament(backend(), caller(), id, body.get("entered_as", "people"))


@routes.operation("POST /ladders/<id>/club-entries", signed_in=True)
def enter_club_in_ladder(id: str) -> ClubEntries:
    """Enter the bots of all of a club's members on its ladder

    For the club's organisers: each team's bot, and every other member's own. Sending it again enters only new ones.
    """
    return entering.enter_ladder(backend(), caller(), id)
