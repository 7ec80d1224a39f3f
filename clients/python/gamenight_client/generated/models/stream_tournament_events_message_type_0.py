from __future__ import annotations

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.tournament_event import TournamentEvent


T = TypeVar("T", bound="StreamTournamentEventsMessageType0")


@_attrs_define
class StreamTournamentEventsMessageType0:
    """A message named `event`.

    Attributes:
        event (Literal['event']):
        data (TournamentEvent): Something that happened in a tournament. Those with a `by` make up the audit log.
    """

    event: Literal["event"]
    data: TournamentEvent
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        event = self.event

        data = self.data.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "event": event,
                "data": data,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament_event import TournamentEvent  # noqa: PLC0415

        d = dict(src_dict)
        event = cast(Literal["event"], d.pop("event"))
        if event != "event":
            raise ValueError(f"event must match const 'event', got '{event}'")

        data = TournamentEvent.from_dict(d.pop("data"))

        stream_tournament_events_message_type_0 = cls(
            event=event,
            data=data,
        )

        stream_tournament_events_message_type_0.additional_properties = d
        return stream_tournament_events_message_type_0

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
