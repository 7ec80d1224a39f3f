from typing import Literal, cast

NewWebhookKind = Literal["club", "competition", "ladder", "tournament"]


def check_new_webhook_kind(value: str) -> NewWebhookKind:
    """A value that a later server has added is let through."""
    return cast(NewWebhookKind, value)
