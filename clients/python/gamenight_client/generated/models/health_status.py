from typing import Literal, cast

HealthStatus = Literal["ok"]


def check_health_status(value: str) -> HealthStatus:
    """A value that a later server has added is let through."""
    return cast(HealthStatus, value)
