from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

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


T = TypeVar("T", bound="GameMove")


@_attrs_define
class GameMove:
    """A move for one turn of one game.

    Attributes:
        game (str): The game's id.
        turn (int): The game's `turn`. It makes the move safe to repeat.
        move (CriteriaPass | CriteriaPlay | LyndigCommit | LyndigDiscard | LyndigFlick | LyndigHold | LyndigPerform |
            LyndigRest | LyndigStand | LyndigStart | LyndigThrowObstacle | SkatingEndRoutine | SkatingKeepDie |
            SkatingReveal | SkatingSetAside | SkatingStack | SkatingStandBlock | SkatingToss | SkiingBlow | SkiingCross |
            SkiingTouch | SkiingWait | TobogganPlaceBillboard | TobogganPlaceCigarette | TobogganPlaceNothing | TobogganPush
            | UnknownMove | WinterWarBuddy | WinterWarDecline | WinterWarDuck | WinterWarGather | WinterWarInterfere |
            WinterWarSnowball | WinterWarYellowSnowball): What a seat does in a turn.
        seat (int | None | Unset): Needed if you hold several.
        log (None | str | Unset): For your own eyes, in the game's logs. About 4 KB of it is kept.
        label (None | str | Unset): Your bot's version. The seat shows the latest.
        fallback (None | str | Unset): Marks a move that is sent because the bot failed to choose: why, such as
            `exception`.
    """

    game: str
    turn: int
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
    seat: int | None | Unset = UNSET
    log: None | str | Unset = UNSET
    label: None | str | Unset = UNSET
    fallback: None | str | Unset = UNSET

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
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        game = self.game

        turn = self.turn

        move: dict[str, Any]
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
        else:
            move = self.move.to_dict()

        seat: int | None | Unset
        if isinstance(self.seat, Unset):
            seat = UNSET
        else:
            seat = self.seat

        log: None | str | Unset
        if isinstance(self.log, Unset):
            log = UNSET
        else:
            log = self.log

        label: None | str | Unset
        if isinstance(self.label, Unset):
            label = UNSET
        else:
            label = self.label

        fallback: None | str | Unset
        if isinstance(self.fallback, Unset):
            fallback = UNSET
        else:
            fallback = self.fallback

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "game": game,
                "turn": turn,
                "move": move,
            }
        )
        if seat is not UNSET:
            field_dict["seat"] = seat
        if log is not UNSET:
            field_dict["log"] = log
        if label is not UNSET:
            field_dict["label"] = label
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
        game = d.pop("game")

        turn = d.pop("turn")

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
            if not isinstance(data, dict):
                raise TypeError()
            componentsschemas_move_type_33 = UnknownMove.from_dict(data)

            return componentsschemas_move_type_33

        move = _parse_move(d.pop("move"))

        def _parse_seat(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        seat = _parse_seat(d.pop("seat", UNSET))

        def _parse_log(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        log = _parse_log(d.pop("log", UNSET))

        def _parse_label(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        label = _parse_label(d.pop("label", UNSET))

        def _parse_fallback(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        fallback = _parse_fallback(d.pop("fallback", UNSET))

        game_move = cls(
            game=game,
            turn=turn,
            move=move,
            seat=seat,
            log=log,
            label=label,
            fallback=fallback,
        )

        return game_move
