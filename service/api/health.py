"""Whether this process is alive, and whether it can serve."""

from typing import Literal

from msgspec import Struct

from service.api.context import backend
from service.api.routes import Routes

routes = Routes("health", "For load balancers and monitors.", url_prefix="")


class Health(Struct, frozen=True):
    """All is well."""

    status: Literal["ok"] = "ok"


@routes.operation("GET /healthz")
def get_health() -> Health:
    """Ask whether the process is alive"""
    return Health()


@routes.operation("GET /readyz")
def get_readiness() -> Health:
    """Ask whether the service can be used

    503 while the store is down or takes no writes, or its disk is nearly full. `detail` says which.
    """
    store = backend().store
    store.disk.check()
    store.check_writable()
    return Health()
