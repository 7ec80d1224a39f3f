from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.new_stage_confirm import NewStageConfirm, check_new_stage_confirm
from ..models.new_stage_format import NewStageFormat, check_new_stage_format
from ..models.new_stage_tiebreaks_item import (
    NewStageTiebreaksItem,
    check_new_stage_tiebreaks_item,
)
from ..models.new_stage_ties import NewStageTies, check_new_stage_ties
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_clock import NewClock
    from ..models.new_points import NewPoints
    from ..models.new_stage_options import NewStageOptions


T = TypeVar("T", bound="NewStage")


@_attrs_define
class NewStage:
    """A stage. Beside its own fields it takes the terms of a tournament, or of a ladder.

    Attributes:
        ruleset (str): The id of a ruleset.
        format_ (NewStageFormat): A tournament's format, or `ladder`.
        id (str): By which other stages and later amendments name it.
        name (str | Unset): What it is called; by default its id.
        ends_at (datetime.datetime | None | Unset): For a ladder: when its versions are frozen. By default
            `submissions_close_at`.
        max_simultaneous_games (int | Unset): For each entrant; by default 1.
        final_games_per_entrant (int | Unset): The budget of games after the versions are frozen; by default 200.
        options (NewStageOptions | Unset): For every game, as the ruleset's `options_schema` describes.
        entrants_per_table (int | Unset): By default the fewest that the game allows.
        clock (NewClock | None | Unset): By default 30 s a move, and a bank of 120 s.
        cpu_seconds (float | Unset): A hosted bot's CPU time for each turn. By default the server's allowance.
        precision (float | Unset): A version is placed once its 95 % interval is within this many Elo; by default 50.
        rounds (int | None | Unset): By default as many as the format needs.
        starts_at (datetime.datetime | None | Unset): With a time zone. It does not start before this.
        games_per_match (int | Unset): By default 1. The seats rotate from game to game.
        round_gap_seconds (float | Unset): From a round's end to the next one.
        same_deals (bool | Unset): Every table of a round gets the same seeds, and is hidden until all are done.
        points (NewPoints | Unset): A match is worth `win`, `draw` or `loss` against each rival, averaged over the
            rivals; or else `places`.
        tiebreaks (list[NewStageTiebreaksItem] | Unset): In the order in which they apply.
        rated (bool | Unset): Games with only named players change their ratings.
        advance_per_table (int | Unset): In a knockout, how many of each table go through; by default 1.
        third_place (bool | Unset): In a knockout, the beaten semi-finalists play for third place.
        strike_out_leavers (bool | Unset): In a round robin or league, who leaves before half-way counts for nobody.
        extra_games (int | Unset): The most that a drawn knockout match adds before the seeds decide; by default 2.
        after (list[str] | Unset): Stages that must be confirmed first. By default the one before, or those of
            `drawn_from`.
        drawn_from (list[str] | Unset): Earlier stages whose results seed it, and with `top` give its field.
        top (int | Unset): How many go through from each group or stage of `drawn_from`. By default all.
        ties (NewStageTies | Unset): What settles a tie across that cut; by default `seed`.
        groups (int | Unset): How many tournaments the field is dealt into; by default 1.
        confirm (NewStageConfirm | Unset): Who confirms its result; by default it is `automatic`.
        confirm_after_seconds (float | Unset): Time for corrections, if automatic.
    """

    ruleset: str
    format_: NewStageFormat
    id: str
    name: str | Unset = UNSET
    ends_at: datetime.datetime | None | Unset = UNSET
    max_simultaneous_games: int | Unset = UNSET
    final_games_per_entrant: int | Unset = UNSET
    options: NewStageOptions | Unset = UNSET
    entrants_per_table: int | Unset = UNSET
    clock: NewClock | None | Unset = UNSET
    cpu_seconds: float | Unset = UNSET
    precision: float | Unset = UNSET
    rounds: int | None | Unset = UNSET
    starts_at: datetime.datetime | None | Unset = UNSET
    games_per_match: int | Unset = UNSET
    round_gap_seconds: float | Unset = UNSET
    same_deals: bool | Unset = UNSET
    points: NewPoints | Unset = UNSET
    tiebreaks: list[NewStageTiebreaksItem] | Unset = UNSET
    rated: bool | Unset = UNSET
    advance_per_table: int | Unset = UNSET
    third_place: bool | Unset = UNSET
    strike_out_leavers: bool | Unset = UNSET
    extra_games: int | Unset = UNSET
    after: list[str] | Unset = UNSET
    drawn_from: list[str] | Unset = UNSET
    top: int | Unset = UNSET
    ties: NewStageTies | Unset = UNSET
    groups: int | Unset = UNSET
    confirm: NewStageConfirm | Unset = UNSET
    confirm_after_seconds: float | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.new_clock import NewClock  # noqa: PLC0415

        ruleset = self.ruleset

        format_: str = self.format_

        id = self.id

        name = self.name

        ends_at: None | str | Unset
        if isinstance(self.ends_at, Unset):
            ends_at = UNSET
        elif isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        max_simultaneous_games = self.max_simultaneous_games

        final_games_per_entrant = self.final_games_per_entrant

        options: dict[str, Any] | Unset = UNSET
        if not isinstance(self.options, Unset):
            options = self.options.to_dict()

        entrants_per_table = self.entrants_per_table

        clock: dict[str, Any] | None | Unset
        if isinstance(self.clock, Unset):
            clock = UNSET
        elif isinstance(self.clock, NewClock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        cpu_seconds = self.cpu_seconds

        precision = self.precision

        rounds: int | None | Unset
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds

        starts_at: None | str | Unset
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        games_per_match = self.games_per_match

        round_gap_seconds = self.round_gap_seconds

        same_deals = self.same_deals

        points: dict[str, Any] | Unset = UNSET
        if not isinstance(self.points, Unset):
            points = self.points.to_dict()

        tiebreaks: list[str] | Unset = UNSET
        if not isinstance(self.tiebreaks, Unset):
            tiebreaks = []
            for tiebreaks_item_data in self.tiebreaks:
                tiebreaks_item: str = tiebreaks_item_data
                tiebreaks.append(tiebreaks_item)

        rated = self.rated

        advance_per_table = self.advance_per_table

        third_place = self.third_place

        strike_out_leavers = self.strike_out_leavers

        extra_games = self.extra_games

        after: list[str] | Unset = UNSET
        if not isinstance(self.after, Unset):
            after = self.after

        drawn_from: list[str] | Unset = UNSET
        if not isinstance(self.drawn_from, Unset):
            drawn_from = self.drawn_from

        top = self.top

        ties: str | Unset = UNSET
        if not isinstance(self.ties, Unset):
            ties = self.ties

        groups = self.groups

        confirm: str | Unset = UNSET
        if not isinstance(self.confirm, Unset):
            confirm = self.confirm

        confirm_after_seconds = self.confirm_after_seconds

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "ruleset": ruleset,
                "format": format_,
                "id": id,
            }
        )
        if name is not UNSET:
            field_dict["name"] = name
        if ends_at is not UNSET:
            field_dict["ends_at"] = ends_at
        if max_simultaneous_games is not UNSET:
            field_dict["max_simultaneous_games"] = max_simultaneous_games
        if final_games_per_entrant is not UNSET:
            field_dict["final_games_per_entrant"] = final_games_per_entrant
        if options is not UNSET:
            field_dict["options"] = options
        if entrants_per_table is not UNSET:
            field_dict["entrants_per_table"] = entrants_per_table
        if clock is not UNSET:
            field_dict["clock"] = clock
        if cpu_seconds is not UNSET:
            field_dict["cpu_seconds"] = cpu_seconds
        if precision is not UNSET:
            field_dict["precision"] = precision
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at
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
        if third_place is not UNSET:
            field_dict["third_place"] = third_place
        if strike_out_leavers is not UNSET:
            field_dict["strike_out_leavers"] = strike_out_leavers
        if extra_games is not UNSET:
            field_dict["extra_games"] = extra_games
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
        if confirm is not UNSET:
            field_dict["confirm"] = confirm
        if confirm_after_seconds is not UNSET:
            field_dict["confirm_after_seconds"] = confirm_after_seconds

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.new_points import NewPoints  # noqa: PLC0415
        from ..models.new_stage_options import NewStageOptions  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = d.pop("ruleset")

        format_ = check_new_stage_format(d.pop("format"))

        id = d.pop("id")

        name = d.pop("name", UNSET)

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

        max_simultaneous_games = d.pop("max_simultaneous_games", UNSET)

        final_games_per_entrant = d.pop("final_games_per_entrant", UNSET)

        _options = d.pop("options", UNSET)
        options: NewStageOptions | Unset
        if isinstance(_options, Unset):
            options = UNSET
        else:
            options = NewStageOptions.from_dict(_options)

        entrants_per_table = d.pop("entrants_per_table", UNSET)

        def _parse_clock(data: object) -> NewClock | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                clock_type_0 = NewClock.from_dict(data)

                return clock_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(NewClock | None | Unset, data)

        clock = _parse_clock(d.pop("clock", UNSET))

        cpu_seconds = d.pop("cpu_seconds", UNSET)

        precision = d.pop("precision", UNSET)

        def _parse_rounds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(d.pop("rounds", UNSET))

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

        games_per_match = d.pop("games_per_match", UNSET)

        round_gap_seconds = d.pop("round_gap_seconds", UNSET)

        same_deals = d.pop("same_deals", UNSET)

        _points = d.pop("points", UNSET)
        points: NewPoints | Unset
        if isinstance(_points, Unset):
            points = UNSET
        else:
            points = NewPoints.from_dict(_points)

        _tiebreaks = d.pop("tiebreaks", UNSET)
        tiebreaks: list[NewStageTiebreaksItem] | Unset = UNSET
        if _tiebreaks is not UNSET:
            tiebreaks = []
            for tiebreaks_item_data in _tiebreaks:
                tiebreaks_item = check_new_stage_tiebreaks_item(tiebreaks_item_data)

                tiebreaks.append(tiebreaks_item)

        rated = d.pop("rated", UNSET)

        advance_per_table = d.pop("advance_per_table", UNSET)

        third_place = d.pop("third_place", UNSET)

        strike_out_leavers = d.pop("strike_out_leavers", UNSET)

        extra_games = d.pop("extra_games", UNSET)

        after = cast(list[str], d.pop("after", UNSET))

        drawn_from = cast(list[str], d.pop("drawn_from", UNSET))

        top = d.pop("top", UNSET)

        _ties = d.pop("ties", UNSET)
        ties: NewStageTies | Unset
        if isinstance(_ties, Unset):
            ties = UNSET
        else:
            ties = check_new_stage_ties(_ties)

        groups = d.pop("groups", UNSET)

        _confirm = d.pop("confirm", UNSET)
        confirm: NewStageConfirm | Unset
        if isinstance(_confirm, Unset):
            confirm = UNSET
        else:
            confirm = check_new_stage_confirm(_confirm)

        confirm_after_seconds = d.pop("confirm_after_seconds", UNSET)

        new_stage = cls(
            ruleset=ruleset,
            format_=format_,
            id=id,
            name=name,
            ends_at=ends_at,
            max_simultaneous_games=max_simultaneous_games,
            final_games_per_entrant=final_games_per_entrant,
            options=options,
            entrants_per_table=entrants_per_table,
            clock=clock,
            cpu_seconds=cpu_seconds,
            precision=precision,
            rounds=rounds,
            starts_at=starts_at,
            games_per_match=games_per_match,
            round_gap_seconds=round_gap_seconds,
            same_deals=same_deals,
            points=points,
            tiebreaks=tiebreaks,
            rated=rated,
            advance_per_table=advance_per_table,
            third_place=third_place,
            strike_out_leavers=strike_out_leavers,
            extra_games=extra_games,
            after=after,
            drawn_from=drawn_from,
            top=top,
            ties=ties,
            groups=groups,
            confirm=confirm,
            confirm_after_seconds=confirm_after_seconds,
        )

        return new_stage
