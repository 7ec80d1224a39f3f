from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.stage_definition_confirm import (
    StageDefinitionConfirm,
    check_stage_definition_confirm,
)
from ..models.stage_definition_format import (
    StageDefinitionFormat,
    check_stage_definition_format,
)
from ..models.stage_definition_tiebreaks_type_0_item import (
    StageDefinitionTiebreaksType0Item,
    check_stage_definition_tiebreaks_type_0_item,
)
from ..models.stage_definition_ties import (
    StageDefinitionTies,
    check_stage_definition_ties,
)
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.clock import Clock
    from ..models.points import Points
    from ..models.stage_definition_options_type_0 import StageDefinitionOptionsType0


T = TypeVar("T", bound="StageDefinition")


@_attrs_define
class StageDefinition:
    """One stage. What is left out has its default, and `NewStage` describes each field.

    Attributes:
        id (str):
        ruleset (str):
        format_ (StageDefinitionFormat):
        name (None | str | Unset):
        after (list[str] | None | Unset):
        drawn_from (list[str] | Unset):
        top (int | None | Unset):
        ties (StageDefinitionTies | Unset):  Default: 'seed'.
        groups (int | Unset):  Default: 1.
        starts_at (datetime.datetime | None | Unset):
        ends_at (datetime.datetime | None | Unset):
        confirm (StageDefinitionConfirm | Unset):  Default: 'automatic'.
        confirm_after_seconds (float | Unset):  Default: 0.0.
        options (None | StageDefinitionOptionsType0 | Unset):
        clock (Clock | None | Unset):
        entrants_per_table (int | None | Unset):
        max_simultaneous_games (int | None | Unset):
        rounds (int | None | Unset):
        games_per_match (int | None | Unset):
        round_gap_seconds (float | None | Unset):
        same_deals (bool | None | Unset):
        points (None | Points | Unset):
        tiebreaks (list[StageDefinitionTiebreaksType0Item] | None | Unset):
        rated (bool | None | Unset):
        advance_per_table (int | None | Unset):
        extra_games (int | None | Unset):
        third_place (bool | None | Unset):
        strike_out_leavers (bool | None | Unset):
        cpu_seconds (float | None | Unset):
        precision (float | None | Unset):
        final_games_per_entrant (int | None | Unset):
    """

    id: str
    ruleset: str
    format_: StageDefinitionFormat
    name: None | str | Unset = UNSET
    after: list[str] | None | Unset = UNSET
    drawn_from: list[str] | Unset = UNSET
    top: int | None | Unset = UNSET
    ties: StageDefinitionTies | Unset = "seed"
    groups: int | Unset = 1
    starts_at: datetime.datetime | None | Unset = UNSET
    ends_at: datetime.datetime | None | Unset = UNSET
    confirm: StageDefinitionConfirm | Unset = "automatic"
    confirm_after_seconds: float | Unset = 0.0
    options: None | StageDefinitionOptionsType0 | Unset = UNSET
    clock: Clock | None | Unset = UNSET
    entrants_per_table: int | None | Unset = UNSET
    max_simultaneous_games: int | None | Unset = UNSET
    rounds: int | None | Unset = UNSET
    games_per_match: int | None | Unset = UNSET
    round_gap_seconds: float | None | Unset = UNSET
    same_deals: bool | None | Unset = UNSET
    points: None | Points | Unset = UNSET
    tiebreaks: list[StageDefinitionTiebreaksType0Item] | None | Unset = UNSET
    rated: bool | None | Unset = UNSET
    advance_per_table: int | None | Unset = UNSET
    extra_games: int | None | Unset = UNSET
    third_place: bool | None | Unset = UNSET
    strike_out_leavers: bool | None | Unset = UNSET
    cpu_seconds: float | None | Unset = UNSET
    precision: float | None | Unset = UNSET
    final_games_per_entrant: int | None | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.points import Points  # noqa: PLC0415
        from ..models.stage_definition_options_type_0 import StageDefinitionOptionsType0  # noqa: PLC0415

        id = self.id

        ruleset = self.ruleset

        format_: str = self.format_

        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name

        after: list[str] | None | Unset
        if isinstance(self.after, Unset):
            after = UNSET
        elif isinstance(self.after, list):
            after = self.after

        else:
            after = self.after

        drawn_from: list[str] | Unset = UNSET
        if not isinstance(self.drawn_from, Unset):
            drawn_from = self.drawn_from

        top: int | None | Unset
        if isinstance(self.top, Unset):
            top = UNSET
        else:
            top = self.top

        ties: str | Unset = UNSET
        if not isinstance(self.ties, Unset):
            ties = self.ties

        groups = self.groups

        starts_at: None | str | Unset
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        ends_at: None | str | Unset
        if isinstance(self.ends_at, Unset):
            ends_at = UNSET
        elif isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        confirm: str | Unset = UNSET
        if not isinstance(self.confirm, Unset):
            confirm = self.confirm

        confirm_after_seconds = self.confirm_after_seconds

        options: dict[str, Any] | None | Unset
        if isinstance(self.options, Unset):
            options = UNSET
        elif isinstance(self.options, StageDefinitionOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options

        clock: dict[str, Any] | None | Unset
        if isinstance(self.clock, Unset):
            clock = UNSET
        elif isinstance(self.clock, Clock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        entrants_per_table: int | None | Unset
        if isinstance(self.entrants_per_table, Unset):
            entrants_per_table = UNSET
        else:
            entrants_per_table = self.entrants_per_table

        max_simultaneous_games: int | None | Unset
        if isinstance(self.max_simultaneous_games, Unset):
            max_simultaneous_games = UNSET
        else:
            max_simultaneous_games = self.max_simultaneous_games

        rounds: int | None | Unset
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds

        games_per_match: int | None | Unset
        if isinstance(self.games_per_match, Unset):
            games_per_match = UNSET
        else:
            games_per_match = self.games_per_match

        round_gap_seconds: float | None | Unset
        if isinstance(self.round_gap_seconds, Unset):
            round_gap_seconds = UNSET
        else:
            round_gap_seconds = self.round_gap_seconds

        same_deals: bool | None | Unset
        if isinstance(self.same_deals, Unset):
            same_deals = UNSET
        else:
            same_deals = self.same_deals

        points: dict[str, Any] | None | Unset
        if isinstance(self.points, Unset):
            points = UNSET
        elif isinstance(self.points, Points):
            points = self.points.to_dict()
        else:
            points = self.points

        tiebreaks: list[str] | None | Unset
        if isinstance(self.tiebreaks, Unset):
            tiebreaks = UNSET
        elif isinstance(self.tiebreaks, list):
            tiebreaks = []
            for tiebreaks_type_0_item_data in self.tiebreaks:
                tiebreaks_type_0_item: str = tiebreaks_type_0_item_data
                tiebreaks.append(tiebreaks_type_0_item)

        else:
            tiebreaks = self.tiebreaks

        rated: bool | None | Unset
        if isinstance(self.rated, Unset):
            rated = UNSET
        else:
            rated = self.rated

        advance_per_table: int | None | Unset
        if isinstance(self.advance_per_table, Unset):
            advance_per_table = UNSET
        else:
            advance_per_table = self.advance_per_table

        extra_games: int | None | Unset
        if isinstance(self.extra_games, Unset):
            extra_games = UNSET
        else:
            extra_games = self.extra_games

        third_place: bool | None | Unset
        if isinstance(self.third_place, Unset):
            third_place = UNSET
        else:
            third_place = self.third_place

        strike_out_leavers: bool | None | Unset
        if isinstance(self.strike_out_leavers, Unset):
            strike_out_leavers = UNSET
        else:
            strike_out_leavers = self.strike_out_leavers

        cpu_seconds: float | None | Unset
        if isinstance(self.cpu_seconds, Unset):
            cpu_seconds = UNSET
        else:
            cpu_seconds = self.cpu_seconds

        precision: float | None | Unset
        if isinstance(self.precision, Unset):
            precision = UNSET
        else:
            precision = self.precision

        final_games_per_entrant: int | None | Unset
        if isinstance(self.final_games_per_entrant, Unset):
            final_games_per_entrant = UNSET
        else:
            final_games_per_entrant = self.final_games_per_entrant

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "ruleset": ruleset,
                "format": format_,
            }
        )
        if name is not UNSET:
            field_dict["name"] = name
        if after is not UNSET:
            field_dict["after"] = after
        if drawn_from is not UNSET:
            field_dict["drawn_from"] = drawn_from
        if top is not UNSET:
            field_dict["top"] = top
        if ties is not UNSET:
            field_dict["ties"] = ties
        if groups is not UNSET:
            field_dict["groups"] = groups
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at
        if ends_at is not UNSET:
            field_dict["ends_at"] = ends_at
        if confirm is not UNSET:
            field_dict["confirm"] = confirm
        if confirm_after_seconds is not UNSET:
            field_dict["confirm_after_seconds"] = confirm_after_seconds
        if options is not UNSET:
            field_dict["options"] = options
        if clock is not UNSET:
            field_dict["clock"] = clock
        if entrants_per_table is not UNSET:
            field_dict["entrants_per_table"] = entrants_per_table
        if max_simultaneous_games is not UNSET:
            field_dict["max_simultaneous_games"] = max_simultaneous_games
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if games_per_match is not UNSET:
            field_dict["games_per_match"] = games_per_match
        if round_gap_seconds is not UNSET:
            field_dict["round_gap_seconds"] = round_gap_seconds
        if same_deals is not UNSET:
            field_dict["same_deals"] = same_deals
        if points is not UNSET:
            field_dict["points"] = points
        if tiebreaks is not UNSET:
            field_dict["tiebreaks"] = tiebreaks
        if rated is not UNSET:
            field_dict["rated"] = rated
        if advance_per_table is not UNSET:
            field_dict["advance_per_table"] = advance_per_table
        if extra_games is not UNSET:
            field_dict["extra_games"] = extra_games
        if third_place is not UNSET:
            field_dict["third_place"] = third_place
        if strike_out_leavers is not UNSET:
            field_dict["strike_out_leavers"] = strike_out_leavers
        if cpu_seconds is not UNSET:
            field_dict["cpu_seconds"] = cpu_seconds
        if precision is not UNSET:
            field_dict["precision"] = precision
        if final_games_per_entrant is not UNSET:
            field_dict["final_games_per_entrant"] = final_games_per_entrant

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.points import Points  # noqa: PLC0415
        from ..models.stage_definition_options_type_0 import StageDefinitionOptionsType0  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        ruleset = d.pop("ruleset")

        format_ = check_stage_definition_format(d.pop("format"))

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(d.pop("name", UNSET))

        def _parse_after(data: object) -> list[str] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                after_type_0 = cast(list[str], data)

                return after_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        after = _parse_after(d.pop("after", UNSET))

        drawn_from = cast(list[str], d.pop("drawn_from", UNSET))

        def _parse_top(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        top = _parse_top(d.pop("top", UNSET))

        _ties = d.pop("ties", UNSET)
        ties: StageDefinitionTies | Unset
        if isinstance(_ties, Unset):
            ties = UNSET
        else:
            ties = check_stage_definition_ties(_ties)

        groups = d.pop("groups", UNSET)

        def _parse_starts_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        starts_at = _parse_starts_at(d.pop("starts_at", UNSET))

        def _parse_ends_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ends_at_type_0 = datetime.datetime.fromisoformat(data)

                return ends_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        ends_at = _parse_ends_at(d.pop("ends_at", UNSET))

        _confirm = d.pop("confirm", UNSET)
        confirm: StageDefinitionConfirm | Unset
        if isinstance(_confirm, Unset):
            confirm = UNSET
        else:
            confirm = check_stage_definition_confirm(_confirm)

        confirm_after_seconds = d.pop("confirm_after_seconds", UNSET)

        def _parse_options(data: object) -> None | StageDefinitionOptionsType0 | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                options_type_0 = StageDefinitionOptionsType0.from_dict(data)

                return options_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StageDefinitionOptionsType0 | Unset, data)

        options = _parse_options(d.pop("options", UNSET))

        def _parse_clock(data: object) -> Clock | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                clock_type_0 = Clock.from_dict(data)

                return clock_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Clock | None | Unset, data)

        clock = _parse_clock(d.pop("clock", UNSET))

        def _parse_entrants_per_table(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        entrants_per_table = _parse_entrants_per_table(d.pop("entrants_per_table", UNSET))

        def _parse_max_simultaneous_games(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        max_simultaneous_games = _parse_max_simultaneous_games(d.pop("max_simultaneous_games", UNSET))

        def _parse_rounds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(d.pop("rounds", UNSET))

        def _parse_games_per_match(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        games_per_match = _parse_games_per_match(d.pop("games_per_match", UNSET))

        def _parse_round_gap_seconds(data: object) -> float | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(float | None | Unset, data)

        round_gap_seconds = _parse_round_gap_seconds(d.pop("round_gap_seconds", UNSET))

        def _parse_same_deals(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        same_deals = _parse_same_deals(d.pop("same_deals", UNSET))

        def _parse_points(data: object) -> None | Points | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                points_type_0 = Points.from_dict(data)

                return points_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Points | Unset, data)

        points = _parse_points(d.pop("points", UNSET))

        def _parse_tiebreaks(data: object) -> list[StageDefinitionTiebreaksType0Item] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                tiebreaks_type_0 = []
                _tiebreaks_type_0 = data
                for tiebreaks_type_0_item_data in _tiebreaks_type_0:
                    tiebreaks_type_0_item = check_stage_definition_tiebreaks_type_0_item(tiebreaks_type_0_item_data)

                    tiebreaks_type_0.append(tiebreaks_type_0_item)

                return tiebreaks_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[StageDefinitionTiebreaksType0Item] | None | Unset, data)

        tiebreaks = _parse_tiebreaks(d.pop("tiebreaks", UNSET))

        def _parse_rated(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        rated = _parse_rated(d.pop("rated", UNSET))

        def _parse_advance_per_table(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        advance_per_table = _parse_advance_per_table(d.pop("advance_per_table", UNSET))

        def _parse_extra_games(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        extra_games = _parse_extra_games(d.pop("extra_games", UNSET))

        def _parse_third_place(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        third_place = _parse_third_place(d.pop("third_place", UNSET))

        def _parse_strike_out_leavers(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        strike_out_leavers = _parse_strike_out_leavers(d.pop("strike_out_leavers", UNSET))

        def _parse_cpu_seconds(data: object) -> float | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(float | None | Unset, data)

        cpu_seconds = _parse_cpu_seconds(d.pop("cpu_seconds", UNSET))

        def _parse_precision(data: object) -> float | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(float | None | Unset, data)

        precision = _parse_precision(d.pop("precision", UNSET))

        def _parse_final_games_per_entrant(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        final_games_per_entrant = _parse_final_games_per_entrant(d.pop("final_games_per_entrant", UNSET))

        stage_definition = cls(
            id=id,
            ruleset=ruleset,
            format_=format_,
            name=name,
            after=after,
            drawn_from=drawn_from,
            top=top,
            ties=ties,
            groups=groups,
            starts_at=starts_at,
            ends_at=ends_at,
            confirm=confirm,
            confirm_after_seconds=confirm_after_seconds,
            options=options,
            clock=clock,
            entrants_per_table=entrants_per_table,
            max_simultaneous_games=max_simultaneous_games,
            rounds=rounds,
            games_per_match=games_per_match,
            round_gap_seconds=round_gap_seconds,
            same_deals=same_deals,
            points=points,
            tiebreaks=tiebreaks,
            rated=rated,
            advance_per_table=advance_per_table,
            extra_games=extra_games,
            third_place=third_place,
            strike_out_leavers=strike_out_leavers,
            cpu_seconds=cpu_seconds,
            precision=precision,
            final_games_per_entrant=final_games_per_entrant,
        )

        stage_definition.additional_properties = d
        return stage_definition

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
