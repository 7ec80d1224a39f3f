from typing import Literal, cast

ExportReplaysOutcome = Literal["draw", "loss", "win"]


def check_export_replays_outcome(value: str) -> ExportReplaysOutcome:
    """A value that a later server has added is let through."""
    return cast(ExportReplaysOutcome, value)
