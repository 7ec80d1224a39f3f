from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_clock import NewClock
    from ..models.new_ladder_options import NewLadderOptions


T = TypeVar("T", bound="NewLadder")


@_attrs_define
class NewLadder:
    """A ladder to create.

    Attributes:
        name (str): What it is called.
        ruleset (str): The id of a ruleset.
        ends_at (datetime.datetime | None | Unset): When the versions are frozen, with a time zone. Without it, the
            organiser ends it.
        max_simultaneous_games (int | Unset): In all; by default 16.
        max_bots_per_owner (int | None | Unset): By default there is no limit.
        final_games_per_entrant (int | Unset): The budget of games after the versions are frozen; by default 200.
        options (NewLadderOptions | Unset): As the ruleset's `options_schema` describes; by default its
            `contest_table`'s.
        entrants_per_table (int | Unset): A bot plays a whole side. By default the `contest_table`'s, or with other
            options the fewest.
        clock (NewClock | Unset): Time limits. A house bot has none.
        cpu_seconds (float | Unset): A hosted bot's allowance for each turn; by default the server's.
        precision (float | Unset): A version is placed once its 95 % interval is within this many Elo; by default 50.
        club (str | Unset): The id of a club that you organise. It holds the ladder, and any of its organisers may run
            it.
        private (bool | Unset): Only its club, or else those whom you invite, see it. Always so in a private club.
    """

    name: str
    ruleset: str
    ends_at: datetime.datetime | None | Unset = UNSET
    max_simultaneous_games: int | Unset = UNSET
    max_bots_per_owner: int | None | Unset = UNSET
    final_games_per_entrant: int | Unset = UNSET
    options: NewLadderOptions | Unset = UNSET
    entrants_per_table: int | Unset = UNSET
    clock: NewClock | Unset = UNSET
    cpu_seconds: float | Unset = UNSET
    precision: float | Unset = UNSET
    club: str | Unset = UNSET
    private: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        ruleset = self.ruleset

        ends_at: None | str | Unset
        if isinstance(self.ends_at, Unset):
            ends_at = UNSET
        elif isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        max_simultaneous_games = self.max_simultaneous_games

        max_bots_per_owner: int | None | Unset
        if isinstance(self.max_bots_per_owner, Unset):
            max_bots_per_owner = UNSET
        else:
            max_bots_per_owner = self.max_bots_per_owner

        final_games_per_entrant = self.final_games_per_entrant

        options: dict[str, Any] | Unset = UNSET
        if not isinstance(self.options, Unset):
            options = self.options.to_dict()

        entrants_per_table = self.entrants_per_table

        clock: dict[str, Any] | Unset = UNSET
        if not isinstance(self.clock, Unset):
            clock = self.clock.to_dict()

        cpu_seconds = self.cpu_seconds

        precision = self.precision

        club = self.club

        private = self.private

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "ruleset": ruleset,
            }
        )
        if ends_at is not UNSET:
            field_dict["ends_at"] = ends_at
        if max_simultaneous_games is not UNSET:
            field_dict["max_simultaneous_games"] = max_simultaneous_games
        if max_bots_per_owner is not UNSET:
            field_dict["max_bots_per_owner"] = max_bots_per_owner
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
        if club is not UNSET:
            field_dict["club"] = club
        if private is not UNSET:
            field_dict["private"] = private

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.new_ladder_options import NewLadderOptions  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name")

        ruleset = d.pop("ruleset")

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

        def _parse_max_bots_per_owner(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        max_bots_per_owner = _parse_max_bots_per_owner(d.pop("max_bots_per_owner", UNSET))

        final_games_per_entrant = d.pop("final_games_per_entrant", UNSET)

        _options = d.pop("options", UNSET)
        options: NewLadderOptions | Unset
        if isinstance(_options, Unset):
            options = UNSET
        else:
            options = NewLadderOptions.from_dict(_options)

        entrants_per_table = d.pop("entrants_per_table", UNSET)

        _clock = d.pop("clock", UNSET)
        clock: NewClock | Unset
        if isinstance(_clock, Unset):
            clock = UNSET
        else:
            clock = NewClock.from_dict(_clock)

        cpu_seconds = d.pop("cpu_seconds", UNSET)

        precision = d.pop("precision", UNSET)

        club = d.pop("club", UNSET)

        private = d.pop("private", UNSET)

        new_ladder = cls(
            name=name,
            ruleset=ruleset,
            ends_at=ends_at,
            max_simultaneous_games=max_simultaneous_games,
            max_bots_per_owner=max_bots_per_owner,
            final_games_per_entrant=final_games_per_entrant,
            options=options,
            entrants_per_table=entrants_per_table,
            clock=clock,
            cpu_seconds=cpu_seconds,
            precision=precision,
            club=club,
            private=private,
        )

        return new_ladder
