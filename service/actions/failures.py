"""What the operator does about background work that kept failing and was set aside."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pages import Cursor
from service.domain.access import authorize
from service.domain.access.server import OPERATE
from service.domain.errors import NotFound
from service.store import failures
from service.store.failures import Failure


class ShownFailure(Struct, frozen=True):
    """Background work that kept failing, and waits for the operator."""

    id: str
    queue: Annotated[str, Meta(description="The kind of work, such as `clocks` or `results`.")]
    subject: Annotated[str, Meta(description="The id of what it is about, such as a game or a tournament.")]
    attempts: int
    error: Annotated[str, Meta(description="The last error. The log has its traceback.")]
    at: Annotated[Time, Meta(description="When it was set aside.")]


class FailurePage(Struct, frozen=True):
    """Work that is set aside, oldest first."""

    items: list[ShownFailure]
    next: Cursor


def list_failures(backend: Backend, caller: Caller, skip: int, limit: int) -> FailurePage:
    authorize(caller.actor, OPERATE, None)
    found = failures.list_set_aside(backend.store)
    items = [ShownFailure(f.id, f.queue, f.subject, f.attempts, f.error, f.at) for f in found[skip : skip + limit]]
    return FailurePage(items, str(skip + limit) if len(found) > skip + limit else None)


def retry(backend: Backend, caller: Caller, id: str) -> None:
    failures.retry(backend.store, _find(backend, caller, id))


def discard(backend: Backend, caller: Caller, id: str) -> None:
    failures.discard(backend.store, _find(backend, caller, id))


def _find(backend: Backend, caller: Caller, id: str) -> Failure:
    authorize(caller.actor, OPERATE, None)
    for failure in failures.list_set_aside(backend.store):
        if failure.id == id:
            return failure
    raise NotFound("failure_not_found", f"No work with the id {id!r} is set aside.")
