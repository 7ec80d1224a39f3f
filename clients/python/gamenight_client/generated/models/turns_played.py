from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.game import Game
    from ..models.move_accepted import MoveAccepted
    from ..models.move_refused import MoveRefused
    from ..models.tournament_invitation import TournamentInvitation


T = TypeVar("T", bound="TurnsPlayed")


@_attrs_define
class TurnsPlayed:
    """What became of the moves, and what waits for the player now.

    Attributes:
        items (list[Game]): A game as my seat sees it, for each new turn of mine that is still open.
        ended (list[Game]): The same for each of my seats whose game has ended.
        invitations (list[Game]): Games with a seat that names me.
        cursor (str): Send this as `?after=` next time.
        tournament_invitations (list[TournamentInvitation]): Tournaments that wait for me to accept or decline.
        results (list[MoveAccepted | MoveRefused]): One for each move, in order.
        joined (list[MoveAccepted | MoveRefused]): One for each of `join`.
    """

    items: list[Game]
    ended: list[Game]
    invitations: list[Game]
    cursor: str
    tournament_invitations: list[TournamentInvitation]
    results: list[MoveAccepted | MoveRefused]
    joined: list[MoveAccepted | MoveRefused]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.move_accepted import MoveAccepted  # noqa: PLC0415

        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        ended = []
        for ended_item_data in self.ended:
            ended_item = ended_item_data.to_dict()
            ended.append(ended_item)

        invitations = []
        for invitations_item_data in self.invitations:
            invitations_item = invitations_item_data.to_dict()
            invitations.append(invitations_item)

        cursor = self.cursor

        tournament_invitations = []
        for tournament_invitations_item_data in self.tournament_invitations:
            tournament_invitations_item = tournament_invitations_item_data.to_dict()
            tournament_invitations.append(tournament_invitations_item)

        results = []
        for results_item_data in self.results:
            results_item: dict[str, Any]
            if isinstance(results_item_data, MoveAccepted):
                results_item = results_item_data.to_dict()
            else:
                results_item = results_item_data.to_dict()

            results.append(results_item)

        joined = []
        for joined_item_data in self.joined:
            joined_item: dict[str, Any]
            if isinstance(joined_item_data, MoveAccepted):
                joined_item = joined_item_data.to_dict()
            else:
                joined_item = joined_item_data.to_dict()

            joined.append(joined_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "items": items,
                "ended": ended,
                "invitations": invitations,
                "cursor": cursor,
                "tournament_invitations": tournament_invitations,
                "results": results,
                "joined": joined,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.game import Game  # noqa: PLC0415
        from ..models.move_accepted import MoveAccepted  # noqa: PLC0415
        from ..models.move_refused import MoveRefused  # noqa: PLC0415
        from ..models.tournament_invitation import TournamentInvitation  # noqa: PLC0415

        d = dict(src_dict)
        items = []
        _items = d.pop("items")
        for items_item_data in _items:
            items_item = Game.from_dict(items_item_data)

            items.append(items_item)

        ended = []
        _ended = d.pop("ended")
        for ended_item_data in _ended:
            ended_item = Game.from_dict(ended_item_data)

            ended.append(ended_item)

        invitations = []
        _invitations = d.pop("invitations")
        for invitations_item_data in _invitations:
            invitations_item = Game.from_dict(invitations_item_data)

            invitations.append(invitations_item)

        cursor = d.pop("cursor")

        tournament_invitations = []
        _tournament_invitations = d.pop("tournament_invitations")
        for tournament_invitations_item_data in _tournament_invitations:
            tournament_invitations_item = TournamentInvitation.from_dict(tournament_invitations_item_data)

            tournament_invitations.append(tournament_invitations_item)

        results = []
        _results = d.pop("results")
        for results_item_data in _results:

            def _parse_results_item(data: object) -> MoveAccepted | MoveRefused:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    results_item_type_0 = MoveAccepted.from_dict(data)

                    return results_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                results_item_type_1 = MoveRefused.from_dict(data)

                return results_item_type_1

            results_item = _parse_results_item(results_item_data)

            results.append(results_item)

        joined = []
        _joined = d.pop("joined")
        for joined_item_data in _joined:

            def _parse_joined_item(data: object) -> MoveAccepted | MoveRefused:
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    joined_item_type_0 = MoveAccepted.from_dict(data)

                    return joined_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                joined_item_type_1 = MoveRefused.from_dict(data)

                return joined_item_type_1

            joined_item = _parse_joined_item(joined_item_data)

            joined.append(joined_item)

        turns_played = cls(
            items=items,
            ended=ended,
            invitations=invitations,
            cursor=cursor,
            tournament_invitations=tournament_invitations,
            results=results,
            joined=joined,
        )

        turns_played.additional_properties = d
        return turns_played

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
