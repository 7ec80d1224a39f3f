from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.new_webhook_format import NewWebhookFormat, check_new_webhook_format
from ..models.new_webhook_kind import NewWebhookKind, check_new_webhook_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewWebhook")


@_attrs_define
class NewWebhook:
    """A webhook to make.

    Attributes:
        kind (NewWebhookKind): What it follows.
        subject (str): The id of that club or contest.
        url (str): Where to post.
        format_ (NewWebhookFormat | Unset): By default `slack` or `discord` for their addresses, and otherwise
            `standard`.
        events (list[str] | Unset): Only these types, such as `tournament.finished`.
    """

    kind: NewWebhookKind
    subject: str
    url: str
    format_: NewWebhookFormat | Unset = UNSET
    events: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        subject = self.subject

        url = self.url

        format_: str | Unset = UNSET
        if not isinstance(self.format_, Unset):
            format_ = self.format_

        events: list[str] | Unset = UNSET
        if not isinstance(self.events, Unset):
            events = self.events

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
                "subject": subject,
                "url": url,
            }
        )
        if format_ is not UNSET:
            field_dict["format"] = format_
        if events is not UNSET:
            field_dict["events"] = events

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_new_webhook_kind(d.pop("kind"))

        subject = d.pop("subject")

        url = d.pop("url")

        _format_ = d.pop("format", UNSET)
        format_: NewWebhookFormat | Unset
        if isinstance(_format_, Unset):
            format_ = UNSET
        else:
            format_ = check_new_webhook_format(_format_)

        events = cast(list[str], d.pop("events", UNSET))

        new_webhook = cls(
            kind=kind,
            subject=subject,
            url=url,
            format_=format_,
            events=events,
        )

        return new_webhook
