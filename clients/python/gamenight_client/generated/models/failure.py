from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Failure")


@_attrs_define
class Failure:
    """Background work that kept failing, and waits for the operator.

    Attributes:
        id (str):
        queue (str): The kind of work, such as `clocks` or `results`.
        subject (str): The id of what it is about, such as a game or a tournament.
        attempts (int):
        error (str): The last error. The log has its traceback.
        at (datetime.datetime): When it was set aside.
    """

    id: str
    queue: str
    subject: str
    attempts: int
    error: str
    at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        queue = self.queue

        subject = self.subject

        attempts = self.attempts

        error = self.error

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "queue": queue,
                "subject": subject,
                "attempts": attempts,
                "error": error,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        queue = d.pop("queue")

        subject = d.pop("subject")

        attempts = d.pop("attempts")

        error = d.pop("error")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        failure = cls(
            id=id,
            queue=queue,
            subject=subject,
            attempts=attempts,
            error=error,
            at=at,
        )

        failure.additional_properties = d
        return failure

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
