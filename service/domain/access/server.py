"""Who may do what on the server as a whole. These actions take None as their resource."""

from service.domain.access import Action
from service.domain.errors import Forbidden

OPERATE: Action[None] = Action(
    lambda actor, _: actor.operator,
    lambda _: Forbidden("operator_only", "Only the operator may do this."),
)

PLAY: Action[None] = Action(
    lambda actor, _: actor.player is not None,
    lambda _: Forbidden("not_a_player", "The operator moderates and does not play. Use a player's token."),
)
