"""Who may do what. Every permission is an `Action`, and every check is `authorize` or `may`.

The modules of this package hold the actions, one for each kind of resource.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct

from service.domain.errors import Forbidden, Refusal, Unauthorized

Resource = TypeVar("Resource")


class Actor(Struct, frozen=True):
    """Who is asking: a player, the operator, or someone without a token."""

    name: str
    player: str | None = None
    """The player's id."""
    operator: bool = False

    @property
    def signed_in(self) -> bool:
        return self.operator or self.player is not None

    def is_player(self, id: str | None) -> bool:
        return id is not None and id == self.player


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
