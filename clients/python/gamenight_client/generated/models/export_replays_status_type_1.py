from typing import Literal, cast

ExportReplaysStatusType1 = Literal["aborted", "active", "expired", "finished", "waiting"]


def check_export_replays_status_type_1(value: str) -> ExportReplaysStatusType1:
    """A value that a later server has added is let through."""
    return cast(ExportReplaysStatusType1, value)
