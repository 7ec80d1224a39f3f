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
    from ..models.toboggan_billboard import TobogganBillboard
    from ..models.toboggan_push import TobogganPush
    from ..models.toboggan_run import TobogganRun
    from ..models.toboggan_shot import TobogganShot


T = TypeVar("T", bound="TobogganPushed")


@_attrs_define
class TobogganPushed:
    """A seat made a run.

    Attributes:
        type_ (Literal['tobogganists.pushed']):  Default: 'tobogganists.pushed'.
        seat (int):
        intent (TobogganPush): Shove the toboggan from the summit.
        shot (TobogganShot): A push as it came out.
        path (list[KeyFrame]):
        cigarettes_touched (list[int]): Their holes, in the order first touched.
        billboards_touched (list[TobogganBillboard]):
        run (TobogganRun): An entry of the score pad, and where the toboggan's centre was when the run ended.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    intent: TobogganPush
    shot: TobogganShot
    path: list[KeyFrame]
    cigarettes_touched: list[int]
    billboards_touched: list[TobogganBillboard]
    run: TobogganRun
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["tobogganists.pushed"] = "tobogganists.pushed"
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

        cigarettes_touched = self.cigarettes_touched

        billboards_touched = []
        for billboards_touched_item_data in self.billboards_touched:
            billboards_touched_item = billboards_touched_item_data.to_dict()
            billboards_touched.append(billboards_touched_item)

        run = self.run.to_dict()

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
                "cigarettes_touched": cigarettes_touched,
                "billboards_touched": billboards_touched,
                "run": run,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.key_frame import KeyFrame  # noqa: PLC0415
        from ..models.toboggan_billboard import TobogganBillboard  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415
        from ..models.toboggan_run import TobogganRun  # noqa: PLC0415
        from ..models.toboggan_shot import TobogganShot  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["tobogganists.pushed"], d.pop("type"))
        if type_ != "tobogganists.pushed":
            raise ValueError(f"type must match const 'tobogganists.pushed', got '{type_}'")

        seat = d.pop("seat")

        intent = TobogganPush.from_dict(d.pop("intent"))

        shot = TobogganShot.from_dict(d.pop("shot"))

        path = []
        _path = d.pop("path")
        for path_item_data in _path:
            path_item = KeyFrame.from_dict(path_item_data)

            path.append(path_item)

        cigarettes_touched = cast(list[int], d.pop("cigarettes_touched"))

        billboards_touched = []
        _billboards_touched = d.pop("billboards_touched")
        for billboards_touched_item_data in _billboards_touched:
            billboards_touched_item = TobogganBillboard.from_dict(billboards_touched_item_data)

            billboards_touched.append(billboards_touched_item)

        run = TobogganRun.from_dict(d.pop("run"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        toboggan_pushed = cls(
            type_=type_,
            seat=seat,
            intent=intent,
            shot=shot,
            path=path,
            cigarettes_touched=cigarettes_touched,
            billboards_touched=billboards_touched,
            run=run,
            id=id,
            turn=turn,
            at=at,
        )

        toboggan_pushed.additional_properties = d
        return toboggan_pushed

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
