from typing import Literal, cast

ExportReplaysStatusType0 = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_export_replays_status_type_0(value: str) -> ExportReplaysStatusType0:
    """A value that a later server has added is let through."""
    return cast(ExportReplaysStatusType0, value)
