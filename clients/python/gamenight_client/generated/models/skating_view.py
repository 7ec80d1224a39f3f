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

from ..models.skating_view_cards_item import (
    SkatingViewCardsItem,
    check_skating_view_cards_item,
)
from ..models.skating_view_hand_item import (
    SkatingViewHandItem,
    check_skating_view_hand_item,
)
from ..models.skating_view_loose_dice_item import (
    SkatingViewLooseDiceItem,
    check_skating_view_loose_dice_item,
)
from ..models.skating_view_phase import SkatingViewPhase, check_skating_view_phase
from ..models.skating_view_teams_item_type_0 import (
    SkatingViewTeamsItemType0,
    check_skating_view_teams_item_type_0,
)
from ..models.skating_view_unplayed_item_item import (
    SkatingViewUnplayedItemItem,
    check_skating_view_unplayed_item_item,
)

if TYPE_CHECKING:
    from ..models.move_range import MoveRange
    from ..models.skating_block import SkatingBlock
    from ..models.skating_end_routine import SkatingEndRoutine
    from ..models.skating_keep_die import SkatingKeepDie
    from ..models.skating_nation import SkatingNation
    from ..models.skating_options import SkatingOptions
    from ..models.skating_performance import SkatingPerformance
    from ..models.skating_reveal import SkatingReveal
    from ..models.skating_set_aside import SkatingSetAside
    from ..models.skating_stack import SkatingStack
    from ..models.skating_stand_block import SkatingStandBlock
    from ..models.skating_toss import SkatingToss
    from ..models.unknown_move import UnknownMove


T = TypeVar("T", bound="SkatingView")


