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

from ..models.lyndig_view_phase import LyndigViewPhase, check_lyndig_view_phase

if TYPE_CHECKING:
    from ..models.lyndig_commit import LyndigCommit
    from ..models.lyndig_discard import LyndigDiscard
    from ..models.lyndig_flag import LyndigFlag
    from ..models.lyndig_flick import LyndigFlick
    from ..models.lyndig_hand import LyndigHand
    from ..models.lyndig_hold import LyndigHold
    from ..models.lyndig_obstacle import LyndigObstacle
    from ..models.lyndig_options import LyndigOptions
    from ..models.lyndig_perform import LyndigPerform
    from ..models.lyndig_performance import LyndigPerformance
    from ..models.lyndig_play import LyndigPlay
    from ..models.lyndig_puck import LyndigPuck
    from ..models.lyndig_rest import LyndigRest
    from ..models.lyndig_stand import LyndigStand
    from ..models.lyndig_start import LyndigStart
    from ..models.lyndig_throw_obstacle import LyndigThrowObstacle
    from ..models.move_range import MoveRange
    from ..models.unknown_move import UnknownMove


T = TypeVar("T", bound="LyndigView")


@_attrs_define
class LyndigView:
    """The rink of Triple Lyndig.

    Attributes:
        ruleset (Literal['triple-lyndig']):  Default: 'triple-lyndig'.
        seat (int | None): Whose view this is; null for a spectator.
        options (LyndigOptions): The options of Triple Lyndig.
        legal_moves (list[LyndigCommit | LyndigDiscard | LyndigFlick | LyndigHold | LyndigPerform | LyndigRest |
            LyndigStand | LyndigStart | LyndigThrowObstacle | UnknownMove]):
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
        phase (LyndigViewPhase):
        to_play (int | None): The seat whose move it is.
        performances (list[LyndigPerformance]): The running order: skated, on the ice and to come.
        current (int): The index in `performances` of the one on the ice.
        flags_left (int):
        flags (list[LyndigFlag]):
        pucks (list[LyndigPuck]): The Skater's first; empty until the team starts.
        obstacles (list[LyndigObstacle]):
        hands (list[LyndigHand]): The performers', the Skater's first.
        stands (int): How many performers have stood since the last flick.
        played (list[LyndigPlay]): This turn's cards, in order.
    """

    seat: int | None
    options: LyndigOptions
    legal_moves: list[
        LyndigCommit
        | LyndigDiscard
        | LyndigFlick
        | LyndigHold
        | LyndigPerform
        | LyndigRest
        | LyndigStand
        | LyndigStart
        | LyndigThrowObstacle
        | UnknownMove
    ]
    move_ranges: list[MoveRange]
    phase: LyndigViewPhase
    to_play: int | None
    performances: list[LyndigPerformance]
    current: int
    flags_left: int
    flags: list[LyndigFlag]
    pucks: list[LyndigPuck]
    obstacles: list[LyndigObstacle]
    hands: list[LyndigHand]
    stands: int
    played: list[LyndigPlay]
    ruleset: Literal["triple-lyndig"] = "triple-lyndig"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.lyndig_commit import LyndigCommit  # noqa: PLC0415
        from ..models.lyndig_discard import LyndigDiscard  # noqa: PLC0415
        from ..models.lyndig_flick import LyndigFlick  # noqa: PLC0415
        from ..models.lyndig_hold import LyndigHold  # noqa: PLC0415
        from ..models.lyndig_perform import LyndigPerform  # noqa: PLC0415
        from ..models.lyndig_rest import LyndigRest  # noqa: PLC0415
        from ..models.lyndig_stand import LyndigStand  # noqa: PLC0415
        from ..models.lyndig_start import LyndigStart  # noqa: PLC0415
        from ..models.lyndig_throw_obstacle import LyndigThrowObstacle  # noqa: PLC0415

        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item: dict[str, Any]
            if isinstance(legal_moves_item_data, LyndigStart):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigCommit):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigThrowObstacle):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigHold):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigFlick):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigStand):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigPerform):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigRest):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, LyndigDiscard):
                legal_moves_item = legal_moves_item_data.to_dict()
            else:
                legal_moves_item = legal_moves_item_data.to_dict()

            legal_moves.append(legal_moves_item)

        move_ranges = []
        for move_ranges_item_data in self.move_ranges:
            move_ranges_item = move_ranges_item_data.to_dict()
            move_ranges.append(move_ranges_item)

        phase: str = self.phase

        to_play: int | None
        to_play = self.to_play

        performances = []
        for performances_item_data in self.performances:
            performances_item = performances_item_data.to_dict()
            performances.append(performances_item)

        current = self.current

        flags_left = self.flags_left

        flags = []
        for flags_item_data in self.flags:
            flags_item = flags_item_data.to_dict()
            flags.append(flags_item)

        pucks = []
        for pucks_item_data in self.pucks:
            pucks_item = pucks_item_data.to_dict()
            pucks.append(pucks_item)

        obstacles = []
        for obstacles_item_data in self.obstacles:
            obstacles_item = obstacles_item_data.to_dict()
            obstacles.append(obstacles_item)

        hands = []
        for hands_item_data in self.hands:
            hands_item = hands_item_data.to_dict()
            hands.append(hands_item)

        stands = self.stands

        played = []
        for played_item_data in self.played:
            played_item = played_item_data.to_dict()
            played.append(played_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ruleset": ruleset,
                "seat": seat,
                "options": options,
                "legal_moves": legal_moves,
                "move_ranges": move_ranges,
                "phase": phase,
                "to_play": to_play,
                "performances": performances,
                "current": current,
                "flags_left": flags_left,
                "flags": flags,
                "pucks": pucks,
                "obstacles": obstacles,
                "hands": hands,
                "stands": stands,
                "played": played,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.lyndig_commit import LyndigCommit  # noqa: PLC0415
        from ..models.lyndig_discard import LyndigDiscard  # noqa: PLC0415
        from ..models.lyndig_flag import LyndigFlag  # noqa: PLC0415
        from ..models.lyndig_flick import LyndigFlick  # noqa: PLC0415
        from ..models.lyndig_hand import LyndigHand  # noqa: PLC0415
        from ..models.lyndig_hold import LyndigHold  # noqa: PLC0415
        from ..models.lyndig_obstacle import LyndigObstacle  # noqa: PLC0415
        from ..models.lyndig_options import LyndigOptions  # noqa: PLC0415
        from ..models.lyndig_perform import LyndigPerform  # noqa: PLC0415
        from ..models.lyndig_performance import LyndigPerformance  # noqa: PLC0415
        from ..models.lyndig_play import LyndigPlay  # noqa: PLC0415
        from ..models.lyndig_puck import LyndigPuck  # noqa: PLC0415
        from ..models.lyndig_rest import LyndigRest  # noqa: PLC0415
        from ..models.lyndig_stand import LyndigStand  # noqa: PLC0415
        from ..models.lyndig_start import LyndigStart  # noqa: PLC0415
        from ..models.lyndig_throw_obstacle import LyndigThrowObstacle  # noqa: PLC0415
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = cast(Literal["triple-lyndig"], d.pop("ruleset"))
        if ruleset != "triple-lyndig":
            raise ValueError(f"ruleset must match const 'triple-lyndig', got '{ruleset}'")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = LyndigOptions.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:

            def _parse_legal_moves_item(
                data: object,
            ) -> (
                LyndigCommit
                | LyndigDiscard
                | LyndigFlick
                | LyndigHold
                | LyndigPerform
                | LyndigRest
                | LyndigStand
                | LyndigStart
                | LyndigThrowObstacle
                | UnknownMove
            ):
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_0 = LyndigStart.from_dict(data)

                    return legal_moves_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_1 = LyndigCommit.from_dict(data)

                    return legal_moves_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_2 = LyndigThrowObstacle.from_dict(data)

                    return legal_moves_item_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_3 = LyndigHold.from_dict(data)

                    return legal_moves_item_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_4 = LyndigFlick.from_dict(data)

                    return legal_moves_item_type_4
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_5 = LyndigStand.from_dict(data)

                    return legal_moves_item_type_5
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_6 = LyndigPerform.from_dict(data)

                    return legal_moves_item_type_6
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_7 = LyndigRest.from_dict(data)

                    return legal_moves_item_type_7
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_8 = LyndigDiscard.from_dict(data)

                    return legal_moves_item_type_8
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                legal_moves_item_type_9 = UnknownMove.from_dict(data)

                return legal_moves_item_type_9

            legal_moves_item = _parse_legal_moves_item(legal_moves_item_data)

            legal_moves.append(legal_moves_item)

        move_ranges = []
        _move_ranges = d.pop("move_ranges")
        for move_ranges_item_data in _move_ranges:
            move_ranges_item = MoveRange.from_dict(move_ranges_item_data)

            move_ranges.append(move_ranges_item)

        phase = check_lyndig_view_phase(d.pop("phase"))

        def _parse_to_play(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        to_play = _parse_to_play(d.pop("to_play"))

        performances = []
        _performances = d.pop("performances")
        for performances_item_data in _performances:
            performances_item = LyndigPerformance.from_dict(performances_item_data)

            performances.append(performances_item)

        current = d.pop("current")

        flags_left = d.pop("flags_left")

        flags = []
        _flags = d.pop("flags")
        for flags_item_data in _flags:
            flags_item = LyndigFlag.from_dict(flags_item_data)

            flags.append(flags_item)

        pucks = []
        _pucks = d.pop("pucks")
        for pucks_item_data in _pucks:
            pucks_item = LyndigPuck.from_dict(pucks_item_data)

            pucks.append(pucks_item)

        obstacles = []
        _obstacles = d.pop("obstacles")
        for obstacles_item_data in _obstacles:
            obstacles_item = LyndigObstacle.from_dict(obstacles_item_data)

            obstacles.append(obstacles_item)

        hands = []
        _hands = d.pop("hands")
        for hands_item_data in _hands:
            hands_item = LyndigHand.from_dict(hands_item_data)

            hands.append(hands_item)

        stands = d.pop("stands")

        played = []
        _played = d.pop("played")
        for played_item_data in _played:
            played_item = LyndigPlay.from_dict(played_item_data)

            played.append(played_item)

        lyndig_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
            phase=phase,
            to_play=to_play,
            performances=performances,
            current=current,
            flags_left=flags_left,
            flags=flags,
            pucks=pucks,
            obstacles=obstacles,
            hands=hands,
            stands=stands,
            played=played,
        )

        lyndig_view.additional_properties = d
        return lyndig_view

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
