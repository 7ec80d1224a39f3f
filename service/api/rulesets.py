"""The games on offer."""

from functools import cache
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType, json
from msgspec.structs import replace

from service.actions.pages import Cursor
from service.api.context import caller
from service.api.routes import Routes
from service.domain.errors import NotFound
from service.domain.events import log_type
from service.domain.games import BOXES, HOUSE_BOTS, RULESETS

routes = Routes("rulesets", "The games on offer, with their rules and fixed data.")


class RulesetAssets(Struct, frozen=True):
    """Where the server has the files that show a game in a browser. A game that brings none gets plain ones."""

    table: Annotated[str, Meta(description="The path of the JavaScript module that draws its table.")]
    style: Annotated[str, Meta(description="The path of that table's style sheet.")]
    picture: Annotated[str, Meta(description="The path of its picture, in SVG.")]


class ContestTable(Struct, frozen=True):
    """The seats and options at which skill shows best. Ladders use them by default."""

    seats: int
    options: dict[str, Any]


class ShownRuleset(Struct, frozen=True):
    """A game that can be played here."""

    id: str
    rules_version: int
    title: str
    summary: str
    credit: Annotated[str, Meta(description="Who designed the game.")]
    rules: Annotated[str, Meta(description="In Markdown.")]
    min_seats: int
    max_seats: int
    usual_seats: Annotated[int, Meta(description="The smallest table at which rival sides meet, by default.")]
    house_bots: Annotated[list[str], Meta(description="The names that a seat's `house` takes.")]
    options_schema: Annotated[dict[str, Any], Meta(description="The JSON Schema of its options.")]
    move_schema: Annotated[dict[str, Any], Meta(description="The JSON Schema of its moves.")]
    data: Annotated[dict[str, Any], Meta(description="What never changes: decks, sizes, the amount of shake.")]
    view_schema: Annotated[
        dict[str, Any] | UnsetType, Meta(description="The JSON Schema of its views. Left out of the list.")
    ] = UNSET
    event_schema: Annotated[
        dict[str, Any] | UnsetType,
        Meta(description="The JSON Schema of all the events that its log can hold. Left out of the list."),
    ] = UNSET
    assets: RulesetAssets | UnsetType = UNSET
    contest_table: ContestTable | UnsetType = UNSET
    usual_sides: Annotated[
        list[list[int]] | UnsetType | None,
        Meta(description="The seats of each side, with `usual_seats` and default options. Null if chance decides."),
    ] = UNSET


class RulesetPage(Struct, frozen=True):
    """Every ruleset."""

    items: list[ShownRuleset]
    next: Cursor


@cache
def _show(id: str) -> ShownRuleset:
    rules = RULESETS[id]
    sides = rules.planned_sides(rules.usual_seats, rules.parse_options({}))
    return ShownRuleset(
        id=id,
        rules_version=rules.version,
        title=rules.title,
        summary=rules.summary,
        credit=rules.credit,
        rules=BOXES[id].read_rules(),
        min_seats=rules.min_seats,
        max_seats=rules.max_seats,
        usual_seats=rules.usual_seats,
        house_bots=list(HOUSE_BOTS[id]),
        options_schema=json.schema(rules.options_type),
        move_schema=json.schema(rules.move_type),
        data=dict(rules.data()),
        assets=RulesetAssets(f"/games/{id}.js", f"/games/{id}.css", f"/games/{id}.svg"),
        contest_table=ContestTable(rules.contest_seats or rules.usual_seats, dict(rules.contest_options)),
        usual_sides=None if sides is None else [list(side) for side in sides],
    )


@cache
def _show_in_full(id: str) -> ShownRuleset:
    """Add the two large schemas, which the lobby's list can do without."""
    rules = RULESETS[id]
    return replace(_show(id), view_schema=json.schema(rules.view_type), event_schema=json.schema(log_type(rules)))


@routes.operation("GET /rulesets")
def list_rulesets() -> RulesetPage:
    """List the rulesets"""
    caller()
    return RulesetPage([_show(id) for id in RULESETS], None)


@routes.operation("GET /rulesets/<id>")
def get_ruleset(id: str) -> ShownRuleset:
    """Read a ruleset"""
    caller()
    if id not in RULESETS:
        raise NotFound("ruleset_not_found", f"There is no ruleset {id!r}. Choose from {', '.join(RULESETS)}.")
    return _show_in_full(id)
