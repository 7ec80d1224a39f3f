from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.lyndig_path_piece import LyndigPathPiece, check_lyndig_path_piece

if TYPE_CHECKING:
    from ..models.key_frame import KeyFrame


T = TypeVar("T", bound="LyndigPath")


@_attrs_define
class LyndigPath:
    """How one piece moved in a shot. `seat` owns it.

    Attributes:
        piece (LyndigPathPiece):
        seat (int):
        frames (list[KeyFrame]):
        left_rink (bool):
    """

    piece: LyndigPathPiece
    seat: int
    frames: list[KeyFrame]
    left_rink: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        piece: str = self.piece

        seat = self.seat

        frames = []
        for frames_item_data in self.frames:
            frames_item = frames_item_data.to_dict()
            frames.append(frames_item)

        left_rink = self.left_rink

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "piece": piece,
                "seat": seat,
                "frames": frames,
                "left_rink": left_rink,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.key_frame import KeyFrame  # noqa: PLC0415

        d = dict(src_dict)
        piece = check_lyndig_path_piece(d.pop("piece"))

        seat = d.pop("seat")

        frames = []
        _frames = d.pop("frames")
        for frames_item_data in _frames:
            frames_item = KeyFrame.from_dict(frames_item_data)

            frames.append(frames_item)

        left_rink = d.pop("left_rink")

        lyndig_path = cls(
            piece=piece,
            seat=seat,
            frames=frames,
            left_rink=left_rink,
        )

        lyndig_path.additional_properties = d
        return lyndig_path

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
