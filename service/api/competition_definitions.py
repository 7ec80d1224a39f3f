"""A competition's definition as a request, which is also the shape of its TOML file."""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields
from marshmallow.validate import Length, OneOf, Range, Regexp

from service.api.fields import Flag, Items, Quantity, body_int, doc, text
from service.api.ladders import NewLadder
from service.api.tournaments import YEAR, NewTournament, datetime_field, points_field
from service.domain.competitions.plan import DefinitionProblem
from service.domain.competitions.terms import (
    MAX_ENTRANTS,
    MAX_GROUPS,
    MAX_STAGES,
    CompetitionDefinition,
    Confirmation,
    SeasonDefinition,
    SeasonScoring,
    StageDefinition,
    StageFormat,
    TieRule,
)
from service.domain.games import EXAMPLE_RULESET


def _choice(literal: Any, description: str, **options: Any) -> fields.String:
    return fields.String(validate=OneOf(get_args(literal)), metadata=doc(description), **options)


def _stage_ids(description: str, fewest: int = 0) -> Items:
    return Items(text("A stage's id."), validate=Length(fewest, MAX_STAGES), metadata=doc(description))


_PassedOn = Schema.from_dict(
    {
        name: field
        for name, field in (NewLadder().fields | NewTournament().fields).items()
        if name in StageDefinition.__struct_fields__
    }
)
"""The terms that a stage passes on to its tournaments or its ladder."""


class NewStage(_PassedOn):  # type: ignore[valid-type, misc]
    """A stage. Beside its own fields it takes the terms of a tournament, or of a ladder."""

    class Meta:
        register = True  # the spec finds it by name, and `from_dict` has turned that off

    id = fields.String(
        required=True,
        validate=Regexp(r"^[a-z0-9][a-z0-9_-]{0,29}$(?!\n)", error="Use up to 30 small letters, digits, - and _."),
        metadata=doc("By which other stages and later amendments name it.", "groups"),
    )
    name = text("What it is called; by default its id.", longest=60)
    ruleset = text("The id of a ruleset.", EXAMPLE_RULESET, required=True)
    format = _choice(StageFormat, "A tournament's format, or `ladder`.", required=True)
    after = _stage_ids("Stages that must be confirmed first. By default the one before, or those of `drawn_from`.")
    drawn_from = _stage_ids("Earlier stages whose results seed it, and with `top` give its field.")
    top = body_int("How many go through from each group or stage of `drawn_from`. By default all.", 1, MAX_ENTRANTS)
    ties = _choice(TieRule, "What settles a tie across that cut; by default `seed`.")
    groups = body_int("How many tournaments the field is dealt into; by default 1.", 1, MAX_GROUPS)
    starts_at = datetime_field("With a time zone. It does not start before this.")
    ends_at = datetime_field("For a ladder: when its versions are frozen. By default `submissions_close_at`.")
    confirm = _choice(Confirmation, "Who confirms its result; by default it is `automatic`.")
    confirm_after_seconds = Quantity(validate=Range(0, YEAR), metadata=doc("Time for corrections, if automatic."))


class NewSeason(Schema):
    """How the stages are added up."""

    by = _choice(SeasonScoring, "By default `places`, which `place_points` turns into points.")
    stages = _stage_ids("The stages that count; by default all.", 1)
    drop_worst = body_int("How many of each entrant's worst stages do not count; by default none.", 0, MAX_STAGES)


class _Stages(fields.List[Any]):
    """Unlike `Items`, this reports the faults of every stage. There are few, so that is cheap."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if isinstance(value, list):
            self._validate(value)
        return super()._deserialize(value, *args, **kwargs)


class NewCompetition(Schema):
    """A competition's whole definition."""

    name = text("What it is called.", "Winter Cup", longest=100, required=True)
    key = text("Unique in its club, or else for its organiser, so that a file finds it again. By default its name.")
    description = fields.String(validate=Length(max=10_000), metadata=doc("Its own rules and notes, as plain text."))
    club = text("The id of the club that holds it. Only the club's members can enter.")
    private = Flag(metadata=doc("Only its club, or else its entrants, can see it. Always so in a private club."))
    open_entry = Flag(metadata=doc("Players enter themselves, which is the default. If false, organisers add them."))
    hosted_only = Flag(metadata=doc("An entrant plays only through a hosted bot that it has submitted."))
    submissions_close_at = datetime_field("When entries close, and each entrant's version is frozen.")
    place_points = Items(
        points_field(),
        validate=Length(1, MAX_ENTRANTS),
        metadata=doc(
            "For first, second and so on; the last repeats. By default 1 for last, and 1 more for each above."
        ),
    )
    season = fields.Nested(
        NewSeason, metadata=doc("Without it, entrants are placed by the last stage that they reach.")
    )
    stages = _Stages(
        fields.Nested(NewStage), required=True, validate=Length(1, MAX_STAGES), metadata=doc("Earlier ones first.")
    )


def definition_of(body: dict[str, Any]) -> CompetitionDefinition:
    """From a `NewCompetition` that has been loaded."""
    whole = _with_tuples(body)
    whole["stages"] = tuple(StageDefinition(**_with_tuples(stage)) for stage in body["stages"])
    if "season" in body:
        whole["season"] = SeasonDefinition(**_with_tuples(body["season"]))
    return CompetitionDefinition(**whole)


def _with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    """A stored definition has tuples, and an amendment is compared with it."""
    return {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}


def read_leniently(data: dict[str, Any]) -> tuple[CompetitionDefinition | None, list[DefinitionProblem]]:
    """Every fault in its shape, and the definition without the faulty fields, if it can do without them."""
    try:
        return definition_of(NewCompetition().load(data)), []
    except ValidationError as error:
        faults, rest = list(_faults(error.messages, "")), error.valid_data
    assert isinstance(rest, dict)
    stages = rest.get("stages", [])
    is_whole = stages and len(stages) == len(data["stages"]) and "name" in rest
    if not is_whole or any({"id", "ruleset", "format"} - stage.keys() for stage in stages):
        return None, faults
    for stage in stages:  # a table that has a fault is left as a plain dict
        for name in ("clock", "points"):
            if isinstance(stage.get(name), dict):
                del stage[name]
    return definition_of(rest), faults


def _faults(messages: Any, path: str) -> Iterator[DefinitionProblem]:
    if not isinstance(messages, dict):
        yield DefinitionProblem(path.removeprefix("."), " ".join(messages))
        return
    for key, inner in messages.items():
        step = f"[{key}]" if isinstance(key, int) else f".{key}"
        yield from _faults(inner, path if key == "_schema" else path + step)
