from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.tournament_format import TournamentFormat, check_tournament_format
from ..models.tournament_status import TournamentStatus, check_tournament_status
from ..models.tournament_tiebreaks_item import (
    TournamentTiebreaksItem,
    check_tournament_tiebreaks_item,
)

if TYPE_CHECKING:
    from ..models.clock import Clock
    from ..models.options import Options
    from ..models.points import Points
    from ..models.progress import Progress


T = TypeVar("T", bound="Tournament")


@_attrs_define
class Tournament:
    """A tournament: its terms with their defaults filled in, and how far it has come.

    Attributes:
        id (str):
        name (str):
        ruleset (str):
        format_ (TournamentFormat):
        status (TournamentStatus):
        organiser (str): The organiser's name.
        version (int): The `id` of its last event.
        outlook (None | str): Before the start: what would happen if it started now.
        entrant_count (int): How many entrants are active.
        round_ (int): The last round that has been paired; 0 before the first.
        rounds (int | None): How many there will be, where that is known.
        next_round_at (datetime.datetime | None): Between rounds: when the next is due.
        progress (Progress): How much has been paired or started so far, and how much of that is over.
        entrants_per_table (int): The largest table.
        team_size (int): How many seats an entrant fills.
        games_per_match (int):
        starts_at (datetime.datetime | None): When it starts by itself; null if the organiser starts it.
        round_gap_seconds (float): From a round's end to the next one.
        max_simultaneous_games (int): For each entrant.
        same_deals (bool): Every table of a round gets the same seeds.
        clock (Clock): A seat has `move_seconds` for each move, and then draws on `bank_seconds`, which last the whole
            game.
        options (Options): A game's options: see the `...Options` of its ruleset.
        points (None | Points): Null in a league, which uses Devil Points.
        tiebreaks (list[TournamentTiebreaksItem]): In the order in which they apply.
        rated (bool):
        open_entry (bool): Anyone may join.
        advance_per_table (int): In a knockout, how many of each table go through.
        extra_games (int): The most that a drawn knockout match adds before the seeds decide.
        created_at (datetime.datetime):
        started_at (datetime.datetime | None):
        ended_at (datetime.datetime | None):
        cpu_seconds (float | None): A hosted bot's CPU time for each turn; null for the server's own allowance.
        third_place (bool): A knockout's beaten semi-finalists play for third place.
        strike_out_leavers (bool): Who leaves before half-way counts for nobody.
        stay_open (bool): A manual tournament runs until the organiser finishes it.
        start_refused (bool): It could not start on time, and waits for the organiser.
        warnings (list[str]): Before the start: terms that are probably a mistake.
        club (None | str): The id of the club that holds it.
        private (bool): Only its club, or else its entrants, see it and its games.
    """

    id: str
    name: str
    ruleset: str
    format_: TournamentFormat
    status: TournamentStatus
    organiser: str
    version: int
    outlook: None | str
    entrant_count: int
    round_: int
    rounds: int | None
    next_round_at: datetime.datetime | None
    progress: Progress
    entrants_per_table: int
    team_size: int
    games_per_match: int
    starts_at: datetime.datetime | None
    round_gap_seconds: float
    max_simultaneous_games: int
    same_deals: bool
    clock: Clock
    options: Options
    points: None | Points
    tiebreaks: list[TournamentTiebreaksItem]
    rated: bool
    open_entry: bool
    advance_per_table: int
    extra_games: int
    created_at: datetime.datetime
    started_at: datetime.datetime | None
    ended_at: datetime.datetime | None
    cpu_seconds: float | None
    third_place: bool
    strike_out_leavers: bool
    stay_open: bool
    start_refused: bool
    warnings: list[str]
    club: None | str
    private: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.points import Points  # noqa: PLC0415

        id = self.id

        name = self.name

        ruleset = self.ruleset

        format_: str = self.format_

        status: str = self.status

        organiser = self.organiser

        version = self.version

        outlook: None | str
        outlook = self.outlook

        entrant_count = self.entrant_count

        round_ = self.round_

        rounds: int | None
        rounds = self.rounds

        next_round_at: None | str
        if isinstance(self.next_round_at, datetime.datetime):
            next_round_at = self.next_round_at.isoformat()
        else:
            next_round_at = self.next_round_at

        progress = self.progress.to_dict()

        entrants_per_table = self.entrants_per_table

        team_size = self.team_size

        games_per_match = self.games_per_match

        starts_at: None | str
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        round_gap_seconds = self.round_gap_seconds

        max_simultaneous_games = self.max_simultaneous_games

        same_deals = self.same_deals

        clock = self.clock.to_dict()

        options = self.options.to_dict()

        points: dict[str, Any] | None
        if isinstance(self.points, Points):
            points = self.points.to_dict()
        else:
            points = self.points

        tiebreaks = []
        for tiebreaks_item_data in self.tiebreaks:
            tiebreaks_item: str = tiebreaks_item_data
            tiebreaks.append(tiebreaks_item)

        rated = self.rated

        open_entry = self.open_entry

        advance_per_table = self.advance_per_table

        extra_games = self.extra_games

        created_at = self.created_at.isoformat()

        started_at: None | str
        if isinstance(self.started_at, datetime.datetime):
            started_at = self.started_at.isoformat()
        else:
            started_at = self.started_at

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        cpu_seconds: float | None
        cpu_seconds = self.cpu_seconds

        third_place = self.third_place

        strike_out_leavers = self.strike_out_leavers

        stay_open = self.stay_open

        start_refused = self.start_refused

        warnings = self.warnings

        club: None | str
        club = self.club

        private = self.private

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "ruleset": ruleset,
                "format": format_,
                "status": status,
                "organiser": organiser,
                "version": version,
                "outlook": outlook,
                "entrant_count": entrant_count,
                "round": round_,
                "rounds": rounds,
                "next_round_at": next_round_at,
                "progress": progress,
                "entrants_per_table": entrants_per_table,
                "team_size": team_size,
                "games_per_match": games_per_match,
                "starts_at": starts_at,
                "round_gap_seconds": round_gap_seconds,
                "max_simultaneous_games": max_simultaneous_games,
                "same_deals": same_deals,
                "clock": clock,
                "options": options,
                "points": points,
                "tiebreaks": tiebreaks,
                "rated": rated,
                "open_entry": open_entry,
                "advance_per_table": advance_per_table,
                "extra_games": extra_games,
                "created_at": created_at,
                "started_at": started_at,
                "ended_at": ended_at,
                "cpu_seconds": cpu_seconds,
                "third_place": third_place,
                "strike_out_leavers": strike_out_leavers,
                "stay_open": stay_open,
                "start_refused": start_refused,
                "warnings": warnings,
                "club": club,
                "private": private,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.options import Options  # noqa: PLC0415
        from ..models.points import Points  # noqa: PLC0415
        from ..models.progress import Progress  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        ruleset = d.pop("ruleset")

        format_ = check_tournament_format(d.pop("format"))

        status = check_tournament_status(d.pop("status"))

        organiser = d.pop("organiser")

        version = d.pop("version")

        def _parse_outlook(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        outlook = _parse_outlook(d.pop("outlook"))

        entrant_count = d.pop("entrant_count")

        round_ = d.pop("round")

        def _parse_rounds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rounds = _parse_rounds(d.pop("rounds"))

        def _parse_next_round_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                next_round_at_type_0 = datetime.datetime.fromisoformat(data)

                return next_round_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        next_round_at = _parse_next_round_at(d.pop("next_round_at"))

        progress = Progress.from_dict(d.pop("progress"))

        entrants_per_table = d.pop("entrants_per_table")

        team_size = d.pop("team_size")

        games_per_match = d.pop("games_per_match")

        def _parse_starts_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        starts_at = _parse_starts_at(d.pop("starts_at"))

        round_gap_seconds = d.pop("round_gap_seconds")

        max_simultaneous_games = d.pop("max_simultaneous_games")

        same_deals = d.pop("same_deals")

        clock = Clock.from_dict(d.pop("clock"))

        options = Options.from_dict(d.pop("options"))

        def _parse_points(data: object) -> None | Points:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                points_type_0 = Points.from_dict(data)

                return points_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Points, data)

        points = _parse_points(d.pop("points"))

        tiebreaks = []
        _tiebreaks = d.pop("tiebreaks")
        for tiebreaks_item_data in _tiebreaks:
            tiebreaks_item = check_tournament_tiebreaks_item(tiebreaks_item_data)

            tiebreaks.append(tiebreaks_item)

        rated = d.pop("rated")

        open_entry = d.pop("open_entry")

        advance_per_table = d.pop("advance_per_table")

        extra_games = d.pop("extra_games")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_started_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                started_at_type_0 = datetime.datetime.fromisoformat(data)

                return started_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        started_at = _parse_started_at(d.pop("started_at"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ended_at_type_0 = datetime.datetime.fromisoformat(data)

                return ended_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        def _parse_cpu_seconds(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        cpu_seconds = _parse_cpu_seconds(d.pop("cpu_seconds"))

        third_place = d.pop("third_place")

        strike_out_leavers = d.pop("strike_out_leavers")

        stay_open = d.pop("stay_open")

        start_refused = d.pop("start_refused")

        warnings = cast(list[str], d.pop("warnings"))

        def _parse_club(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        club = _parse_club(d.pop("club"))

        private = d.pop("private")

        tournament = cls(
            id=id,
            name=name,
            ruleset=ruleset,
            format_=format_,
            status=status,
            organiser=organiser,
            version=version,
            outlook=outlook,
            entrant_count=entrant_count,
            round_=round_,
            rounds=rounds,
            next_round_at=next_round_at,
            progress=progress,
            entrants_per_table=entrants_per_table,
            team_size=team_size,
            games_per_match=games_per_match,
            starts_at=starts_at,
            round_gap_seconds=round_gap_seconds,
            max_simultaneous_games=max_simultaneous_games,
            same_deals=same_deals,
            clock=clock,
            options=options,
            points=points,
            tiebreaks=tiebreaks,
            rated=rated,
            open_entry=open_entry,
            advance_per_table=advance_per_table,
            extra_games=extra_games,
            created_at=created_at,
            started_at=started_at,
            ended_at=ended_at,
            cpu_seconds=cpu_seconds,
            third_place=third_place,
            strike_out_leavers=strike_out_leavers,
            stay_open=stay_open,
            start_refused=start_refused,
            warnings=warnings,
            club=club,
            private=private,
        )

        tournament.additional_properties = d
        return tournament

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