@_attrs_define
class SkatingView:
    """A table of Competitive Figure Skating.

    Attributes:
        ruleset (Literal['figure-skating']):  Default: 'figure-skating'.
        seat (int | None): Whose view this is; null for a spectator.
        options (SkatingOptions): The options of Competitive Figure Skating.
        legal_moves (list[SkatingEndRoutine | SkatingKeepDie | SkatingReveal | SkatingSetAside | SkatingStack |
            SkatingStandBlock | SkatingToss | UnknownMove]):
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
        phase (SkatingViewPhase):
        round_ (int): 1 or 2.
        order (list[int]): The seats in the order in which they perform in this round.
        performer (int): The seat that is performing or is about to; at the end, the last.
        hand (list[SkatingViewHandItem]): The cards you can play. Empty for a spectator.
        unplayed (list[list[SkatingViewUnplayedItemItem]]): By seat: the cards not yet revealed, a card that was set
            aside among them.
        teams (list[None | SkatingViewTeamsItemType0]): By seat: the card set aside. Until the end you see only your
            own.
        cards (list[SkatingViewCardsItem]): By seat, for this performance; empty until revealed.
        time_left (int): Milliseconds left of the routine's minute.
        loose_dice (list[SkatingViewLooseDiceItem]): The dice lying on the rink, ready to be stacked.
        blocks (list[SkatingBlock]): By id. They stay as they were marked until the next cards show.
        worth (int): The best four blocks as they stand, before the cap, in tenths.
        to_toss (list[int]): The seats that have yet to decide on a toss, in order.
        removed_dice (int): How many dice have left the rink and can be tossed.
        missed (list[int]): The seats whose toss at this routine hit no block.
        performances (list[SkatingPerformance]): Those marked so far, in order.
        totals (list[int]): By seat, in tenths of a point.
        nations (list[SkatingNation]): Empty without `teams`.
    """

    seat: int | None
    options: SkatingOptions
    legal_moves: list[
        SkatingEndRoutine
        | SkatingKeepDie
        | SkatingReveal
        | SkatingSetAside
        | SkatingStack
        | SkatingStandBlock
        | SkatingToss
        | UnknownMove
    ]
    move_ranges: list[MoveRange]
    phase: SkatingViewPhase
    round_: int
    order: list[int]
    performer: int
    hand: list[SkatingViewHandItem]
    unplayed: list[list[SkatingViewUnplayedItemItem]]
    teams: list[None | SkatingViewTeamsItemType0]
    cards: list[SkatingViewCardsItem]
    time_left: int
    loose_dice: list[SkatingViewLooseDiceItem]
    blocks: list[SkatingBlock]
    worth: int
    to_toss: list[int]
    removed_dice: int
    missed: list[int]
    performances: list[SkatingPerformance]
    totals: list[int]
    nations: list[SkatingNation]
    ruleset: Literal["figure-skating"] = "figure-skating"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.skating_end_routine import SkatingEndRoutine  # noqa: PLC0415
        from ..models.skating_keep_die import SkatingKeepDie  # noqa: PLC0415
        from ..models.skating_reveal import SkatingReveal  # noqa: PLC0415
        from ..models.skating_set_aside import SkatingSetAside  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415
        from ..models.skating_stand_block import SkatingStandBlock  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415

        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item: dict[str, Any]
            if isinstance(legal_moves_item_data, SkatingSetAside):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkatingReveal):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkatingStandBlock):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkatingStack):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkatingEndRoutine):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkatingToss):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, SkatingKeepDie):
                legal_moves_item = legal_moves_item_data.to_dict()
            else:
                legal_moves_item = legal_moves_item_data.to_dict()

            legal_moves.append(legal_moves_item)

        move_ranges = []
        for move_ranges_item_data in self.move_ranges:
            move_ranges_item = move_ranges_item_data.to_dict()
            move_ranges.append(move_ranges_item)

        phase: str = self.phase

        round_ = self.round_

        order = self.order

        performer = self.performer

        hand = []
        for hand_item_data in self.hand:
            hand_item: str = hand_item_data
            hand.append(hand_item)

        unplayed = []
        for unplayed_item_data in self.unplayed:
            unplayed_item = []
            for unplayed_item_item_data in unplayed_item_data:
                unplayed_item_item: str = unplayed_item_item_data
                unplayed_item.append(unplayed_item_item)

            unplayed.append(unplayed_item)

        teams = []
        for teams_item_data in self.teams:
            teams_item: None | str
            if isinstance(teams_item_data, str):
                teams_item = teams_item_data
            else:
                teams_item = teams_item_data
            teams.append(teams_item)

        cards = []
        for cards_item_data in self.cards:
            cards_item: str = cards_item_data
            cards.append(cards_item)

        time_left = self.time_left

        loose_dice = []
        for loose_dice_item_data in self.loose_dice:
            loose_dice_item: str = loose_dice_item_data
            loose_dice.append(loose_dice_item)

        blocks = []
        for blocks_item_data in self.blocks:
            blocks_item = blocks_item_data.to_dict()
            blocks.append(blocks_item)

        worth = self.worth

        to_toss = self.to_toss

        removed_dice = self.removed_dice

        missed = self.missed

        performances = []
        for performances_item_data in self.performances:
            performances_item = performances_item_data.to_dict()
            performances.append(performances_item)

        totals = self.totals

        nations = []
        for nations_item_data in self.nations:
            nations_item = nations_item_data.to_dict()
            nations.append(nations_item)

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
                "round": round_,
                "order": order,
                "performer": performer,
                "hand": hand,
                "unplayed": unplayed,
                "teams": teams,
                "cards": cards,
                "time_left": time_left,
                "loose_dice": loose_dice,
                "blocks": blocks,
                "worth": worth,
                "to_toss": to_toss,
                "removed_dice": removed_dice,
                "missed": missed,
                "performances": performances,
                "totals": totals,
                "nations": nations,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.skating_block import SkatingBlock  # noqa: PLC0415
        from ..models.skating_end_routine import SkatingEndRoutine  # noqa: PLC0415
        from ..models.skating_keep_die import SkatingKeepDie  # noqa: PLC0415
        from ..models.skating_nation import SkatingNation  # noqa: PLC0415
        from ..models.skating_options import SkatingOptions  # noqa: PLC0415
        from ..models.skating_performance import SkatingPerformance  # noqa: PLC0415
        from ..models.skating_reveal import SkatingReveal  # noqa: PLC0415
        from ..models.skating_set_aside import SkatingSetAside  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415
        from ..models.skating_stand_block import SkatingStandBlock  # noqa: PLC0415
        from ..models.skating_toss import SkatingToss  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = cast(Literal["figure-skating"], d.pop("ruleset"))
        if ruleset != "figure-skating":
            raise ValueError(f"ruleset must match const 'figure-skating', got '{ruleset}'")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = SkatingOptions.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:

            def _parse_legal_moves_item(
                data: object,
            ) -> (
                SkatingEndRoutine
                | SkatingKeepDie
                | SkatingReveal
                | SkatingSetAside
                | SkatingStack
                | SkatingStandBlock
                | SkatingToss
                | UnknownMove
            ):
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_0 = SkatingSetAside.from_dict(data)

                    return legal_moves_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_1 = SkatingReveal.from_dict(data)

                    return legal_moves_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_2 = SkatingStandBlock.from_dict(data)

                    return legal_moves_item_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_3 = SkatingStack.from_dict(data)

                    return legal_moves_item_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_4 = SkatingEndRoutine.from_dict(data)

                    return legal_moves_item_type_4
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_5 = SkatingToss.from_dict(data)

                    return legal_moves_item_type_5
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_6 = SkatingKeepDie.from_dict(data)

                    return legal_moves_item_type_6
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                legal_moves_item_type_7 = UnknownMove.from_dict(data)

                return legal_moves_item_type_7

            legal_moves_item = _parse_legal_moves_item(legal_moves_item_data)

            legal_moves.append(legal_moves_item)

        move_ranges = []
        _move_ranges = d.pop("move_ranges")
        for move_ranges_item_data in _move_ranges:
            move_ranges_item = MoveRange.from_dict(move_ranges_item_data)

            move_ranges.append(move_ranges_item)

        phase = check_skating_view_phase(d.pop("phase"))

        round_ = d.pop("round")

        order = cast(list[int], d.pop("order"))

        performer = d.pop("performer")

        hand = []
        _hand = d.pop("hand")
        for hand_item_data in _hand:
            hand_item = check_skating_view_hand_item(hand_item_data)

            hand.append(hand_item)

        unplayed = []
        _unplayed = d.pop("unplayed")
        for unplayed_item_data in _unplayed:
            unplayed_item = []
            _unplayed_item = unplayed_item_data
            for unplayed_item_item_data in _unplayed_item:
                unplayed_item_item = check_skating_view_unplayed_item_item(unplayed_item_item_data)

                unplayed_item.append(unplayed_item_item)

            unplayed.append(unplayed_item)

        teams = []
        _teams = d.pop("teams")
        for teams_item_data in _teams:

            def _parse_teams_item(data: object) -> None | SkatingViewTeamsItemType0:
                if data is None:
                    return data
                try:
                    if not isinstance(data, str):
                        raise TypeError()
                    teams_item_type_0 = check_skating_view_teams_item_type_0(data)

                    return teams_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                return cast(None | SkatingViewTeamsItemType0, data)

            teams_item = _parse_teams_item(teams_item_data)

            teams.append(teams_item)

        cards = []
        _cards = d.pop("cards")
        for cards_item_data in _cards:
            cards_item = check_skating_view_cards_item(cards_item_data)

            cards.append(cards_item)

        time_left = d.pop("time_left")

        loose_dice = []
        _loose_dice = d.pop("loose_dice")
        for loose_dice_item_data in _loose_dice:
            loose_dice_item = check_skating_view_loose_dice_item(loose_dice_item_data)

            loose_dice.append(loose_dice_item)

        blocks = []
        _blocks = d.pop("blocks")
        for blocks_item_data in _blocks:
            blocks_item = SkatingBlock.from_dict(blocks_item_data)

            blocks.append(blocks_item)

        worth = d.pop("worth")

        to_toss = cast(list[int], d.pop("to_toss"))

        removed_dice = d.pop("removed_dice")

        missed = cast(list[int], d.pop("missed"))

        performances = []
        _performances = d.pop("performances")
        for performances_item_data in _performances:
            performances_item = SkatingPerformance.from_dict(performances_item_data)

            performances.append(performances_item)

        totals = cast(list[int], d.pop("totals"))

        nations = []
        _nations = d.pop("nations")
        for nations_item_data in _nations:
            nations_item = SkatingNation.from_dict(nations_item_data)

            nations.append(nations_item)

        skating_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
            phase=phase,
            round_=round_,
            order=order,
            performer=performer,
            hand=hand,
            unplayed=unplayed,
            teams=teams,
            cards=cards,
            time_left=time_left,
            loose_dice=loose_dice,
            blocks=blocks,
            worth=worth,
            to_toss=to_toss,
            removed_dice=removed_dice,
            missed=missed,
            performances=performances,
            totals=totals,
            nations=nations,
        )

        skating_view.additional_properties = d
        return skating_view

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
