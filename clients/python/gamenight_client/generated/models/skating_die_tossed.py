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

if TYPE_CHECKING:
    from ..models.key_frame import KeyFrame
    from ..models.skating_hit import SkatingHit
    from ..models.skating_shot import SkatingShot
    from ..models.skating_toss import SkatingToss


T = TypeVar("T", bound="SkatingDieTossed")


@_attrs_define
class SkatingDieTossed:
    """A judge tossed a die. With no `hits` it costs them 0.5, which the performer gets.

    Attributes:
        type_ (Literal['figure-skating.die_tossed']):  Default: 'figure-skating.die_tossed'.
        seat (int):
        intent (SkatingToss): Slide a removed die from your place at the judges' wall towards a point of the rink.
        shot (SkatingShot): A toss as it came out of a shaking hand.
        path (list[KeyFrame]):
        hits (list[SkatingHit]):
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    intent: SkatingToss
    shot: SkatingShot
    path: list[KeyFrame]
    hits: list[SkatingHit]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["figure-skating.die_tossed"] = "figure-skating.die_tossed"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        intent = self.intent.to_dict()

        shot = self.shot.to_dict()

        path = []
        for path_item_data in self.path:
            path_item = path_item_data.to_dict()
            path.append(path_item)

        hits = []
        for hits_item_data in self.hits:
            hits_item = hits_item_data.to_dict()
            hits.append(hits_item)

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "intent": intent,
                "shot": shot,
                "path": path,
                "hits": hits,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.key_frame import KeyFrame  # noqa: PLC0415
        from ..models.skating_hit import SkatingHit  # noqa: PLC0415
        from ..models.skating_shot import SkatingShot  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["figure-skating.die_tossed"], d.pop("type"))
        if type_ != "figure-skating.die_tossed":
            raise ValueError(f"type must match const 'figure-skating.die_tossed', got '{type_}'")

        seat = d.pop("seat")

        intent = SkatingToss.from_dict(d.pop("intent"))

        shot = SkatingShot.from_dict(d.pop("shot"))

        path = []
        _path = d.pop("path")
        for path_item_data in _path:
            path_item = KeyFrame.from_dict(path_item_data)

            path.append(path_item)

        hits = []
        _hits = d.pop("hits")
        for hits_item_data in _hits:
            hits_item = SkatingHit.from_dict(hits_item_data)

            hits.append(hits_item)

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        skating_die_tossed = cls(
            type_=type_,
            seat=seat,
            intent=intent,
            shot=shot,
            path=path,
            hits=hits,
            id=id,
            turn=turn,
            at=at,
        )

        skating_die_tossed.additional_properties = d
        return skating_die_tossed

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
