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

if TYPE_CHECKING:
    from ..models.move_range import MoveRange
    from ..models.skiing_ball import SkiingBall
    from ..models.skiing_blow import SkiingBlow
    from ..models.skiing_can import SkiingCan
    from ..models.skiing_cross import SkiingCross
    from ..models.skiing_options import SkiingOptions
    from ..models.skiing_run import SkiingRun
    from ..models.skiing_touch import SkiingTouch
    from ..models.skiing_wait import SkiingWait
    from ..models.unknown_move import UnknownMove


T = TypeVar("T", bound="SkiingView")


@_attrs_define
class SkiingView:
    """A table of Downdraft Skiing. Nothing is hidden.

    Attributes:
        ruleset (Literal['downdraft-skiing']):  Default: 'downdraft-skiing'.
        seat (int | None): Whose view this is; null for a spectator.
        options (SkiingOptions): The options of Downdraft Skiing.
        legal_moves (list[SkiingBlow | SkiingCross | SkiingTouch | SkiingWait | UnknownMove]):
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
        teams (int): How many. Even seats are on the near side, odd seats on the far side.
        length (int): Millimetres: x runs from 0 at the start's end to this at the finish's.
        width (int): Millimetres: y runs from 0 at the near edge to this at the far edge.
        cans (list[SkiingCan]): In the order in which their gates are passed.
        ball (SkiingBall): The ball's centre and its velocity.
        to_play (int | None): The seat whose turn it is; null once the game is over.
        run (SkiingRun): One team's run with one ball.
        earlier_runs (list[SkiingRun]): Every run before `run`, in order.
        time_to_beat (int | None): The best of this round's earlier runs, in milliseconds.
    """

    seat: int | None
    options: SkiingOptions
    legal_moves: list[SkiingBlow | SkiingCross | SkiingTouch | SkiingWait | UnknownMove]
    move_ranges: list[MoveRange]
    teams: int
    length: int
    width: int
    cans: list[SkiingCan]
    ball: SkiingBall
    to_play: int | None
    run: SkiingRun
    earlier_runs: list[SkiingRun]
    time_to_beat: int | None
    ruleset: Literal["downdraft-skiing"] = "downdraft-skiing"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.skiing_blow import SkiingBlow  # noqa: PLC0415
        from ..models.skiing_cross import SkiingCross  # noqa: PLC0415
        from ..models.skiing_touch import SkiingTouch  # noqa: PLC0415
        from ..models.skiing_wait import SkiingWait  # noqa: PLC0415

        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item: dict[str, Any]
            if isinstance(legal_moves_item_data, SkiingBlow):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkiingWait):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkiingTouch):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkiingCross):
                legal_moves_item = legal_moves_item_data.to_dict()
            else:
                legal_moves_item = legal_moves_item_data.to_dict()

            legal_moves.append(legal_moves_item)

        move_ranges = []
        for move_ranges_item_data in self.move_ranges:
            move_ranges_item = move_ranges_item_data.to_dict()
            move_ranges.append(move_ranges_item)

        teams = self.teams

        length = self.length

        width = self.width

        cans = []
        for cans_item_data in self.cans:
            cans_item = cans_item_data.to_dict()
            cans.append(cans_item)

        ball = self.ball.to_dict()

        to_play: int | None
        to_play = self.to_play

        run = self.run.to_dict()

        earlier_runs = []
        for earlier_runs_item_data in self.earlier_runs:
            earlier_runs_item = earlier_runs_item_data.to_dict()
            earlier_runs.append(earlier_runs_item)

        time_to_beat: int | None
        time_to_beat = self.time_to_beat

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ruleset": ruleset,
                "seat": seat,
                "options": options,
                "legal_moves": legal_moves,
                "move_ranges": move_ranges,
                "teams": teams,
                "length": length,
                "width": width,
                "cans": cans,
                "ball": ball,
                "to_play": to_play,
                "run": run,
                "earlier_runs": earlier_runs,
                "time_to_beat": time_to_beat,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.skiing_ball import SkiingBall  # noqa: PLC0415
        from ..models.skiing_blow import SkiingBlow  # noqa: PLC0415
        from ..models.skiing_can import SkiingCan  # noqa: PLC0415
        from ..models.skiing_cross import SkiingCross  # noqa: PLC0415
        from ..models.skiing_options import SkiingOptions  # noqa: PLC0415
        from ..models.skiing_run import SkiingRun  # noqa: PLC0415
        from ..models.skiing_touch import SkiingTouch  # noqa: PLC0415
        from ..models.skiing_wait import SkiingWait  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = cast(Literal["downdraft-skiing"], d.pop("ruleset"))
        if ruleset != "downdraft-skiing":
            raise ValueError(f"ruleset must match const 'downdraft-skiing', got '{ruleset}'")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = SkiingOptions.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:

            def _parse_legal_moves_item(
                data: object,
            ) -> SkiingBlow | SkiingCross | SkiingTouch | SkiingWait | UnknownMove:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_0 = SkiingBlow.from_dict(data)

                    return legal_moves_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_1 = SkiingWait.from_dict(data)

                    return legal_moves_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_2 = SkiingTouch.from_dict(data)

                    return legal_moves_item_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_3 = SkiingCross.from_dict(data)

                    return legal_moves_item_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                legal_moves_item_type_4 = UnknownMove.from_dict(data)

                return legal_moves_item_type_4

            legal_moves_item = _parse_legal_moves_item(legal_moves_item_data)

            legal_moves.append(legal_moves_item)

        move_ranges = []
        _move_ranges = d.pop("move_ranges")
        for move_ranges_item_data in _move_ranges:
            move_ranges_item = MoveRange.from_dict(move_ranges_item_data)

            move_ranges.append(move_ranges_item)

        teams = d.pop("teams")

        length = d.pop("length")

        width = d.pop("width")

        cans = []
        _cans = d.pop("cans")
        for cans_item_data in _cans:
            cans_item = SkiingCan.from_dict(cans_item_data)

            cans.append(cans_item)

        ball = SkiingBall.from_dict(d.pop("ball"))

        def _parse_to_play(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        to_play = _parse_to_play(d.pop("to_play"))

        run = SkiingRun.from_dict(d.pop("run"))

        earlier_runs = []
        _earlier_runs = d.pop("earlier_runs")
        for earlier_runs_item_data in _earlier_runs:
            earlier_runs_item = SkiingRun.from_dict(earlier_runs_item_data)

            earlier_runs.append(earlier_runs_item)

        def _parse_time_to_beat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        time_to_beat = _parse_time_to_beat(d.pop("time_to_beat"))

        skiing_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
            teams=teams,
            length=length,
            width=width,
            cans=cans,
            ball=ball,
            to_play=to_play,
            run=run,
            earlier_runs=earlier_runs,
            time_to_beat=time_to_beat,
        )

        skiing_view.additional_properties = d
        return skiing_view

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
