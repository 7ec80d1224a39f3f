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

from ..models.winter_war_view_phase import (
    WinterWarViewPhase,
    check_winter_war_view_phase,
)

if TYPE_CHECKING:
    from ..models.move_range import MoveRange
    from ..models.unknown_move import UnknownMove
    from ..models.winter_war_alliance import WinterWarAlliance
    from ..models.winter_war_buddy import WinterWarBuddy
    from ..models.winter_war_decline import WinterWarDecline
    from ..models.winter_war_die import WinterWarDie
    from ..models.winter_war_duck import WinterWarDuck
    from ..models.winter_war_gather import WinterWarGather
    from ..models.winter_war_hit import WinterWarHit
    from ..models.winter_war_interfere import WinterWarInterfere
    from ..models.winter_war_options import WinterWarOptions
    from ..models.winter_war_play import WinterWarPlay
    from ..models.winter_war_player import WinterWarPlayer
    from ..models.winter_war_snowball import WinterWarSnowball
    from ..models.winter_war_throw import WinterWarThrow
    from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball


T = TypeVar("T", bound="WinterWarView")


@_attrs_define
class WinterWarView:
    """A table of Winter War. The listed cards carry no `ally`, but any of them may.

    Attributes:
        ruleset (Literal['winter-war']):  Default: 'winter-war'.
        seat (int | None): Whose view this is; null for a spectator.
        options (WinterWarOptions): The options of Winter War.
        legal_moves (list[UnknownMove | WinterWarBuddy | WinterWarDecline | WinterWarDuck | WinterWarGather |
            WinterWarInterfere | WinterWarSnowball | WinterWarYellowSnowball]):
        move_ranges (list[MoveRange]): The fields of `legal_moves` that take other values too.
        phase (WinterWarViewPhase):
        round_ (int): From 1.
        players (list[WinterWarPlayer]): By seat.
        discarded_snowballs (int): The plain snowballs that can be gathered.
        alliances (list[WinterWarAlliance]): All that stand, as far as you may know.
        plays (list[WinterWarPlay]): The cards last revealed, by seat.
        throws (list[WinterWarThrow]): The throws that those cards made.
        gatherers (list[int]): The seat that is gathering, then those that wait to.
        dice (list[WinterWarDie]): The latest gatherer's, until new cards are revealed.
        tally (list[WinterWarHit]): Every hit so far, in order.
        buddy (int | None): Whom the winner brought onto the podium.
    """

    seat: int | None
    options: WinterWarOptions
    legal_moves: list[
        UnknownMove
        | WinterWarBuddy
        | WinterWarDecline
        | WinterWarDuck
        | WinterWarGather
        | WinterWarInterfere
        | WinterWarSnowball
        | WinterWarYellowSnowball
    ]
    move_ranges: list[MoveRange]
    phase: WinterWarViewPhase
    round_: int
    players: list[WinterWarPlayer]
    discarded_snowballs: int
    alliances: list[WinterWarAlliance]
    plays: list[WinterWarPlay]
    throws: list[WinterWarThrow]
    gatherers: list[int]
    dice: list[WinterWarDie]
    tally: list[WinterWarHit]
    buddy: int | None
    ruleset: Literal["winter-war"] = "winter-war"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        ruleset = self.ruleset

        seat: int | None
        seat = self.seat

        options = self.options.to_dict()

        legal_moves = []
        for legal_moves_item_data in self.legal_moves:
            legal_moves_item: dict[str, Any]
            if isinstance(legal_moves_item_data, WinterWarSnowball):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, WinterWarYellowSnowball):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, WinterWarDuck):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, WinterWarGather):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, WinterWarInterfere):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, WinterWarDecline):
                legal_moves_item = legal_moves_item_data.to_dict()
            elif isinstance(legal_moves_item_data, WinterWarBuddy):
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

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        discarded_snowballs = self.discarded_snowballs

        alliances = []
        for alliances_item_data in self.alliances:
            alliances_item = alliances_item_data.to_dict()
            alliances.append(alliances_item)

        plays = []
        for plays_item_data in self.plays:
            plays_item = plays_item_data.to_dict()
            plays.append(plays_item)

        throws = []
        for throws_item_data in self.throws:
            throws_item = throws_item_data.to_dict()
            throws.append(throws_item)

        gatherers = self.gatherers

        dice = []
        for dice_item_data in self.dice:
            dice_item = dice_item_data.to_dict()
            dice.append(dice_item)

        tally = []
        for tally_item_data in self.tally:
            tally_item = tally_item_data.to_dict()
            tally.append(tally_item)

        buddy: int | None
        buddy = self.buddy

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
                "players": players,
                "discarded_snowballs": discarded_snowballs,
                "alliances": alliances,
                "plays": plays,
                "throws": throws,
                "gatherers": gatherers,
                "dice": dice,
                "tally": tally,
                "buddy": buddy,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_range import MoveRange  # noqa: PLC0415
        from ..models.unknown_move import UnknownMove  # noqa: PLC0415
        from ..models.winter_war_alliance import WinterWarAlliance  # noqa: PLC0415
        from ..models.winter_war_buddy import WinterWarBuddy  # noqa: PLC0415
        from ..models.winter_war_decline import WinterWarDecline  # noqa: PLC0415
        from ..models.winter_war_die import WinterWarDie  # noqa: PLC0415
        from ..models.winter_war_duck import WinterWarDuck  # noqa: PLC0415
        from ..models.winter_war_gather import WinterWarGather  # noqa: PLC0415
        from ..models.winter_war_hit import WinterWarHit  # noqa: PLC0415
        from ..models.winter_war_interfere import WinterWarInterfere  # noqa: PLC0415
        from ..models.winter_war_options import WinterWarOptions  # noqa: PLC0415
        from ..models.winter_war_play import WinterWarPlay  # noqa: PLC0415
        from ..models.winter_war_player import WinterWarPlayer  # noqa: PLC0415
        from ..models.winter_war_snowball import WinterWarSnowball  # noqa: PLC0415
        from ..models.winter_war_throw import WinterWarThrow  # noqa: PLC0415
        from ..models.winter_war_yellow_snowball import WinterWarYellowSnowball  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = cast(Literal["winter-war"], d.pop("ruleset"))
        if ruleset != "winter-war":
            raise ValueError(f"ruleset must match const 'winter-war', got '{ruleset}'")

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        options = WinterWarOptions.from_dict(d.pop("options"))

        legal_moves = []
        _legal_moves = d.pop("legal_moves")
        for legal_moves_item_data in _legal_moves:

            def _parse_legal_moves_item(
                data: object,
            ) -> (
                UnknownMove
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
                    legal_moves_item_type_0 = WinterWarSnowball.from_dict(data)

                    return legal_moves_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_1 = WinterWarYellowSnowball.from_dict(data)

                    return legal_moves_item_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_2 = WinterWarDuck.from_dict(data)

                    return legal_moves_item_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_3 = WinterWarGather.from_dict(data)

                    return legal_moves_item_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_4 = WinterWarInterfere.from_dict(data)

                    return legal_moves_item_type_4
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_5 = WinterWarDecline.from_dict(data)

                    return legal_moves_item_type_5
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    legal_moves_item_type_6 = WinterWarBuddy.from_dict(data)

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

        phase = check_winter_war_view_phase(d.pop("phase"))

        round_ = d.pop("round")

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = WinterWarPlayer.from_dict(players_item_data)

            players.append(players_item)

        discarded_snowballs = d.pop("discarded_snowballs")

        alliances = []
        _alliances = d.pop("alliances")
        for alliances_item_data in _alliances:
            alliances_item = WinterWarAlliance.from_dict(alliances_item_data)

            alliances.append(alliances_item)

        plays = []
        _plays = d.pop("plays")
        for plays_item_data in _plays:
            plays_item = WinterWarPlay.from_dict(plays_item_data)

            plays.append(plays_item)

        throws = []
        _throws = d.pop("throws")
        for throws_item_data in _throws:
            throws_item = WinterWarThrow.from_dict(throws_item_data)

            throws.append(throws_item)

        gatherers = cast(list[int], d.pop("gatherers"))

        dice = []
        _dice = d.pop("dice")
        for dice_item_data in _dice:
            dice_item = WinterWarDie.from_dict(dice_item_data)

            dice.append(dice_item)

        tally = []
        _tally = d.pop("tally")
        for tally_item_data in _tally:
            tally_item = WinterWarHit.from_dict(tally_item_data)

            tally.append(tally_item)

        def _parse_buddy(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        buddy = _parse_buddy(d.pop("buddy"))

        winter_war_view = cls(
            ruleset=ruleset,
            seat=seat,
            options=options,
            legal_moves=legal_moves,
            move_ranges=move_ranges,
            phase=phase,
            round_=round_,
            players=players,
            discarded_snowballs=discarded_snowballs,
            alliances=alliances,
            plays=plays,
            throws=throws,
            gatherers=gatherers,
            dice=dice,
            tally=tally,
            buddy=buddy,
        )

        winter_war_view.additional_properties = d
        return winter_war_view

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
