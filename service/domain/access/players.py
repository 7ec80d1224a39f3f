"""Who may change a player. The resource is the player's id or, for a bot, its owner's."""

from service.domain.access import Action
from service.domain.errors import Forbidden

MANAGE_PLAYER: Action[str] = Action(
    lambda actor, player: actor.operator or actor.is_player(player),
    lambda _: Forbidden("not_your_account", "Only that player, or a bot's owner, and the operator may do this."),
)
"""Rename or delete them."""
