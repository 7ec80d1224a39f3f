"""Webhooks, as `client.webhooks`."""

from collections.abc import Sequence

from gamenight_client.connection import Connection, without_none
from gamenight_client.generated.api.webhooks import (
    create_webhook,
    delete_webhook,
    get_webhook,
    list_webhook_deliveries,
    list_webhooks,
    send_test_message,
)
from gamenight_client.generated.models import Webhook, WebhookDelivery


class Webhooks:
    """`kind` is "club", "competition", "tournament" or "ladder", and `subject` is the id of one that you run."""

    def __init__(self, client: Connection) -> None:
        self._client = client

    def create(
        self, kind: str, subject: str, url: str, *, format: str | None = None, events: Sequence[str] | None = None
    ) -> Webhook:
        body = without_none(kind=kind, subject=subject, url=url, format=format, events=events)
        return self._client.send(create_webhook, body=body)

    def find(self, kind: str, subject: str) -> list[Webhook]:
        return self._client.send(list_webhooks, kind=kind, subject=subject).items

    def get(self, id: str) -> Webhook:
        return self._client.send(get_webhook, id)

    def test(self, id: str) -> Webhook:
        """Send a test message. `deliveries` says how it went."""
        return self._client.send(send_test_message, id)

    def deliveries(self, id: str) -> list[WebhookDelivery]:
        """The latest attempts, newest first."""
        return self._client.send(list_webhook_deliveries, id).items

    def delete(self, id: str) -> None:
        self._client.send(delete_webhook, id)
