"""Clubs and their members, as `client.clubs`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from gamenight_client.connection import Connection, without_none
from gamenight_client.generated.api.class_lists import (
    check_club_claim,
    claim_club_place,
    export_club_roster,
    import_club_roster,
    list_club_invitations,
    renew_club_claim_code,
)
from gamenight_client.generated.api.clubs import (
    approve_club_hosting,
    change_club,
    change_club_member,
    create_club,
    create_join_code,
    delete_club,
    enter_club_in_ladder,
    enter_club_in_tournament,
    get_club,
    get_club_audit_log,
    invite_club_member,
    join_club,
    list_club_members,
    list_clubs,
    release_team_bot,
    remove_club_member,
    revoke_club_hosting,
    revoke_join_code,
    share_team_bot,
)
from gamenight_client.generated.models import (
    Claim,
    Club,
    ClubAcceptance,
    ClubEntries,
    ClubEvent,
    ClubMember,
    ClubRosterReport,
    Invitation,
    InvitationList,
)
from gamenight_client.rosters import upload


class Clubs:
    """Each method takes the club's id first. Those that give a list fetch every page of it."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def create(self, name: str, *, private: bool = False, open_entry: bool = False) -> Club:
        return self._client.send(create_club, body={"name": name, "private": private, "open_entry": open_entry})

    def find(self, *, mine: bool = False) -> Iterator[Club]:
        """The public clubs, or with `mine` those that you have joined or are invited to. Newest first."""
        return self._client.items(list_clubs, mine=mine)

    def get(self, id: str) -> Club:
        return self._client.send(get_club, id)

    def change(self, id: str, **changes: Any) -> Club:
        """It takes `name` and `open_entry`."""
        return self._client.send(change_club, id, body=changes)

    def delete(self, id: str) -> None:
        self._client.send(delete_club, id)

    def members(self, id: str) -> list[ClubMember]:
        return list(self._client.items(list_club_members, id, limit=1000))

    def invite(self, id: str, player: str, **details: Any) -> ClubMember:
        """It also takes `role`, `team`, `name`, `external_id` and `email`."""
        return self._client.send(invite_club_member, id, body={"player": player, **details})

    def join(self, id: str, join_code: str | None = None) -> Club:
        """Joining is consent to being entered in the club's contests."""
        return self._client.send(join_club, id, body=without_none(join_code=join_code))

    def leave(self, id: str) -> None:
        """Leave, or decline an invitation."""
        self.remove(id, "me")

    def change_member(self, id: str, member: str, **changes: Any) -> ClubMember:
        """`member` is the row's id. It takes what `invite` does, and None clears a field."""
        return self._client.send(change_club_member, id, member, body=changes)

    def remove(self, id: str, member: str) -> None:
        self._client.send(remove_club_member, id, member)

    def set_team_bot(self, id: str, bot: str | None) -> ClubMember:
        """Share a bot of yours with your team, or with None release the team's. Gives your own row."""
        if bot is None:
            return self._client.send(release_team_bot, id)
        return self._client.send(share_team_bot, id, body={"bot": bot})

    def enter_tournament(self, tournament: str, *, bots: bool = False) -> ClubEntries:
        """Enter all members, or their bots and their teams' bots, in the club's tournament with this id."""
        body = {"entered_as": "bots" if bots else "people"}
        return self._client.send(enter_club_in_tournament, tournament, body=body)

    def enter_ladder(self, ladder: str) -> ClubEntries:
        """Enter the members' bots and their teams' bots on the club's ladder with this id."""
        return self._client.send(enter_club_in_ladder, ladder)

    def new_join_code(self, id: str) -> str:
        """It replaces the code before, and is shown only once."""
        return self._client.send(create_join_code, id).join_code

    def revoke_join_code(self, id: str) -> Club:
        return self._client.send(revoke_join_code, id)

    def set_hosting(self, id: str, approved: bool) -> Club:
        """For the operator: whether the club's members may upload bots for the server to run."""
        return self._client.send(approve_club_hosting if approved else revoke_club_hosting, id)

    def audit(self, id: str) -> list[ClubEvent]:
        return list(self._client.items(get_club_audit_log, id, limit=1000))

    def import_roster(
        self,
        id: str,
        roster: Path | bytes,
        *,
        dry_run: bool = False,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> ClubRosterReport:
        """Import a class list. `columns` settles which column holds what, as in `{"name": "Full name", "team": ""}`."""
        return ClubRosterReport.from_dict(
            upload(self._client, import_club_roster, id, roster, dry_run, encoding, columns)
        )

    def invitations(self, id: str) -> InvitationList:
        """The links of those who have yet to claim their places. They are the same each time."""
        return self._client.send(list_club_invitations, id, base_url=self._client.url)

    def export(self, id: str, table: Literal["members", "invitations"] = "members") -> bytes:
        """A CSV file for a spreadsheet or a mail merge."""
        if table == "members":
            return self._client.fetch(export_club_roster, id).content
        return self._client.fetch(list_club_invitations, id, base_url=self._client.url, format_="csv").content

    def renew_claim_code(self, id: str, member: str) -> Invitation:
        """The link that was sent stops working."""
        return self._client.send(renew_club_claim_code, id, member, base_url=self._client.url)

    def check_claim(self, id: str, claim_code: str) -> Claim:
        """Whose place a code is for, and whether it has been used."""
        return self._client.send(check_club_claim, id, body={"claim_code": claim_code})

    def claim(self, id: str, claim_code: str, **account: str) -> ClubAcceptance:
        """With no token or with a `name`, the client becomes a new player. Keep the answer's `token`."""
        accepted = self._client.send(claim_club_place, id, body={"claim_code": claim_code, **account})
        self._client.token = accepted.token or self._client.token
        return accepted
