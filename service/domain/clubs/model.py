"""A club as it is stored: a small record of its own, a row for each member, and an audit log."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.domain.access import Role
from service.domain.names import visible_key

MAX_MEMBERS = 5_000
MAX_STAFF = 100
"""Owners and organisers. They are counted apart, so that a class list of 5,000 fits."""

MemberStatus = Literal["unclaimed", "invited", "joined"]


class Club(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    created_at: datetime
    creator: str | None = None
    """The id of the player against whose limit of clubs it counts."""
    private: bool = False
    """It never changes, because the club's contests and games each carry a copy."""
    open_entry: bool = False
    join_code: str | None = None
    """The hash of a code with which anybody may join."""
    hosting: bool = False
    """The operator has approved its members for hosted bots."""
    version: int = 0
    """The number of the last entry in its audit log."""
    last_member: int = 0
    """The number in the id of the newest row. Ids are never used again."""
    rows: int = 0
    joined: int = 0
    staff: int = 0
    """Rows of owners and organisers, joined or not."""
    owners: int = 0
    """Owners who have joined."""


class ClubMember(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A row of the club's list. Its role gives no rights until the player has `joined`, which is their consent."""

    id: str
    """`m1`, `m2` and so on."""
    name: str
    """As the club lists them, which need not be their player's name."""
    role: Role = "member"
    player: str | None = None
    """The id of the player who has joined or is invited."""
    joined: bool = False
    team: str | None = None
    """The team's name."""
    external_id: str | None = None
    """Such as a student number. Only organisers see it, and `email`."""
    email: str | None = None
    claim: str | None = None
    """The claim code of a row from a class list. It stays once it is used, so that a second try can be explained."""
    account_made_by_club: bool = False
    """The player was made by claiming this row."""

    @property
    def number(self) -> int:
        return int(self.id[1:])

    @property
    def status(self) -> MemberStatus:
        if self.joined:
            return "joined"
        return "invited" if self.player else "unclaimed"


class ClubEvent(Struct, frozen=True, kw_only=True):
    """An entry of a club's audit log."""

    id: Annotated[int, Meta(description="1, 2, 3 and so on.")]
    type: Annotated[str, Meta(description="Such as `member_joined`; the guide to clubs lists them.")]
    at: Time
    text: Annotated[str, Meta(description="What happened, in a sentence.")]
    by: Annotated[str, Meta(description="The name of whoever acted.")]
    member: Annotated[str | None, Meta(description="The id of the member that it is about.")] = None


def team_group(club: str, team: str) -> str:
    """The id of the group of a team's members. Names that look the same are one team."""
    return f"{club}/{visible_key(team)}"
