from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_clock import NewClock
    from ..models.new_game_options import NewGameOptions
    from ..models.new_seat import NewSeat


T = TypeVar("T", bound="NewGame")


@_attrs_define
class NewGame:
    """A game to create.

    Attributes:
        ruleset (str): The id of a ruleset.
        seats (list[NewSeat]): From seat 0.
        options (NewGameOptions | Unset): As the ruleset's `options_schema` describes.
        clock (NewClock | None | Unset): By default there is none.
        private (bool | Unset): Only its players can see it.
        rated (bool | Unset): Needs different named players on its sides, a clock and the default options.
        take_open_seat (bool | Unset): If someone is waiting at an open table on the same terms, sit down there instead
            of laying one.
        seed (int | str | Unset): For debugging: the same seed deals the same game, and a replay's seed deals that game
            again.
    """

    ruleset: str
    seats: list[NewSeat]
    options: NewGameOptions | Unset = UNSET
    clock: NewClock | None | Unset = UNSET
    private: bool | Unset = UNSET
    rated: bool | Unset = UNSET
    take_open_seat: bool | Unset = UNSET
    seed: int | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.new_clock import NewClock  # noqa: PLC0415

        ruleset = self.ruleset

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        options: dict[str, Any] | Unset = UNSET
        if not isinstance(self.options, Unset):
            options = self.options.to_dict()

        clock: dict[str, Any] | None | Unset
        if isinstance(self.clock, Unset):
            clock = UNSET
        elif isinstance(self.clock, NewClock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        private = self.private

        rated = self.rated

        take_open_seat = self.take_open_seat

        seed: int | str | Unset
        if isinstance(self.seed, Unset):
            seed = UNSET
        else:
            seed = self.seed

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "ruleset": ruleset,
                "seats": seats,
            }
        )
        if options is not UNSET:
            field_dict["options"] = options
        if clock is not UNSET:
            field_dict["clock"] = clock
        if private is not UNSET:
            field_dict["private"] = private
        if rated is not UNSET:
            field_dict["rated"] = rated
        if take_open_seat is not UNSET:
            field_dict["take_open_seat"] = take_open_seat
        if seed is not UNSET:
            field_dict["seed"] = seed

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.new_game_options import NewGameOptions  # noqa: PLC0415
        from ..models.new_seat import NewSeat  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = d.pop("ruleset")

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = NewSeat.from_dict(seats_item_data)

            seats.append(seats_item)

        _options = d.pop("options", UNSET)
        options: NewGameOptions | Unset
        if isinstance(_options, Unset):
            options = UNSET
        else:
            options = NewGameOptions.from_dict(_options)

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

        private = d.pop("private", UNSET)

        rated = d.pop("rated", UNSET)

        take_open_seat = d.pop("take_open_seat", UNSET)

        def _parse_seed(data: object) -> int | str | Unset:
            if isinstance(data, Unset):
                return data
            return cast(int | str | Unset, data)

        seed = _parse_seed(d.pop("seed", UNSET))

        new_game = cls(
            ruleset=ruleset,
            seats=seats,
            options=options,
            clock=clock,
            private=private,
            rated=rated,
            take_open_seat=take_open_seat,
            seed=seed,
        )

        return new_game
