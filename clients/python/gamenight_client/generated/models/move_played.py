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

from ..models.move_played_by import MovePlayedBy, check_move_played_by
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.criteria_pass import CriteriaPass
    from ..models.criteria_play import CriteriaPlay
    from ..models.lyndig_commit import LyndigCommit
    from ..models.lyndig_discard import LyndigDiscard
    from ..models.lyndig_flick import LyndigFlick
    from ..models.lyndig_hold import LyndigHold
    from ..models.lyndig_perform import LyndigPerform
    from ..models.lyndig_rest import LyndigRest
    from ..models.lyndig_stand import LyndigStand
    from ..models.lyndig_start import LyndigStart
    from ..models.lyndig_throw_obstacle import LyndigThrowObstacle
    from ..models.skating_end_routine import SkatingEndRoutine
    from ..models.skating_keep_die import SkatingKeepDie
    from ..models.skating_reveal import SkatingReveal
    from ..models.skating_set_aside import SkatingSetAside
    from ..models.skating_stack import SkatingStack
    from ..models.skating_stand_block import SkatingStandBlock
    from ..models.skating_toss import SkatingToss
    from ..models.skiing_blow import SkiingBlow
    from ..models.skiing_cross import SkiingCross
    from ..models.skiing_touch import SkiingTouch
    from ..models.skiing_wait import SkiingWait
    from ..models.toboggan_place_billboard import TobogganPlaceBillboard
    from ..models.toboggan_place_cigarette import TobogganPlaceCigarette
    from ..models.toboggan_place_nothing import TobogganPlaceNothing
    from ..models.toboggan_push import TobogganPush
    from ..models.unknown_move import UnknownMove
    from ..models.winter_war_buddy import WinterWarBuddy
    from ..models.winter_war_decline import WinterWarDecline
    from ..models.winter_war_duck import WinterWarDuck
    from ..models.winter_war_gather import WinterWarGather
    from ..models.winter_war_interfere import WinterWarInterfere
    from ..models.winter_war_snowball import WinterWarSnowball
    from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball


T = TypeVar("T", bound="MovePlayed")


