from typing import Literal, cast

ListClubInvitationsFormat = Literal["csv", "json"]


def check_list_club_invitations_format(value: str) -> ListClubInvitationsFormat:
    """A value that a later server has added is let through."""
    return cast(ListClubInvitationsFormat, value)
