from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.move_range import MoveRange
    from ..models.options import Options
    from ..models.unknown_move import UnknownMove


T = TypeVar("T", bound="UnknownView")


@_attrs_define
class UnknownView:
    """Any other view: a plug-in's, or one that was added after this document was written.

    Attributes:
        ruleset (str):
        seat (int | None): Whose view this is; null for a spectator.
        options (Options): A game's options: see the `...Options` of its ruleset.
        legal_moves (list[UnknownMove]): Each can be sent as it is. Empty unless this seat is to move.
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
    """

    ruleset: str
    seat: int | None
    options: Options
    legal_moves: list[UnknownMove]
    move_ranges: list[MoveRange]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item = legal_moves_item_data.to_dict()
            legal_moves.append(legal_moves_item)

        move_ranges = []
        for move_ranges_item_data in self.move_ranges:
            move_ranges_item = move_ranges_item_data.to_dict()
            move_ranges.append(move_ranges_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ruleset": ruleset,
                "seat": seat,
                "options": options,
                "legal_moves": legal_moves,
                "move_ranges": move_ranges,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.options import Options  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = d.pop("ruleset")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = Options.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:
            legal_moves_item = UnknownMove.from_dict(legal_moves_item_data)

            legal_moves.append(legal_moves_item)

        move_ranges = []
        _move_ranges = d.pop("move_ranges")
        for move_ranges_item_data in _move_ranges:
            move_ranges_item = MoveRange.from_dict(move_ranges_item_data)

            move_ranges.append(move_ranges_item)

        unknown_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
        )

        unknown_view.additional_properties = d
        return unknown_view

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

    def __getattr__(self, name: str) -> Any:
        if name != "additional_properties" and name in self.additional_properties:
            return self.additional_properties[name]
        raise AttributeError(f"{type(self).__name__} has no field {name!r}")
