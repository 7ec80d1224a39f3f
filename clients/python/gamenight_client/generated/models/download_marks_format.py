from typing import Literal, cast

DownloadMarksFormat = Literal["csv"]


def check_download_marks_format(value: str) -> DownloadMarksFormat:
    """A value that a later server has added is let through."""
    return cast(DownloadMarksFormat, value)
