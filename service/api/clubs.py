"""Clubs and their members."""

from functools import partial
from typing import Any, get_args

from marshmallow import Schema, fields
from marshmallow.validate import OneOf

from service.actions.clubs import entering, managing, members, reading, teams
from service.actions.clubs.entering import ClubEntries, EnteredAs
from service.actions.clubs.managing import JoinCode
from service.actions.clubs.reading import ClubEventPage, ClubMemberPage, ClubPage
from service.api.context import backend, caller, idempotency_key
from service.api.fields import Flag, doc, query_int, text
from service.api.routes import Routes
from service.domain.access import Role
from service.domain.clubs import management
from service.domain.clubs.shown import ShownClub, ShownClubMember

routes = Routes("clubs", "Lasting groups of people with roles, such as a class or a league.")


class ClubChange(Schema):
    """What can be changed of a club."""

    name = text("What it is called.", "Algorithms 101", longest=100)
    open_entry = Flag(metadata=doc("Anyone may join. By default only those invited; a private club is never open."))


class NewClub(ClubChange):
    """A club to create."""

    name = text("What it is called.", "Algorithms 101", longest=100, required=True)
    private = Flag(metadata=doc("Only its members see it, its contests and their games. This cannot be changed."))


class ClubMemberChange(Schema):
    """What can be changed of a member. Null clears a field."""

    name = text("As the club lists them. By default the player's name.")
    role = fields.String(validate=OneOf(get_args(Role)), metadata=doc("Only an owner appoints owners and organisers."))
    team = text("The name of their team.", allow_none=True)
    external_id = text("Such as a student number. Only organisers see it.", allow_none=True)
    email = text("Only organisers see it.", longest=254, allow_none=True)


class NewClubMember(ClubMemberChange):
    """A player to invite."""

    player = text("The player's name.", "ada", required=True)


class ClubJoining(Schema):
    """How to get in, without an invitation."""

    join_code = text("The club's join code.")


class TeamBot(Schema):
    """The bot that a team is to maintain."""

    bot = text("The name of a bot that you own.", "owl", required=True)


class NewClubEntries(Schema):
    """How a club's members are to be entered."""

    entered_as = fields.String(
        validate=OneOf(get_args(EnteredAs)),
        metadata=doc("`people`, the default; or `bots`, for each team's bot and every other member's own."),
    )


class ClubsQuery(Schema):
    mine = fields.Boolean(metadata=doc("Only those that you have joined or are invited to, private ones included."))
    cursor = text("The `next` of the page before.")
    limit = query_int("Clubs on a page; 50 by default.", 1, 200)


class ClubPageQuery(Schema):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Items on a page; 200 by default.", 1, 1000)


@routes.operation("POST /clubs", 201, signed_in=True, idempotent=True)
@routes.body(NewClub, {"name": "Algorithms 101", "private": True})
def create_club(body: dict[str, Any]) -> ShownClub:
    """Create a club

    You are its owner.
    """
    who = caller()
    return managing.create(backend(), who, idempotency_key(who, body), **body)


@routes.operation("GET /clubs")
@routes.query(ClubsQuery)
def list_clubs(query: dict[str, Any]) -> ClubPage:
    """List clubs

    The public ones, or with `mine` your own. The operator sees all.
    """
    return reading.list_clubs(
        backend(), caller(), query.get("mine", False), query.get("cursor"), query.get("limit", 50)
    )


@routes.operation("GET /clubs/<id>")
def get_club(id: str) -> ShownClub:
    """Read a club"""
    return reading.read_club(backend(), caller(), id)


@routes.operation("PATCH /clubs/<id>", signed_in=True)
@routes.body(ClubChange, {"name": "Algorithms 102"})
def change_club(body: dict[str, Any], id: str) -> ShownClub:
    """Change a club

    For its owners. What is left out stays as it is.
    """
    return managing.command(backend(), caller(), id, partial(management.amend, **body))


