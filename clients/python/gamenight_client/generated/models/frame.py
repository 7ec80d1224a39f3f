from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.criteria_view import CriteriaView
    from ..models.lyndig_view import LyndigView
    from ..models.skating_view import SkatingView
    from ..models.skiing_view import SkiingView
    from ..models.toboggan_view import TobogganView
    from ..models.unknown_view import UnknownView
    from ..models.winter_war_view import WinterWarView


T = TypeVar("T", bound="Frame")


@_attrs_define
class Frame:
    """The table as a turn began, or as the game ended. The events with the turn before lead up to it.

    Attributes:
        turn (int):
        to_move (list[int]):
        view (CriteriaView | LyndigView | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView): The
            table as one seat, or a spectator, sees it.
        seat_views (list[CriteriaView | LyndigView | None | SkatingView | SkiingView | TobogganView | UnknownView |
            WinterWarView]): By seat, without legal moves; null where it adds nothing to `view`.
        totals (list[int]): The score so far, by seat.
    """

    turn: int
    to_move: list[int]
    view: CriteriaView | LyndigView | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView
    seat_views: list[
        CriteriaView | LyndigView | None | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView
    ]
    totals: list[int]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.criteria_view import CriteriaView  # noqa: PLC0415
        from ..models.lyndig_view import LyndigView  # noqa: PLC0415
        from ..models.skating_view import SkatingView  # noqa: PLC0415
        from ..models.skiing_view import SkiingView  # noqa: PLC0415
        from ..models.toboggan_view import TobogganView  # noqa: PLC0415
        from ..models.unknown_view import UnknownView  # noqa: PLC0415
        from ..models.winter_war_view import WinterWarView  # noqa: PLC0415

        turn = self.turn

        to_move = self.to_move

        view: dict[str, Any]
        if isinstance(self.view, CriteriaView):
            view = self.view.to_dict()
        elif isinstance(self.view, WinterWarView):
            view = self.view.to_dict()
        elif isinstance(self.view, SkatingView):
            view = self.view.to_dict()
        elif isinstance(self.view, SkiingView):
            view = self.view.to_dict()
        elif isinstance(self.view, TobogganView):
            view = self.view.to_dict()
        elif isinstance(self.view, LyndigView):
            view = self.view.to_dict()
        else:
            view = self.view.to_dict()

        seat_views = []
        for seat_views_item_data in self.seat_views:
            seat_views_item: dict[str, Any] | None
            if isinstance(seat_views_item_data, CriteriaView):
                seat_views_item = seat_views_item_data.to_dict()
            elif isinstance(seat_views_item_data, WinterWarView):
                seat_views_item = seat_views_item_data.to_dict()
            elif isinstance(seat_views_item_data, SkatingView):
                seat_views_item = seat_views_item_data.to_dict()
            elif isinstance(seat_views_item_data, SkiingView):
                seat_views_item = seat_views_item_data.to_dict()
            elif isinstance(seat_views_item_data, TobogganView):
                seat_views_item = seat_views_item_data.to_dict()
            elif isinstance(seat_views_item_data, LyndigView):
                seat_views_item = seat_views_item_data.to_dict()
            elif isinstance(seat_views_item_data, UnknownView):
                seat_views_item = seat_views_item_data.to_dict()
            else:
                seat_views_item = seat_views_item_data
            seat_views.append(seat_views_item)

        totals = self.totals

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "turn": turn,
                "to_move": to_move,
                "view": view,
                "seat_views": seat_views,
                "totals": totals,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_view import CriteriaView  # noqa: PLC0415
        from ..models.lyndig_view import LyndigView  # noqa: PLC0415
        from ..models.skating_view import SkatingView  # noqa: PLC0415
        from ..models.skiing_view import SkiingView  # noqa: PLC0415
        from ..models.toboggan_view import TobogganView  # noqa: PLC0415
        from ..models.unknown_view import UnknownView  # noqa: PLC0415
        from ..models.winter_war_view import WinterWarView  # noqa: PLC0415

        d = dict(src_dict)
        turn = d.pop("turn")

        to_move = cast(list[int], d.pop("to_move"))

        def _parse_view(
            data: object,
        ) -> CriteriaView | LyndigView | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_0 = CriteriaView.from_dict(data)

                return componentsschemas_view_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_1 = WinterWarView.from_dict(data)

                return componentsschemas_view_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_2 = SkatingView.from_dict(data)

                return componentsschemas_view_type_2
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_3 = SkiingView.from_dict(data)

                return componentsschemas_view_type_3
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_4 = TobogganView.from_dict(data)

                return componentsschemas_view_type_4
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_view_type_5 = LyndigView.from_dict(data)

                return componentsschemas_view_type_5
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            componentsschemas_view_type_6 = UnknownView.from_dict(data)

            return componentsschemas_view_type_6

        view = _parse_view(d.pop("view"))

        seat_views = []
        _seat_views = d.pop("seat_views")
        for seat_views_item_data in _seat_views:

            def _parse_seat_views_item(
                data: object,
            ) -> (
                CriteriaView | LyndigView | None | SkatingView | SkiingView | TobogganView | UnknownView | WinterWarView
            ):
                if data is None:
                    return data
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_0 = CriteriaView.from_dict(data)

                    return componentsschemas_view_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_1 = WinterWarView.from_dict(data)

                    return componentsschemas_view_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_2 = SkatingView.from_dict(data)

                    return componentsschemas_view_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_3 = SkiingView.from_dict(data)

                    return componentsschemas_view_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_4 = TobogganView.from_dict(data)

                    return componentsschemas_view_type_4
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_5 = LyndigView.from_dict(data)

                    return componentsschemas_view_type_5
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_view_type_6 = UnknownView.from_dict(data)

                    return componentsschemas_view_type_6
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                return cast(
                    CriteriaView
                    | LyndigView
                    | None
                    | SkatingView
                    | SkiingView
                    | TobogganView
                    | UnknownView
                    | WinterWarView,
                    data,
                )

            seat_views_item = _parse_seat_views_item(seat_views_item_data)

            seat_views.append(seat_views_item)

        totals = cast(list[int], d.pop("totals"))

        frame = cls(
            turn=turn,
            to_move=to_move,
            view=view,
            seat_views=seat_views,
            totals=totals,
        )

        frame.additional_properties = d
        return frame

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
