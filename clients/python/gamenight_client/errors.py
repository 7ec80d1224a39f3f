"""Errors are raised, not returned."""

from typing import Any

import httpx


class GamenightError(Exception):
    """The server refused a request, or could not be reached (`status` 0, `code` "unreachable")."""

    def __init__(self, status: int, code: str, detail: str, field: str | None = None, retry_after: float = 0) -> None:
        super().__init__(status, code, detail, field, retry_after)
        self.status = status
        self.code = code
        self.detail = detail
        self.field = field
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"

    @property
    def temporary(self) -> bool:
        """Whether the same request may succeed later."""
        return self.status in (0, 429, 502, 503, 504)


def raise_problem(response: httpx.Response) -> None:
    """Raise for any answer but a success, also for one from a proxy that is not JSON."""
    if response.is_success:
        return
    response.read()
    wait = response.headers.get("Retry-After", "")
    try:
        problem = response.json()
        code, detail, field = problem["code"], problem["detail"], problem.get("field")
    except (ValueError, KeyError, TypeError):
        code, detail, field = "http_error", f"{response.url} answered {response.status_code}.", None
    raise GamenightError(response.status_code, code, detail, field, int(wait) if wait.isdigit() else 0)


def json_of(response: httpx.Response) -> Any:
    try:
        return response.json() if response.content else None
    except ValueError:
        raise not_json(response) from None


def not_json(response: httpx.Response) -> GamenightError:
    detail = f"{response.url} did not answer with JSON. Is that a Gamenight server?"
    return GamenightError(response.status_code, "http_error", detail)


def unreachable(url: str, error: Exception) -> GamenightError:
    return GamenightError(0, "unreachable", f"No answer from {url}: {error or type(error).__name__}")
