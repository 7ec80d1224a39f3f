"""Webhooks."""

from typing import Any, get_args

from marshmallow import Schema, fields
from marshmallow.validate import OneOf, Regexp

from service.actions.webhooks import managing
from service.actions.webhooks.managing import ShownWebhook, WebhookDeliveryPage, WebhookPage, WebhookRequest
from service.api.context import backend, caller, idempotency_key
from service.api.fields import Items, doc, text
from service.api.routes import Routes
from service.domain.webhooks.model import SubjectKind, WebhookFormat

routes = Routes("webhooks", "Have a chat channel or your own server told what happens in a club or a contest.")

_EXAMPLE = {"kind": "tournament", "subject": "1a2b3c4d5e6f708192a3b", "url": "https://example.org/gamenight"}
_EVENT_TYPE = Regexp(
    rf"^({'|'.join(get_args(SubjectKind))})\.[a-z_]{{1,40}}$", error="Give a type such as `tournament.finished`."
)


class WebhooksQuery(Schema):
    kind = fields.String(required=True, validate=OneOf(get_args(SubjectKind)), metadata=doc("What it follows."))
    subject = text("The id of that club or contest.", required=True)


class NewWebhook(WebhooksQuery):
    """A webhook to make."""

    url = text("Where to post.", longest=2000, required=True)
    format = fields.String(
        validate=OneOf(get_args(WebhookFormat)),
        metadata=doc("By default `slack` or `discord` for their addresses, and otherwise `standard`."),
    )
    events = Items(
        fields.String(validate=_EVENT_TYPE), metadata=doc("Only these types, such as `tournament.finished`.")
    )


@routes.operation("POST /webhooks", 201, signed_in=True, idempotent=True)
@routes.body(NewWebhook, _EXAMPLE)
def create_webhook(body: dict[str, Any]) -> ShownWebhook:
    """Make a webhook

    For those who run the club or contest. A club's webhook is also told of its contests.
    """
    who = caller()
    who.signed_in()
    return managing.create(backend(), who, WebhookRequest(**body), idempotency_key(who, body))


@routes.operation("GET /webhooks", signed_in=True)
@routes.query(WebhooksQuery)
def list_webhooks(query: dict[str, Any]) -> WebhookPage:
    """List the webhooks of a club or a contest

    For those who run it.
    """
    who = caller()
    who.signed_in()
    return managing.list_webhooks(backend(), who, query["kind"], query["subject"])


@routes.operation("GET /webhooks/<id>", signed_in=True)
def get_webhook(id: str) -> ShownWebhook:
    """Read a webhook"""
    return managing.read(backend(), caller(), id)


@routes.operation("DELETE /webhooks/<id>", 204, signed_in=True)
def delete_webhook(id: str) -> None:
    """Delete a webhook"""
    managing.delete(backend(), caller(), id)


@routes.operation("POST /webhooks/<id>/test", 202, signed_in=True)
def send_test_message(id: str) -> ShownWebhook:
    """Send a test message

    It follows any that are waiting, and those are tried again at once. The log of deliveries says how it went.
    """
    return managing.send_test(backend(), caller(), id)


@routes.operation("GET /webhooks/<id>/deliveries", signed_in=True)
def list_webhook_deliveries(id: str) -> WebhookDeliveryPage:
    """Read a webhook's log of deliveries"""
    return managing.read_deliveries(backend(), caller(), id)
