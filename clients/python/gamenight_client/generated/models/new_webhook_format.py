from typing import Literal, cast

NewWebhookFormat = Literal["discord", "slack", "standard"]


def check_new_webhook_format(value: str) -> NewWebhookFormat:
    """A value that a later server has added is let through."""
    return cast(NewWebhookFormat, value)
