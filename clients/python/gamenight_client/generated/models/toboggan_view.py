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

from ..models.toboggan_view_phase import TobogganViewPhase, check_toboggan_view_phase

if TYPE_CHECKING:
    from ..models.move_range import MoveRange
    from ..models.toboggan_billboard import TobogganBillboard
    from ..models.toboggan_hole import TobogganHole
    from ..models.toboggan_options import TobogganOptions
    from ..models.toboggan_place_billboard import TobogganPlaceBillboard
    from ..models.toboggan_place_cigarette import TobogganPlaceCigarette
    from ..models.toboggan_place_nothing import TobogganPlaceNothing
    from ..models.toboggan_push import TobogganPush
    from ..models.toboggan_run import TobogganRun
    from ..models.unknown_move import UnknownMove


T = TypeVar("T", bound="TobogganView")


@_attrs_define
class TobogganView:
    """The mountain and the score pad. Nothing is hidden.

    Attributes:
        ruleset (Literal['tobogganists']):  Default: 'tobogganists'.
        seat (int | None): Whose view this is; null for a spectator.
        options (TobogganOptions): The options of Tobacconist Tobogganists.
        legal_moves (list[TobogganPlaceBillboard | TobogganPlaceCigarette | TobogganPlaceNothing | TobogganPush |
            UnknownMove]):
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
        phase (TobogganViewPhase): What `to_play` is asked for.
        to_play (int | None): Null once the game is over.
        row (int): The row of the pad that is being filled, 1 to 8.
        holes (list[TobogganHole]):
        cigarettes (list[int]): The holes that hold one, in the order placed.
        billboards (list[TobogganBillboard]):
        cigarettes_left (int):
        billboards_left (int):
        runs (list[TobogganRun]): The score pad, row by row.
        totals (list[int]): Each seat's own points, before teams' are added.
    """

    seat: int | None
    options: TobogganOptions
    legal_moves: list[
        TobogganPlaceBillboard | TobogganPlaceCigarette | TobogganPlaceNothing | TobogganPush | UnknownMove
    ]
    move_ranges: list[MoveRange]
    phase: TobogganViewPhase
    to_play: int | None
    row: int
    holes: list[TobogganHole]
    cigarettes: list[int]
    billboards: list[TobogganBillboard]
    cigarettes_left: int
    billboards_left: int
    runs: list[TobogganRun]
    totals: list[int]
    ruleset: Literal["tobogganists"] = "tobogganists"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.toboggan_place_billboard import TobogganPlaceBillboard  # noqa: PLC0415
        from ..models.toboggan_place_cigarette import TobogganPlaceCigarette  # noqa: PLC0415
        from ..models.toboggan_place_nothing import TobogganPlaceNothing  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415

        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item: dict[str, Any]
            if isinstance(legal_moves_item_data, TobogganPush):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, TobogganPlaceCigarette):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, TobogganPlaceBillboard):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, TobogganPlaceNothing):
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

        row = self.row

        holes = []
        for holes_item_data in self.holes:
            holes_item = holes_item_data.to_dict()
            holes.append(holes_item)

        cigarettes = self.cigarettes

        billboards = []
        for billboards_item_data in self.billboards:
            billboards_item = billboards_item_data.to_dict()
            billboards.append(billboards_item)

        cigarettes_left = self.cigarettes_left

        billboards_left = self.billboards_left

        runs = []
        for runs_item_data in self.runs:
            runs_item = runs_item_data.to_dict()
            runs.append(runs_item)

        totals = self.totals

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
                "row": row,
                "holes": holes,
                "cigarettes": cigarettes,
                "billboards": billboards,
                "cigarettes_left": cigarettes_left,
                "billboards_left": billboards_left,
                "runs": runs,
                "totals": totals,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.toboggan_billboard import TobogganBillboard  # noqa: PLC0415
        from ..models.toboggan_hole import TobogganHole  # noqa: PLC0415
        from ..models.toboggan_options import TobogganOptions  # noqa: PLC0415
        from ..models.toboggan_place_billboard import TobogganPlaceBillboard  # noqa: PLC0415
        from ..models.toboggan_place_cigarette import TobogganPlaceCigarette  # noqa: PLC0415
        from ..models.toboggan_place_nothing import TobogganPlaceNothing  # noqa: PLC0415
        from ..models.toboggan_push import TobogganPush  # noqa: PLC0415
        from ..models.toboggan_run import TobogganRun  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = cast(Literal["tobogganists"], d.pop("ruleset"))
        if ruleset != "tobogganists":
            raise ValueError(f"ruleset must match const 'tobogganists', got '{ruleset}'")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = TobogganOptions.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:

            def _parse_legal_moves_item(
                data: object,
            ) -> TobogganPlaceBillboard | TobogganPlaceCigarette | TobogganPlaceNothing | TobogganPush | UnknownMove:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_0 = TobogganPush.from_dict(data)

                    return legal_moves_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_1 = TobogganPlaceCigarette.from_dict(data)

                    return legal_moves_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_2 = TobogganPlaceBillboard.from_dict(data)

                    return legal_moves_item_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_3 = TobogganPlaceNothing.from_dict(data)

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

        phase = check_toboggan_view_phase(d.pop("phase"))

        def _parse_to_play(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        to_play = _parse_to_play(d.pop("to_play"))

        row = d.pop("row")

        holes = []
        _holes = d.pop("holes")
        for holes_item_data in _holes:
            holes_item = TobogganHole.from_dict(holes_item_data)

            holes.append(holes_item)

        cigarettes = cast(list[int], d.pop("cigarettes"))

        billboards = []
        _billboards = d.pop("billboards")
        for billboards_item_data in _billboards:
            billboards_item = TobogganBillboard.from_dict(billboards_item_data)

            billboards.append(billboards_item)

        cigarettes_left = d.pop("cigarettes_left")

        billboards_left = d.pop("billboards_left")

        runs = []
        _runs = d.pop("runs")
        for runs_item_data in _runs:
            runs_item = TobogganRun.from_dict(runs_item_data)

            runs.append(runs_item)

        totals = cast(list[int], d.pop("totals"))

        toboggan_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
            phase=phase,
            to_play=to_play,
            row=row,
            holes=holes,
            cigarettes=cigarettes,
            billboards=billboards,
            cigarettes_left=cigarettes_left,
            billboards_left=billboards_left,
            runs=runs,
            totals=totals,
        )

        toboggan_view.additional_properties = d
        return toboggan_view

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
