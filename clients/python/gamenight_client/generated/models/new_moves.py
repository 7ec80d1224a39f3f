from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.game_move import GameMove


T = TypeVar("T", bound="NewMoves")


@_attrs_define
class NewMoves:
    """Moves in any number of games.

    Attributes:
        moves (list[GameMove] | Unset): A refused one stops no other.
        join (list[str] | Unset): Ids of games in which to accept an invitation first, or else to take an open seat.
    """

    moves: list[GameMove] | Unset = UNSET
    join: list[str] | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        moves: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.moves, Unset):
            moves = []
            for moves_item_data in self.moves:
                moves_item = moves_item_data.to_dict()
                moves.append(moves_item)

        join: list[str] | Unset = UNSET
        if not isinstance(self.join, Unset):
            join = self.join

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if moves is not UNSET:
            field_dict["moves"] = moves
        if join is not UNSET:
            field_dict["join"] = join

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.game_move import GameMove  # noqa: PLC0415

        d = dict(src_dict)
        _moves = d.pop("moves", UNSET)
        moves: list[GameMove] | Unset = UNSET
        if _moves is not UNSET:
            moves = []
            for moves_item_data in _moves:
                moves_item = GameMove.from_dict(moves_item_data)

                moves.append(moves_item)

        join = cast(list[str], d.pop("join", UNSET))

        new_moves = cls(
            moves=moves,
            join=join,
        )

        return new_moves
