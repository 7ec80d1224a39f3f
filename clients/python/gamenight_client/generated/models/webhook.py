from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.webhook_format import WebhookFormat, check_webhook_format

if TYPE_CHECKING:
    from ..models.webhook_subject import WebhookSubject


T = TypeVar("T", bound="Webhook")


@_attrs_define
class Webhook:
    """An address that is told what happens in a club or a contest.

    Attributes:
        id (str):
        subject (WebhookSubject): A club or a contest.
        url (str):
        format_ (WebhookFormat):
        events (list[str]): The types that it is sent. Empty for the usual ones.
        secret (str): For checking signatures, with any library for Standard Webhooks.
        created_at (datetime.datetime):
        waiting (int): How many messages have yet to be delivered.
        stopped (None | str): Why nothing is being sent. A test starts it again.
    """

    id: str
    subject: WebhookSubject
    url: str
    format_: WebhookFormat
    events: list[str]
    secret: str
    created_at: datetime.datetime
    waiting: int
    stopped: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        subject = self.subject.to_dict()

        url = self.url

        format_: str = self.format_

        events = self.events

        secret = self.secret

        created_at = self.created_at.isoformat()

        waiting = self.waiting

        stopped: None | str
        stopped = self.stopped

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "subject": subject,
                "url": url,
                "format": format_,
                "events": events,
                "secret": secret,
                "created_at": created_at,
                "waiting": waiting,
                "stopped": stopped,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.webhook_subject import WebhookSubject  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        subject = WebhookSubject.from_dict(d.pop("subject"))

        url = d.pop("url")

        format_ = check_webhook_format(d.pop("format"))

        events = cast(list[str], d.pop("events"))

        secret = d.pop("secret")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        waiting = d.pop("waiting")

        def _parse_stopped(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        stopped = _parse_stopped(d.pop("stopped"))

        webhook = cls(
            id=id,
            subject=subject,
            url=url,
            format_=format_,
            events=events,
            secret=secret,
            created_at=created_at,
            waiting=waiting,
            stopped=stopped,
        )

        webhook.additional_properties = d
        return webhook

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
