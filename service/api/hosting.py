"""What this server hosts and for whom, and the logs of bots' games."""

from service.actions.hosting import logs, status
from service.actions.hosting.logs import TurnLogPage
from service.actions.hosting.status import Approval, Hosting
from service.api.context import backend, caller
from service.api.routes import Routes

routes = Routes("hosting", "Hosting's languages and limits, approval by the operator, and bots' logs.")


@routes.operation("GET /hosting")
def get_hosting() -> Hosting:
    """Read whether this server hosts bots

    With its languages and limits, and how much of their budgets the caller has used.
    """
    return status.read_hosting(backend(), caller())


@routes.operation("PUT /players/<name>/approval", signed_in=True)
def approve_player(name: str) -> Approval:
    """Let a player upload bots

    For the operator.
    """
    return status.set_approval(backend(), caller(), name, True)


@routes.operation("DELETE /players/<name>/approval", signed_in=True)
def withdraw_approval(name: str) -> Approval:
    """Take a player's approval back

    For the operator. The player can upload no more, and their hosted bots take no new seats.
    """
    return status.set_approval(backend(), caller(), name, False)


@routes.operation("GET /games/<id>/logs", signed_in=True)
def get_game_logs(id: str) -> TurnLogPage:
    """Read your bots' logs of a game

    Each turn's standard error, CPU time and fault, for the seats of bots that you own or run, and for no others.
    """
    return logs.read_game_logs(backend(), caller(), id)
