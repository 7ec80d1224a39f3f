from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.new_tournament_format import (
    NewTournamentFormat,
    check_new_tournament_format,
)
from ..models.new_tournament_tiebreaks_item import (
    NewTournamentTiebreaksItem,
    check_new_tournament_tiebreaks_item,
)
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_clock import NewClock
    from ..models.new_points import NewPoints
    from ..models.new_tournament_options import NewTournamentOptions


T = TypeVar("T", bound="NewTournament")


@_attrs_define
class NewTournament:
    """A tournament to create.

    Attributes:
        name (str): What it is called.
        ruleset (str): The id of a ruleset.
        format_ (NewTournamentFormat): How it is paired.
        rounds (int | None | Unset): By default as many as the format needs.
        starts_at (datetime.datetime | None | Unset): With a time zone. Without it, the organiser starts the tournament.
        open_entry (bool | Unset): Anyone may join, which is the default. If false, only those invited.
        entrants_per_table (int | Unset): By default the fewest that the game allows.
        games_per_match (int | Unset): By default 1. The seats rotate from game to game.
        round_gap_seconds (float | Unset): From a round's end to the next one.
        max_simultaneous_games (int | Unset): For each entrant; by default 1.
        same_deals (bool | Unset): Every table of a round gets the same seeds, and is hidden until all are done.
        clock (NewClock | None | Unset): By default 30 s a move, and a bank of 120 s.
        options (NewTournamentOptions | Unset): For every game, as the ruleset's `options_schema` describes.
        points (NewPoints | Unset): A match is worth `win`, `draw` or `loss` against each rival, averaged over the
            rivals; or else `places`.
        tiebreaks (list[NewTournamentTiebreaksItem] | Unset): In the order in which they apply.
        rated (bool | Unset): Games with only named players change their ratings.
        advance_per_table (int | Unset): In a knockout, how many of each table go through; by default 1.
        cpu_seconds (float | Unset): A hosted bot's CPU time for each turn. By default the server's allowance.
        third_place (bool | Unset): In a knockout, the beaten semi-finalists play for third place.
        strike_out_leavers (bool | Unset): In a round robin or league, who leaves before half-way counts for nobody.
        stay_open (bool | Unset): A manual tournament waits for more matches until you finish it.
        extra_games (int | Unset): The most that a drawn knockout match adds before the seeds decide; by default 2.
        club (str | Unset): The id of a club that you organise. It holds the tournament, and any of its organisers may
            run it.
        private (bool | Unset): Only its club, or else its entrants, see it and its games. Always so in a private club.
    """

    name: str
    ruleset: str
    format_: NewTournamentFormat
    rounds: int | None | Unset = UNSET
    starts_at: datetime.datetime | None | Unset = UNSET
    open_entry: bool | Unset = UNSET
    entrants_per_table: int | Unset = UNSET
    games_per_match: int | Unset = UNSET
    round_gap_seconds: float | Unset = UNSET
    max_simultaneous_games: int | Unset = UNSET
    same_deals: bool | Unset = UNSET
    clock: NewClock | None | Unset = UNSET
    options: NewTournamentOptions | Unset = UNSET
    points: NewPoints | Unset = UNSET
    tiebreaks: list[NewTournamentTiebreaksItem] | Unset = UNSET
    rated: bool | Unset = UNSET
    advance_per_table: int | Unset = UNSET
    cpu_seconds: float | Unset = UNSET
    third_place: bool | Unset = UNSET
    strike_out_leavers: bool | Unset = UNSET
    stay_open: bool | Unset = UNSET
    extra_games: int | Unset = UNSET
    club: str | Unset = UNSET
    private: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.new_clock import NewClock  # noqa: PLC0415

        name = self.name

        ruleset = self.ruleset

        format_: str = self.format_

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

        open_entry = self.open_entry

        entrants_per_table = self.entrants_per_table

        games_per_match = self.games_per_match

        round_gap_seconds = self.round_gap_seconds

        max_simultaneous_games = self.max_simultaneous_games

        same_deals = self.same_deals

        clock: dict[str, Any] | None | Unset
        if isinstance(self.clock, Unset):
            clock = UNSET
        elif isinstance(self.clock, NewClock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        options: dict[str, Any] | Unset = UNSET
        if not isinstance(self.options, Unset):
            options = self.options.to_dict()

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

        cpu_seconds = self.cpu_seconds

        third_place = self.third_place

        strike_out_leavers = self.strike_out_leavers

        stay_open = self.stay_open

        extra_games = self.extra_games

        club = self.club

        private = self.private

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "ruleset": ruleset,
                "format": format_,
            }
        )
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at
        if open_entry is not UNSET:
            field_dict["open_entry"] = open_entry
        if entrants_per_table is not UNSET:
            field_dict["entrants_per_table"] = entrants_per_table
        if games_per_match is not UNSET:
            field_dict["games_per_match"] = games_per_match
        if round_gap_seconds is not UNSET:
            field_dict["round_gap_seconds"] = round_gap_seconds
        if max_simultaneous_games is not UNSET:
            field_dict["max_simultaneous_games"] = max_simultaneous_games
        if same_deals is not UNSET:
            field_dict["same_deals"] = same_deals
        if clock is not UNSET:
            field_dict["clock"] = clock
        if options is not UNSET:
            field_dict["options"] = options
        if points is not UNSET:
            field_dict["points"] = points
        if tiebreaks is not UNSET:
            field_dict["tiebreaks"] = tiebreaks
        if rated is not UNSET:
            field_dict["rated"] = rated
        if advance_per_table is not UNSET:
            field_dict["advance_per_table"] = advance_per_table
        if cpu_seconds is not UNSET:
            field_dict["cpu_seconds"] = cpu_seconds
        if third_place is not UNSET:
            field_dict["third_place"] = third_place
        if strike_out_leavers is not UNSET:
            field_dict["strike_out_leavers"] = strike_out_leavers
        if stay_open is not UNSET:
            field_dict["stay_open"] = stay_open
        if extra_games is not UNSET:
            field_dict["extra_games"] = extra_games
        if club is not UNSET:
            field_dict["club"] = club
        if private is not UNSET:
            field_dict["private"] = private

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.new_points import NewPoints  # noqa: PLC0415
        from ..models.new_tournament_options import NewTournamentOptions  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name")

        ruleset = d.pop("ruleset")

        format_ = check_new_tournament_format(d.pop("format"))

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

        open_entry = d.pop("open_entry", UNSET)

        entrants_per_table = d.pop("entrants_per_table", UNSET)

        games_per_match = d.pop("games_per_match", UNSET)

        round_gap_seconds = d.pop("round_gap_seconds", UNSET)

        max_simultaneous_games = d.pop("max_simultaneous_games", UNSET)

        same_deals = d.pop("same_deals", UNSET)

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

        _options = d.pop("options", UNSET)
        options: NewTournamentOptions | Unset
        if isinstance(_options, Unset):
            options = UNSET
        else:
            options = NewTournamentOptions.from_dict(_options)

        _points = d.pop("points", UNSET)
        points: NewPoints | Unset
        if isinstance(_points, Unset):
            points = UNSET
        else:
            points = NewPoints.from_dict(_points)

        _tiebreaks = d.pop("tiebreaks", UNSET)
        tiebreaks: list[NewTournamentTiebreaksItem] | Unset = UNSET
        if _tiebreaks is not UNSET:
            tiebreaks = []
            for tiebreaks_item_data in _tiebreaks:
                tiebreaks_item = check_new_tournament_tiebreaks_item(tiebreaks_item_data)

                tiebreaks.append(tiebreaks_item)

        rated = d.pop("rated", UNSET)

        advance_per_table = d.pop("advance_per_table", UNSET)

        cpu_seconds = d.pop("cpu_seconds", UNSET)

        third_place = d.pop("third_place", UNSET)

        strike_out_leavers = d.pop("strike_out_leavers", UNSET)

        stay_open = d.pop("stay_open", UNSET)

        extra_games = d.pop("extra_games", UNSET)

        club = d.pop("club", UNSET)

        private = d.pop("private", UNSET)

        new_tournament = cls(
            name=name,
            ruleset=ruleset,
            format_=format_,
            rounds=rounds,
            starts_at=starts_at,
            open_entry=open_entry,
            entrants_per_table=entrants_per_table,
            games_per_match=games_per_match,
            round_gap_seconds=round_gap_seconds,
            max_simultaneous_games=max_simultaneous_games,
            same_deals=same_deals,
            clock=clock,
            options=options,
            points=points,
            tiebreaks=tiebreaks,
            rated=rated,
            advance_per_table=advance_per_table,
            cpu_seconds=cpu_seconds,
            third_place=third_place,
            strike_out_leavers=strike_out_leavers,
            stay_open=stay_open,
            extra_games=extra_games,
            club=club,
            private=private,
        )

        return new_tournament
