from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.lyndig_hand_role import LyndigHandRole, check_lyndig_hand_role

T = TypeVar("T", bound="LyndigHand")


@_attrs_define
class LyndigHand:
    """A performer's cards. Only the team sees which they are.

    Attributes:
        seat (int):
        role (LyndigHandRole):
        face_down (int): How many committed cards are still to be played.
        held (list[str] | None): The eight drawn, and later the reserve.
        committed (list[str] | None): Null for all but the team.
        discarded (list[str] | None): Played or discarded since the last shuffle.
    """

    seat: int
    role: LyndigHandRole
    face_down: int
    held: list[str] | None
    committed: list[str] | None
    discarded: list[str] | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        role: str = self.role

        face_down = self.face_down

        held: list[str] | None
        if isinstance(self.held, list):
            held = self.held

        else:
            held = self.held

        committed: list[str] | None
        if isinstance(self.committed, list):
            committed = self.committed

        else:
            committed = self.committed

        discarded: list[str] | None
        if isinstance(self.discarded, list):
            discarded = self.discarded

        else:
            discarded = self.discarded

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "role": role,
                "face_down": face_down,
                "held": held,
                "committed": committed,
                "discarded": discarded,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        role = check_lyndig_hand_role(d.pop("role"))

        face_down = d.pop("face_down")

        def _parse_held(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                held_type_0 = cast(list[str], data)

                return held_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        held = _parse_held(d.pop("held"))

        def _parse_committed(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                committed_type_0 = cast(list[str], data)

                return committed_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        committed = _parse_committed(d.pop("committed"))

        def _parse_discarded(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                discarded_type_0 = cast(list[str], data)

                return discarded_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        discarded = _parse_discarded(d.pop("discarded"))

        lyndig_hand = cls(
            seat=seat,
            role=role,
            face_down=face_down,
            held=held,
            committed=committed,
            discarded=discarded,
        )

        lyndig_hand.additional_properties = d
        return lyndig_hand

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