@routes.operation("DELETE /clubs/<id>", 204, signed_in=True)
def delete_club(id: str) -> None:
    """Delete a club

    For its owners, once its contests have been deleted. The members keep their accounts.
    """
    managing.delete(backend(), caller(), id)


@routes.operation("GET /clubs/<id>/audit", signed_in=True)
@routes.query(ClubPageQuery)
def get_club_audit_log(query: dict[str, Any], id: str) -> ClubEventPage:
    """Read a club's audit log

    For its organisers. Each entry names who acted.
    """
    return reading.read_audit(backend(), caller(), id, query.get("cursor", 0), query.get("limit", 200))


@routes.operation("POST /clubs/<id>/join-code", 201, signed_in=True)
def create_join_code(id: str) -> JoinCode:
    """Make a club's join code

    For its organisers. Whoever has it may join as a member. It replaces the one before.
    """
    return managing.make_join_code(backend(), caller(), id)


@routes.operation("DELETE /clubs/<id>/join-code", signed_in=True)
def revoke_join_code(id: str) -> ShownClub:
    """Revoke a club's join code

    For its organisers. Those who have joined stay.
    """
    return managing.command(backend(), caller(), id, partial(management.set_join_code, code=None))


@routes.operation("PUT /clubs/<id>/hosting", signed_in=True)
def approve_club_hosting(id: str) -> ShownClub:
    """Approve a club for hosting

    For the operator. Its members may then upload bots for the server to run.
    """
    return managing.command(backend(), caller(), id, partial(management.set_hosting, approved=True))


@routes.operation("DELETE /clubs/<id>/hosting", signed_in=True)
def revoke_club_hosting(id: str) -> ShownClub:
    """End a club's approval for hosting

    For the operator.
    """
    return managing.command(backend(), caller(), id, partial(management.set_hosting, approved=False))


@routes.operation("POST /clubs/<id>/join", signed_in=True)
@routes.body(ClubJoining, {})
def join_club(body: dict[str, Any], id: str) -> ShownClub:
    """Join a club

    Accept an invitation, use a join code, or join an open club. You consent to being entered in the club's contests.
    """
    return members.join(backend(), caller(), id, body.get("join_code"))


@routes.operation("GET /clubs/<id>/members")
@routes.query(ClubPageQuery)
def list_club_members(query: dict[str, Any], id: str) -> ClubMemberPage:
    """List a club's members

    Organisers also see those who have not joined yet, and everybody's id and e-mail address.
    """
    return reading.list_members(backend(), caller(), id, query.get("cursor", 0), query.get("limit", 200))


@routes.operation("POST /clubs/<id>/members", 201, signed_in=True, idempotent=True)
@routes.body(NewClubMember, {"player": "ada", "role": "organiser"})
def invite_club_member(body: dict[str, Any], id: str) -> ShownClubMember:
    """Invite a player to a club

    For its organisers. The player is told in their feed, and is a member once they join.
    """
    who = caller()
    return members.invite(backend(), who, id, idempotency_key(who, body), **body)


@routes.operation("PATCH /clubs/<id>/members/<member_id>", signed_in=True)
@routes.body(ClubMemberChange, {"team": "Night Owls"})
def change_club_member(body: dict[str, Any], id: str, member_id: str) -> ShownClubMember:
    """Change a member

    For the club's organisers. What is left out stays as it is. A member may send `team` alone: with `me` as the member
    to form a new team or leave theirs, and for a member who has no team to take them in.
    """
    return members.amend(backend(), caller(), id, member_id, body)


@routes.operation("DELETE /clubs/<id>/members/<member_id>", 204, signed_in=True)
def remove_club_member(id: str, member_id: str) -> None:
    """Remove a member, or leave

    Organisers remove members, and owners anybody. With `me` as the member, you leave or decline an invitation.
    """
    members.remove(backend(), caller(), id, member_id)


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
