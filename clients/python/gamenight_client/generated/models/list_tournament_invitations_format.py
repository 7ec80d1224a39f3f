from typing import Literal, cast

ListTournamentInvitationsFormat = Literal["csv", "json"]


def check_list_tournament_invitations_format(value: str) -> ListTournamentInvitationsFormat:
    """A value that a later server has added is let through."""
    return cast(ListTournamentInvitationsFormat, value)
