"""Who may do what. Every permission is an `Action`, and every check is `authorize` or `may`.

The modules of this package hold the actions, one for each kind of resource.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from service.domain.errors import Forbidden, Refusal, Unauthorized

Resource = TypeVar("Resource")

Role = Literal["owner", "organiser", "member"]
"""What a player is in a group. A group is a club, a team, the entrants of a private contest, or a bot's team."""


class Identity(Struct, frozen=True):
    """A player, the operator, or someone without a token. It can be stored, as an `Actor` cannot."""

    name: str
    player: str | None = None
    """The player's id."""
    operator: bool = False

    @property
    def signed_in(self) -> bool:
        return self.operator or self.player is not None

    def is_player(self, id: str | None) -> bool:
        return id is not None and id == self.player


def no_role(_: str) -> Role | None:
    return None


class Actor(Identity, frozen=True):
    """Who is asking."""

    role_in: Callable[[str], Role | None] = no_role
    """Their role in the group with this id. It may cost a round trip to the store, so a rule asks it last."""

    @property
    def identity(self) -> Identity:
        return Identity(self.name, self.player, self.operator)


ANONYMOUS = Actor("")


@dataclass(frozen=True)
class Action(Generic[Resource]):
    """Something that can be done to one kind of resource."""

    allows: Callable[[Actor, Resource], bool]
    refusal: Callable[[Resource], Refusal]
    """What to tell an actor who is not allowed."""


def may(actor: Actor, action: Action[Resource], resource: Resource) -> bool:
    return action.allows(actor, resource)


def authorize(actor: Actor, action: Action[Resource], resource: Resource) -> None:
    """Raise the action's refusal unless the actor may. Someone without a token is asked for one, not forbidden."""
    if action.allows(actor, resource):
        return
    refusal = action.refusal(resource)
    if isinstance(refusal, Forbidden) and not actor.signed_in:
        raise token_needed()
    raise refusal


def token_needed() -> Unauthorized:
    return Unauthorized("unauthorized", "Send `Authorization: Bearer TOKEN`. `POST /v1/players` gives a token.")
