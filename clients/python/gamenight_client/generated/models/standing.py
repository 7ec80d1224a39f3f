from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.standing_status import StandingStatus, check_standing_status

if TYPE_CHECKING:
    from ..models.standing_tiebreaks import StandingTiebreaks


T = TypeVar("T", bound="Standing")


@_attrs_define
class Standing:
    """One line of the standings.

    Attributes:
        rank (int): 1 is best. Entrants whom no tie-break parts share a rank.
        entrant (str): The entrant's id.
        name (str):
        status (StandingStatus):
        seed (int | None):
        points (float):
        played (int): Finished matches, forfeits included and byes not.
        wins (int): Matches in which it was first alone.
        draws (int): Matches in which it shared first place.
        losses (int):
        byes (int):
        tiebreaks (StandingTiebreaks): Each of the tournament's, in order. More is better.
        out_in_round (int | None): The round in which it was knocked out.
        places (list[int]): How often it came first at its table, second, and so on.
        struck_out (bool): It left before half-way, and its results count for nobody.
    """

    rank: int
    entrant: str
    name: str
    status: StandingStatus
    seed: int | None
    points: float
    played: int
    wins: int
    draws: int
    losses: int
    byes: int
    tiebreaks: StandingTiebreaks
    out_in_round: int | None
    places: list[int]
    struck_out: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rank = self.rank

        entrant = self.entrant

        name = self.name

        status: str = self.status

        seed: int | None
        seed = self.seed

        points = self.points

        played = self.played

        wins = self.wins

        draws = self.draws

        losses = self.losses

        byes = self.byes

        tiebreaks = self.tiebreaks.to_dict()

        out_in_round: int | None
        out_in_round = self.out_in_round

        places = self.places

        struck_out = self.struck_out

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rank": rank,
                "entrant": entrant,
                "name": name,
                "status": status,
                "seed": seed,
                "points": points,
                "played": played,
                "wins": wins,
                "draws": draws,
                "losses": losses,
                "byes": byes,
                "tiebreaks": tiebreaks,
                "out_in_round": out_in_round,
                "places": places,
                "struck_out": struck_out,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.standing_tiebreaks import StandingTiebreaks  # noqa: PLC0415

        d = dict(src_dict)
        rank = d.pop("rank")

        entrant = d.pop("entrant")

        name = d.pop("name")

        status = check_standing_status(d.pop("status"))

        def _parse_seed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seed = _parse_seed(d.pop("seed"))

        points = d.pop("points")

        played = d.pop("played")

        wins = d.pop("wins")

        draws = d.pop("draws")

        losses = d.pop("losses")

        byes = d.pop("byes")

        tiebreaks = StandingTiebreaks.from_dict(d.pop("tiebreaks"))

        def _parse_out_in_round(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        out_in_round = _parse_out_in_round(d.pop("out_in_round"))

        places = cast(list[int], d.pop("places"))

        struck_out = d.pop("struck_out")

        standing = cls(
            rank=rank,
            entrant=entrant,
            name=name,
            status=status,
            seed=seed,
            points=points,
            played=played,
            wins=wins,
            draws=draws,
            losses=losses,
            byes=byes,
            tiebreaks=tiebreaks,
            out_in_round=out_in_round,
            places=places,
            struck_out=struck_out,
        )

        standing.additional_properties = d
        return standing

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
