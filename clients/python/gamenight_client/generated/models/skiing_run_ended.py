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

from ..models.skiing_run_ended_limit_type_0 import (
    SkiingRunEndedLimitType0,
    check_skiing_run_ended_limit_type_0,
)

if TYPE_CHECKING:
    from ..models.skiing_run import SkiingRun


T = TypeVar("T", bound="SkiingRunEnded")


@_attrs_define
class SkiingRunEnded:
    """A team finished or was cut off. The next run starts with the ball at rest on the start.

    Attributes:
        type_ (Literal['downdraft-skiing.run_ended']):  Default: 'downdraft-skiing.run_ended'.
        run (SkiingRun): One team's run with one ball.
        limit (None | SkiingRunEndedLimitType0): What cut the run off; null if it finished.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    run: SkiingRun
    limit: None | SkiingRunEndedLimitType0
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["downdraft-skiing.run_ended"] = "downdraft-skiing.run_ended"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        run = self.run.to_dict()

        limit: None | str
        if isinstance(self.limit, str):
            limit = self.limit
        else:
            limit = self.limit

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "run": run,
                "limit": limit,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.skiing_run import SkiingRun  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["downdraft-skiing.run_ended"], d.pop("type"))
        if type_ != "downdraft-skiing.run_ended":
            raise ValueError(f"type must match const 'downdraft-skiing.run_ended', got '{type_}'")

        run = SkiingRun.from_dict(d.pop("run"))

        def _parse_limit(data: object) -> None | SkiingRunEndedLimitType0:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                limit_type_0 = check_skiing_run_ended_limit_type_0(data)

                return limit_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SkiingRunEndedLimitType0, data)

        limit = _parse_limit(d.pop("limit"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        skiing_run_ended = cls(
            type_=type_,
            run=run,
            limit=limit,
            id=id,
            turn=turn,
            at=at,
        )

        skiing_run_ended.additional_properties = d
        return skiing_run_ended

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
