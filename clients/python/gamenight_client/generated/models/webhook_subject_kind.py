from typing import Literal, cast

WebhookSubjectKind = Literal["club", "competition", "ladder", "tournament"]


def check_webhook_subject_kind(value: str) -> WebhookSubjectKind:
    """A value that a later server has added is let through."""
    return cast(WebhookSubjectKind, value)
