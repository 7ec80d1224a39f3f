"""Background work that was set aside."""

from typing import Any

from marshmallow import Schema

from service.actions import failures
from service.actions.failures import FailurePage
from service.api.context import backend, caller
from service.api.fields import query_int
from service.api.routes import Routes

routes = Routes("failures", "For the operator: background work that kept failing.")


class FailuresQuery(Schema):
    cursor = query_int("The `next` of the page before.")
    limit = query_int("Entries on a page; 100 by default.", 1, 1000)


@routes.operation("GET /failures", signed_in=True)
@routes.query(FailuresQuery)
def list_failures(query: dict[str, Any]) -> FailurePage:
    """List the work that is set aside

    For the operator. Work that fails is tried again after 1, 2, 4 and so on seconds, and in the end set aside.
    """
    return failures.list_failures(backend(), caller(), query.get("cursor", 0), query.get("limit", 100))


@routes.operation("POST /failures/<id>/retry", 204, signed_in=True)
def retry_failure(id: str) -> None:
    """Try work again

    For the operator, once the cause is mended.
    """
    failures.retry(backend(), caller(), id)


@routes.operation("DELETE /failures/<id>", 204, signed_in=True)
def discard_failure(id: str) -> None:
    """Discard work

    For the operator. The work is never done, and what it was about stays as it is.
    """
    failures.discard(backend(), caller(), id)