@_attrs_define
class MovePlayed:
    """A move was applied, and the game's own events follow. `move` is null while it stays face down.

    Attributes:
        type_ (Literal['move_played']):  Default: 'move_played'.
        seat (int):
        move (CriteriaPass | CriteriaPlay | LyndigCommit | LyndigDiscard | LyndigFlick | LyndigHold | LyndigPerform |
            LyndigRest | LyndigStand | LyndigStart | LyndigThrowObstacle | None | SkatingEndRoutine | SkatingKeepDie |
            SkatingReveal | SkatingSetAside | SkatingStack | SkatingStandBlock | SkatingToss | SkiingBlow | SkiingCross |
            SkiingTouch | SkiingWait | TobogganPlaceBillboard | TobogganPlaceCigarette | TobogganPlaceNothing | TobogganPush
            | UnknownMove | WinterWarBuddy | WinterWarDecline | WinterWarDuck | WinterWarGather | WinterWarInterfere |
            WinterWarSnowball | WinterWarYellowSnowball):
        by (MovePlayedBy): `seat` chose the move; after a `timeout` or `forfeit` it is the default move.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
        fallback (str | Unset): Present if a bot failed to choose, so that this was played instead: why, such as
            `exception`.
    """

    seat: int
    move: (
        CriteriaPass
        | CriteriaPlay
        | LyndigCommit
        | LyndigDiscard
        | LyndigFlick
        | LyndigHold
        | LyndigPerform
        | LyndigRest
        | LyndigStand
        | LyndigStart
        | LyndigThrowObstacle
        | None
        | SkatingEndRoutine
        | SkatingKeepDie
        | SkatingReveal
        | SkatingSetAside
        | SkatingStack
        | SkatingStandBlock
        | SkatingToss
        | SkiingBlow
        | SkiingCross
        | SkiingTouch
        | SkiingWait
        | TobogganPlaceBillboard
        | TobogganPlaceCigarette
        | TobogganPlaceNothing
        | TobogganPush
        | UnknownMove
        | WinterWarBuddy
        | WinterWarDecline
        | WinterWarDuck
        | WinterWarGather
        | WinterWarInterfere
        | WinterWarSnowball
        | WinterWarYellowSnowball
    )
    by: MovePlayedBy
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["move_played"] = "move_played"
    fallback: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.criteria_pass import CriteriaPass  # noqa: PLC0415
        from ..models.criteria_play import CriteriaPlay  # noqa: PLC0415
        from ..models.lyndig_commit import LyndigCommit  # noqa: PLC0415
        from ..models.lyndig_discard import LyndigDiscard  # noqa: PLC0415
        from ..models.lyndig_flick import LyndigFlick  # noqa: PLC0415
        from ..models.lyndig_hold import LyndigHold  # noqa: PLC0415
        from ..models.lyndig_perform import LyndigPerform  # noqa: PLC0415
        from ..models.lyndig_rest import LyndigRest  # noqa: PLC0415
        from ..models.lyndig_stand import LyndigStand  # noqa: PLC0415
        from ..models.lyndig_start import LyndigStart  # noqa: PLC0415
        from ..models.lyndig_throw_obstacle import LyndigThrowObstacle  # noqa: PLC0415
        from ..models.skating_end_routine import SkatingEndRoutine  # noqa: PLC0415
        from ..models.skating_keep_die import SkatingKeepDie  # noqa: PLC0415
        from ..models.skating_reveal import SkatingReveal  # noqa: PLC0415
        from ..models.skating_set_aside import SkatingSetAside  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415
        from ..models.skating_stand_block import SkatingStandBlock  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415
        from ..models.skiing_blow import SkiingBlow  # noqa: PLC0415
        from ..models.skiing_cross import SkiingCross  # noqa: PLC0415
        from ..models.skiing_touch import SkiingTouch  # noqa: PLC0415
        from ..models.skiing_wait import SkiingWait  # noqa: PLC0415
        from ..models.toboggan_place_billboard import TobogganPlaceBillboard  # noqa: PLC0415
        from ..models.toboggan_place_cigarette import TobogganPlaceCigarette  # noqa: PLC0415
        from ..models.toboggan_place_nothing import TobogganPlaceNothing  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        type_ = self.type_

        seat = self.seat

        move: dict[str, Any] | None
        if isinstance(self.move, CriteriaPlay):
            move = self.move.to_dict()
        elif isinstance(self.move, CriteriaPass):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarSnowball):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarYellowSnowball):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarDuck):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarGather):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarInterfere):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarDecline):
            move = self.move.to_dict()
        elif isinstance(self.move, WinterWarBuddy):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingSetAside):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingReveal):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingStandBlock):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingStack):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingEndRoutine):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingToss):
            move = self.move.to_dict()
        elif isinstance(self.move, SkatingKeepDie):
            move = self.move.to_dict()
        elif isinstance(self.move, SkiingBlow):
            move = self.move.to_dict()
        elif isinstance(self.move, SkiingWait):
            move = self.move.to_dict()
        elif isinstance(self.move, SkiingTouch):
            move = self.move.to_dict()
        elif isinstance(self.move, SkiingCross):
            move = self.move.to_dict()
        elif isinstance(self.move, TobogganPush):
            move = self.move.to_dict()
        elif isinstance(self.move, TobogganPlaceCigarette):
            move = self.move.to_dict()
        elif isinstance(self.move, TobogganPlaceBillboard):
            move = self.move.to_dict()
        elif isinstance(self.move, TobogganPlaceNothing):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigStart):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigCommit):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigThrowObstacle):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigHold):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigFlick):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigStand):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigPerform):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigRest):
            move = self.move.to_dict()
        elif isinstance(self.move, LyndigDiscard):
            move = self.move.to_dict()
        elif isinstance(self.move, UnknownMove):
            move = self.move.to_dict()
        else:
            move = self.move

        by: str = self.by

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        fallback = self.fallback

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "move": move,
                "by": by,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )
        if fallback is not UNSET:
            field_dict["fallback"] = fallback

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_pass import CriteriaPass  # noqa: PLC0415
        from ..models.criteria_play import CriteriaPlay  # noqa: PLC0415
        from ..models.lyndig_commit import LyndigCommit  # noqa: PLC0415
        from ..models.lyndig_discard import LyndigDiscard  # noqa: PLC0415
        from ..models.lyndig_flick import LyndigFlick  # noqa: PLC0415
        from ..models.lyndig_hold import LyndigHold  # noqa: PLC0415
        from ..models.lyndig_perform import LyndigPerform  # noqa: PLC0415
        from ..models.lyndig_rest import LyndigRest  # noqa: PLC0415
        from ..models.lyndig_stand import LyndigStand  # noqa: PLC0415
        from ..models.lyndig_start import LyndigStart  # noqa: PLC0415
        from ..models.lyndig_throw_obstacle import LyndigThrowObstacle  # noqa: PLC0415
        from ..models.skating_end_routine import SkatingEndRoutine  # noqa: PLC0415
        from ..models.skating_keep_die import SkatingKeepDie  # noqa: PLC0415
        from ..models.skating_reveal import SkatingReveal  # noqa: PLC0415
        from ..models.skating_set_aside import SkatingSetAside  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415
        from ..models.skating_stand_block import SkatingStandBlock  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415
        from ..models.skiing_blow import SkiingBlow  # noqa: PLC0415
        from ..models.skiing_cross import SkiingCross  # noqa: PLC0415
        from ..models.skiing_touch import SkiingTouch  # noqa: PLC0415
        from ..models.skiing_wait import SkiingWait  # noqa: PLC0415
        from ..models.toboggan_place_billboard import TobogganPlaceBillboard  # noqa: PLC0415
        from ..models.toboggan_place_cigarette import TobogganPlaceCigarette  # noqa: PLC0415
        from ..models.toboggan_place_nothing import TobogganPlaceNothing  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["move_played"], d.pop("type"))
        if type_ != "move_played":
            raise ValueError(f"type must match const 'move_played', got '{type_}'")

        seat = d.pop("seat")

        def _parse_move(
            data: object,
        ) -> (
            CriteriaPass
            | CriteriaPlay
            | LyndigCommit
            | LyndigDiscard
            | LyndigFlick
            | LyndigHold
            | LyndigPerform
            | LyndigRest
            | LyndigStand
            | LyndigStart
            | LyndigThrowObstacle
            | None
            | SkatingEndRoutine
            | SkatingKeepDie
            | SkatingReveal
            | SkatingSetAside
            | SkatingStack
            | SkatingStandBlock
            | SkatingToss
            | SkiingBlow
            | SkiingCross
            | SkiingTouch
            | SkiingWait
            | TobogganPlaceBillboard
            | TobogganPlaceCigarette
            | TobogganPlaceNothing
            | TobogganPush
            | UnknownMove
            | WinterWarBuddy
            | WinterWarDecline
            | WinterWarDuck
            | WinterWarGather
            | WinterWarInterfere
            | WinterWarSnowball
            | WinterWarYellowSnowball
        ):
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_0 = CriteriaPlay.from_dict(data)

                return componentsschemas_move_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_1 = CriteriaPass.from_dict(data)

                return componentsschemas_move_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_2 = WinterWarSnowball.from_dict(data)

                return componentsschemas_move_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_3 = WinterWarYellowSnowball.from_dict(data)

                return componentsschemas_move_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_4 = WinterWarDuck.from_dict(data)

                return componentsschemas_move_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_5 = WinterWarGather.from_dict(data)

                return componentsschemas_move_type_5
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_6 = WinterWarInterfere.from_dict(data)

                return componentsschemas_move_type_6
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_7 = WinterWarDecline.from_dict(data)

                return componentsschemas_move_type_7
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_8 = WinterWarBuddy.from_dict(data)

                return componentsschemas_move_type_8
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_9 = SkatingSetAside.from_dict(data)

                return componentsschemas_move_type_9
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_10 = SkatingReveal.from_dict(data)

                return componentsschemas_move_type_10
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_11 = SkatingStandBlock.from_dict(data)

                return componentsschemas_move_type_11
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_12 = SkatingStack.from_dict(data)

                return componentsschemas_move_type_12
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_13 = SkatingEndRoutine.from_dict(data)

                return componentsschemas_move_type_13
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_14 = SkatingToss.from_dict(data)

                return componentsschemas_move_type_14
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_15 = SkatingKeepDie.from_dict(data)

                return componentsschemas_move_type_15
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_16 = SkiingBlow.from_dict(data)

                return componentsschemas_move_type_16
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_17 = SkiingWait.from_dict(data)

                return componentsschemas_move_type_17
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_18 = SkiingTouch.from_dict(data)

                return componentsschemas_move_type_18
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_19 = SkiingCross.from_dict(data)

                return componentsschemas_move_type_19
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_20 = TobogganPush.from_dict(data)

                return componentsschemas_move_type_20
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_21 = TobogganPlaceCigarette.from_dict(data)

                return componentsschemas_move_type_21
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_22 = TobogganPlaceBillboard.from_dict(data)

                return componentsschemas_move_type_22
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_23 = TobogganPlaceNothing.from_dict(data)

                return componentsschemas_move_type_23
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_24 = LyndigStart.from_dict(data)

                return componentsschemas_move_type_24
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_25 = LyndigCommit.from_dict(data)

                return componentsschemas_move_type_25
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_26 = LyndigThrowObstacle.from_dict(data)

                return componentsschemas_move_type_26
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_27 = LyndigHold.from_dict(data)

                return componentsschemas_move_type_27
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_28 = LyndigFlick.from_dict(data)

                return componentsschemas_move_type_28
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_29 = LyndigStand.from_dict(data)

                return componentsschemas_move_type_29
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_30 = LyndigPerform.from_dict(data)

                return componentsschemas_move_type_30
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_31 = LyndigRest.from_dict(data)

                return componentsschemas_move_type_31
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_32 = LyndigDiscard.from_dict(data)

                return componentsschemas_move_type_32
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_move_type_33 = UnknownMove.from_dict(data)

                return componentsschemas_move_type_33
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(
                CriteriaPass
                | CriteriaPlay
                | LyndigCommit
                | LyndigDiscard
                | LyndigFlick
                | LyndigHold
                | LyndigPerform
                | LyndigRest
                | LyndigStand
                | LyndigStart
                | LyndigThrowObstacle
                | None
                | SkatingEndRoutine
                | SkatingKeepDie
                | SkatingReveal
                | SkatingSetAside
                | SkatingStack
                | SkatingStandBlock
                | SkatingToss
                | SkiingBlow
                | SkiingCross
                | SkiingTouch
                | SkiingWait
                | TobogganPlaceBillboard
                | TobogganPlaceCigarette
                | TobogganPlaceNothing
                | TobogganPush
                | UnknownMove
                | WinterWarBuddy
                | WinterWarDecline
                | WinterWarDuck
                | WinterWarGather
                | WinterWarInterfere
                | WinterWarSnowball
                | WinterWarYellowSnowball,
                data,
            )

        move = _parse_move(d.pop("move"))

        by = check_move_played_by(d.pop("by"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        fallback = d.pop("fallback", UNSET)

        move_played = cls(
            type_=type_,
            seat=seat,
            move=move,
            by=by,
            id=id,
            turn=turn,
            at=at,
            fallback=fallback,
        )

        move_played.additional_properties = d
        return move_played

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
