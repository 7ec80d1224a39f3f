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

from ..models.criteria_view_phase import CriteriaViewPhase, check_criteria_view_phase

if TYPE_CHECKING:
    from ..models.criteria_card import CriteriaCard
    from ..models.criteria_options import CriteriaOptions
    from ..models.criteria_pass import CriteriaPass
    from ..models.criteria_play import CriteriaPlay
    from ..models.move_range import MoveRange
    from ..models.unknown_move import UnknownMove


T = TypeVar("T", bound="CriteriaView")


@_attrs_define
class CriteriaView:
    """A table of Criteria.

    Attributes:
        ruleset (Literal['criteria']):  Default: 'criteria'.
        seat (int | None): Whose view this is; null for a spectator.
        options (CriteriaOptions): The options of Criteria.
        legal_moves (list[CriteriaPass | CriteriaPlay | UnknownMove]):
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
        phase (CriteriaViewPhase):
        hand (list[CriteriaCard]): Empty for a spectator.
        criteria (list[str]): Established in this round, in order.
        table (list[CriteriaCard]): This round's cards, in order.
        discarded (list[int]): The ids of the cards that are out of the game.
        hand_sizes (list[int]):
        draw_pile (int): How many cards are left to draw.
        to_play (int): The seat whose turn it is.
        leader (int): The seat that played the last card, or that leads an empty table.
        must_play (bool): The seat to play is leading and may not pass.
        rounds_won (list[int]):
        tiebreak_rounds_won (list[int]):
        committee_rounds_won (int): Solitaire only.
    """

    seat: int | None
    options: CriteriaOptions
    legal_moves: list[CriteriaPass | CriteriaPlay | UnknownMove]
    move_ranges: list[MoveRange]
    phase: CriteriaViewPhase
    hand: list[CriteriaCard]
    criteria: list[str]
    table: list[CriteriaCard]
    discarded: list[int]
    hand_sizes: list[int]
    draw_pile: int
    to_play: int
    leader: int
    must_play: bool
    rounds_won: list[int]
    tiebreak_rounds_won: list[int]
    committee_rounds_won: int
    ruleset: Literal["criteria"] = "criteria"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.criteria_pass import CriteriaPass  # noqa: PLC0415
        from ..models.criteria_play import CriteriaPlay  # noqa: PLC0415

        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item: dict[str, Any]
            if isinstance(legal_moves_item_data, CriteriaPlay):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, CriteriaPass):
                legal_moves_item = legal_moves_item_data.to_dict()
            else:
                legal_moves_item = legal_moves_item_data.to_dict()

            legal_moves.append(legal_moves_item)

        move_ranges = []
        for move_ranges_item_data in self.move_ranges:
            move_ranges_item = move_ranges_item_data.to_dict()
            move_ranges.append(move_ranges_item)

        phase: str = self.phase

        hand = []
        for hand_item_data in self.hand:
            hand_item = hand_item_data.to_dict()
            hand.append(hand_item)

        criteria = self.criteria

        table = []
        for table_item_data in self.table:
            table_item = table_item_data.to_dict()
            table.append(table_item)

        discarded = self.discarded

        hand_sizes = self.hand_sizes

        draw_pile = self.draw_pile

        to_play = self.to_play

        leader = self.leader

        must_play = self.must_play

        rounds_won = self.rounds_won

        tiebreak_rounds_won = self.tiebreak_rounds_won

        committee_rounds_won = self.committee_rounds_won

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
                "hand": hand,
                "criteria": criteria,
                "table": table,
                "discarded": discarded,
                "hand_sizes": hand_sizes,
                "draw_pile": draw_pile,
                "to_play": to_play,
                "leader": leader,
                "must_play": must_play,
                "rounds_won": rounds_won,
                "tiebreak_rounds_won": tiebreak_rounds_won,
                "committee_rounds_won": committee_rounds_won,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_card import CriteriaCard  # noqa: PLC0415
        from ..models.criteria_options import CriteriaOptions  # noqa: PLC0415
        from ..models.criteria_pass import CriteriaPass  # noqa: PLC0415
        from ..models.criteria_play import CriteriaPlay  # noqa: PLC0415
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = cast(Literal["criteria"], d.pop("ruleset"))
        if ruleset != "criteria":
            raise ValueError(f"ruleset must match const 'criteria', got '{ruleset}'")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = CriteriaOptions.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:

            def _parse_legal_moves_item(data: object) -> CriteriaPass | CriteriaPlay | UnknownMove:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_0 = CriteriaPlay.from_dict(data)

                    return legal_moves_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_1 = CriteriaPass.from_dict(data)

                    return legal_moves_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                legal_moves_item_type_2 = UnknownMove.from_dict(data)

                return legal_moves_item_type_2

            legal_moves_item = _parse_legal_moves_item(legal_moves_item_data)

            legal_moves.append(legal_moves_item)

        move_ranges = []
        _move_ranges = d.pop("move_ranges")
        for move_ranges_item_data in _move_ranges:
            move_ranges_item = MoveRange.from_dict(move_ranges_item_data)

            move_ranges.append(move_ranges_item)

        phase = check_criteria_view_phase(d.pop("phase"))

        hand = []
        _hand = d.pop("hand")
        for hand_item_data in _hand:
            hand_item = CriteriaCard.from_dict(hand_item_data)

            hand.append(hand_item)

        criteria = cast(list[str], d.pop("criteria"))

        table = []
        _table = d.pop("table")
        for table_item_data in _table:
            table_item = CriteriaCard.from_dict(table_item_data)

            table.append(table_item)

        discarded = cast(list[int], d.pop("discarded"))

        hand_sizes = cast(list[int], d.pop("hand_sizes"))

        draw_pile = d.pop("draw_pile")

        to_play = d.pop("to_play")

        leader = d.pop("leader")

        must_play = d.pop("must_play")

        rounds_won = cast(list[int], d.pop("rounds_won"))

        tiebreak_rounds_won = cast(list[int], d.pop("tiebreak_rounds_won"))

        committee_rounds_won = d.pop("committee_rounds_won")

        criteria_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
            phase=phase,
            hand=hand,
            criteria=criteria,
            table=table,
            discarded=discarded,
            hand_sizes=hand_sizes,
            draw_pile=draw_pile,
            to_play=to_play,
            leader=leader,
            must_play=must_play,
            rounds_won=rounds_won,
            tiebreak_rounds_won=tiebreak_rounds_won,
            committee_rounds_won=committee_rounds_won,
        )

        criteria_view.additional_properties = d
        return criteria_view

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
