"""What the class lists of clubs and tournaments share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gamenight_client.connection import Connection, Operation


def upload(
    client: Connection,
    operation: Operation[Any],
    id: str,
    roster: Path | bytes,
    dry_run: bool,
    encoding: str | None,
    columns: Mapping[str, str] | None,
) -> Any:
    """Send a roster, and give the report as JSON."""
    content = roster if isinstance(roster, bytes) else roster.read_bytes()
    chosen: dict[str, Any] = {f"{field}_column": column for field, column in (columns or {}).items()}
    # No retry: after a lost answer a repeat would report that nobody is new.
    return client.fetch(
        operation, id, body=content, dry_run=dry_run, encoding=encoding or None, patience=0, timeout=90, **chosen
    ).json()
