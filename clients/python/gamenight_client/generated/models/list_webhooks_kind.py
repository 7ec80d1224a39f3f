from typing import Literal, cast

ListWebhooksKind = Literal["club", "competition", "ladder", "tournament"]


def check_list_webhooks_kind(value: str) -> ListWebhooksKind:
    """A value that a later server has added is let through."""
    return cast(ListWebhooksKind, value)
