from __future__ import annotations

import datetime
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

from ..models.lyndig_shot_piece import LyndigShotPiece, check_lyndig_shot_piece

if TYPE_CHECKING:
    from ..models.lyndig_path import LyndigPath
    from ..models.lyndig_stroke import LyndigStroke


T = TypeVar("T", bound="LyndigShot")


@_attrs_define
class LyndigShot:
    """A puck or an obstacle was flicked. The first path is its own, and the others are of what it moved.

    Attributes:
        type_ (Literal['triple-lyndig.shot']):  Default: 'triple-lyndig.shot'.
        seat (int):
        piece (LyndigShotPiece):
        intent (LyndigStroke): How a piece is sent on its way.
        shot (LyndigStroke): How a piece is sent on its way.
        paths (list[LyndigPath]):
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    piece: LyndigShotPiece
    intent: LyndigStroke
    shot: LyndigStroke
    paths: list[LyndigPath]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["triple-lyndig.shot"] = "triple-lyndig.shot"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        piece: str = self.piece

        intent = self.intent.to_dict()

        shot = self.shot.to_dict()

        paths = []
        for paths_item_data in self.paths:
            paths_item = paths_item_data.to_dict()
            paths.append(paths_item)

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "piece": piece,
                "intent": intent,
                "shot": shot,
                "paths": paths,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.lyndig_path import LyndigPath  # noqa: PLC0415
        from ..models.lyndig_stroke import LyndigStroke  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["triple-lyndig.shot"], d.pop("type"))
        if type_ != "triple-lyndig.shot":
            raise ValueError(f"type must match const 'triple-lyndig.shot', got '{type_}'")

        seat = d.pop("seat")

        piece = check_lyndig_shot_piece(d.pop("piece"))

        intent = LyndigStroke.from_dict(d.pop("intent"))

        shot = LyndigStroke.from_dict(d.pop("shot"))

        paths = []
        _paths = d.pop("paths")
        for paths_item_data in _paths:
            paths_item = LyndigPath.from_dict(paths_item_data)

            paths.append(paths_item)

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        lyndig_shot = cls(
            type_=type_,
            seat=seat,
            piece=piece,
            intent=intent,
            shot=shot,
            paths=paths,
            id=id,
            turn=turn,
            at=at,
        )

        lyndig_shot.additional_properties = d
        return lyndig_shot

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key] if key in self.additional_properties else self.to_dict()[key]

    def __setitem__(self, key: str, value: Any) -> None:
        if key in type(self).__annotations__:
            setattr(self, key, value)
        else:
            self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.to_dict()

    if not TYPE_CHECKING:  # so that a type checker still catches a misspelt field

        def __getattr__(self, name: str) -> Any:
            if name != "additional_properties" and name in self.additional_properties:
                return self.additional_properties[name]
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")
