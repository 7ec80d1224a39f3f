from tests.api.access.roles import ANYONE, OPERATOR, nothing, row
from tests.api.scenes import Scenes


def criteria(_):
    return {"id": "criteria", "ruleset": "criteria"}


ROWS = [
    *(row(name, nothing, ANYONE) for name in ["get_health", "get_readiness", "get_metrics", "create_player"]),
    *(row(name, nothing, ANYONE) for name in ["list_rulesets", "list_games", "list_tournaments"]),
    *(row(name, criteria, ANYONE) for name in ["get_ruleset", "get_leaderboard"]),
    row("list_failures", nothing, OPERATOR),
    *(row(name, Scenes.failure, OPERATOR) for name in ["retry_failure", "discard_failure"]),
]
