"""Whether a game is over, and how it came out. Both the stored game and the last event of its log hold these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Status = Literal["waiting", "active", "finished", "aborted", "expired"]
Reason = Literal["completed", "resignation", "timeout"]


class Result(Struct, frozen=True):
    """How a finished game came out."""

    ranks: Annotated[tuple[int, ...], Meta(description="By seat; 1 is best, and equal sides share a rank.")]
    scores: Annotated[tuple[int, ...], Meta(description="By seat, in the unit of the score sheet.")]
    devil_points: Annotated[tuple[int, ...], Meta(description="By seat: players beaten less players lost to.")]
    winners: Annotated[tuple[int, ...], Meta(description="The seats that rank first.")]
    reason: Annotated[Reason, Meta(description="Whether it was played out, or too few sides were left to go on.")]
