"""Who may see and run a contest of any kind: a tournament, a ladder or a competition."""

from msgspec import Struct

from service.domain.access import Actor


class Contest(Struct, frozen=True):
    """Who holds a contest, and whether it is private."""

    id: str
    organiser: str | None
    """The id of the player who made it. If a club holds it, that gives them no rights."""
    club: str | None = None
    private: bool = False
    """Always true in a private club."""
    competition: str | None = None
    """The id of the competition of which it is a stage."""

    @property
    def audience(self) -> str | None:
        """The group that may see it: its club, or else its competition's or its own entrants. None if anybody may."""
        return (self.club or self.competition or self.id) if self.private else None

    @property
    def creator(self) -> str | None:
        """The `creator` of its games. A club's have none, so that an organiser who leaves stops seeing them."""
        return None if self.club else self.organiser


def may_run(actor: Actor, contest: Contest) -> bool:
    if actor.operator:
        return True
    if contest.club:
        return actor.role_in(contest.club) in ("owner", "organiser")
    return actor.is_player(contest.organiser)


def may_see(actor: Actor, contest: Contest) -> bool:
    if contest.audience is None or actor.operator or actor.is_player(contest.creator):
        return True
    return actor.role_in(contest.audience) is not None
