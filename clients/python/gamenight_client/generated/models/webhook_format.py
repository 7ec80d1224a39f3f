from typing import Literal, cast

WebhookFormat = Literal["discord", "slack", "standard"]


def check_webhook_format(value: str) -> WebhookFormat:
    """A value that a later server has added is let through."""
    return cast(WebhookFormat, value)
