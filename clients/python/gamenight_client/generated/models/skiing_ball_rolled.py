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

from ..models.skiing_ball_rolled_action import (
    SkiingBallRolledAction,
    check_skiing_ball_rolled_action,
)
from ..models.skiing_ball_rolled_ending import (
    SkiingBallRolledEnding,
    check_skiing_ball_rolled_ending,
)

if TYPE_CHECKING:
    from ..models.key_frame import KeyFrame
    from ..models.skiing_ball import SkiingBall
    from ..models.skiing_moment import SkiingMoment
    from ..models.skiing_puff import SkiingPuff
    from ..models.skiing_run import SkiingRun


T = TypeVar("T", bound="SkiingBallRolled")


@_attrs_define
class SkiingBallRolled:
    """What a move did to the ball. Every move has one.

    Attributes:
        type_ (Literal['downdraft-skiing.ball_rolled']):  Default: 'downdraft-skiing.ball_rolled'.
        seat (int):
        action (SkiingBallRolledAction):
        intent (None | SkiingPuff): The blow as it was meant; null for `wait` and `touch`.
        shot (None | SkiingPuff): The blow as it came out.
        wobble (int): Tenths of a degree by which the blown ball then veered.
        path (list[KeyFrame]):
        gates (list[SkiingMoment]): The gates that it passed, and that count.
        hits (list[SkiingMoment]): The cans that it bounced off.
        ending (SkiingBallRolledEnding):
        ball (SkiingBall): The ball's centre and its velocity.
        run (SkiingRun): One team's run with one ball.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    action: SkiingBallRolledAction
    intent: None | SkiingPuff
    shot: None | SkiingPuff
    wobble: int
    path: list[KeyFrame]
    gates: list[SkiingMoment]
    hits: list[SkiingMoment]
    ending: SkiingBallRolledEnding
    ball: SkiingBall
    run: SkiingRun
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["downdraft-skiing.ball_rolled"] = "downdraft-skiing.ball_rolled"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.skiing_puff import SkiingPuff  # noqa: PLC0415

        type_ = self.type_

        seat = self.seat

        action: str = self.action

        intent: dict[str, Any] | None
        if isinstance(self.intent, SkiingPuff):
            intent = self.intent.to_dict()
        else:
            intent = self.intent

        shot: dict[str, Any] | None
        if isinstance(self.shot, SkiingPuff):
            shot = self.shot.to_dict()
        else:
            shot = self.shot

        wobble = self.wobble

        path = []
        for path_item_data in self.path:
            path_item = path_item_data.to_dict()
            path.append(path_item)

        gates = []
        for gates_item_data in self.gates:
            gates_item = gates_item_data.to_dict()
            gates.append(gates_item)

        hits = []
        for hits_item_data in self.hits:
            hits_item = hits_item_data.to_dict()
            hits.append(hits_item)

        ending: str = self.ending

        ball = self.ball.to_dict()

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
                "action": action,
                "intent": intent,
                "shot": shot,
                "wobble": wobble,
                "path": path,
                "gates": gates,
                "hits": hits,
                "ending": ending,
                "ball": ball,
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
        from ..models.skiing_ball import SkiingBall  # noqa: PLC0415
        from ..models.skiing_moment import SkiingMoment  # noqa: PLC0415
        from ..models.skiing_puff import SkiingPuff  # noqa: PLC0415
        from ..models.skiing_run import SkiingRun  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["downdraft-skiing.ball_rolled"], d.pop("type"))
        if type_ != "downdraft-skiing.ball_rolled":
            raise ValueError(f"type must match const 'downdraft-skiing.ball_rolled', got '{type_}'")

        seat = d.pop("seat")

        action = check_skiing_ball_rolled_action(d.pop("action"))

        def _parse_intent(data: object) -> None | SkiingPuff:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                intent_type_0 = SkiingPuff.from_dict(data)

                return intent_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SkiingPuff, data)

        intent = _parse_intent(d.pop("intent"))

        def _parse_shot(data: object) -> None | SkiingPuff:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                shot_type_0 = SkiingPuff.from_dict(data)

                return shot_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SkiingPuff, data)

        shot = _parse_shot(d.pop("shot"))

        wobble = d.pop("wobble")

        path = []
        _path = d.pop("path")
        for path_item_data in _path:
            path_item = KeyFrame.from_dict(path_item_data)

            path.append(path_item)

        gates = []
        _gates = d.pop("gates")
        for gates_item_data in _gates:
            gates_item = SkiingMoment.from_dict(gates_item_data)

            gates.append(gates_item)

        hits = []
        _hits = d.pop("hits")
        for hits_item_data in _hits:
            hits_item = SkiingMoment.from_dict(hits_item_data)

            hits.append(hits_item)

        ending = check_skiing_ball_rolled_ending(d.pop("ending"))

        ball = SkiingBall.from_dict(d.pop("ball"))

        run = SkiingRun.from_dict(d.pop("run"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        skiing_ball_rolled = cls(
            type_=type_,
            seat=seat,
            action=action,
            intent=intent,
            shot=shot,
            wobble=wobble,
            path=path,
            gates=gates,
            hits=hits,
            ending=ending,
            ball=ball,
            run=run,
            id=id,
            turn=turn,
            at=at,
        )

        skiing_ball_rolled.additional_properties = d
        return skiing_ball_rolled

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
