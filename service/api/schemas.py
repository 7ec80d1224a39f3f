"""The spec's schemas for our Structs, and the tagged unions of views, moves, events and stream messages."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from gamenight.kit.schema import Event, Move, View, members
from service.domain.competitions.terms import CompetitionDefinition, SeasonDefinition, StageDefinition
from service.domain.events import PLAIN_EVENTS, MovePlayed, MoveSealed
from service.domain.games import BUILT_IN

REF = "#/components/schemas/"

Schema = dict[str, Any]

_SENT_WITHOUT_DEFAULTS = (CompetitionDefinition, StageDefinition, SeasonDefinition)
"""The server leaves out their fields that have the default, so that a client can send them back as they are."""


def rewrite(node: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of a JSON tree, with `change` applied to every node, from the leaves up."""
    if isinstance(node, dict):
        node = {key: rewrite(value, change) for key, value in node.items()}
    elif isinstance(node, list | tuple):
        node = [rewrite(value, change) for value in node]
    return change(node)


def add_schemas(schemas: dict[str, Schema], more: dict[str, Schema]) -> None:
    if taken := schemas.keys() & more.keys():
        raise TypeError(f"Two schemas have the same name: {', '.join(sorted(taken))}")
    schemas |= more


def public_name(name: str) -> str:
    """`ShownGame` is `Game` in the spec, since a client meets a game only as it is shown."""
    return name.removeprefix("Shown")


def ref(name: str) -> dict[str, str]:
    return {"$ref": REF + public_name(name)}


def struct_schemas(responses: list[Any], requests: list[Any]) -> dict[str, Schema]:
    """The schemas of these Structs and of the built-in games, by name."""
    views = [rules.view_type for rules in BUILT_IN]
    moves = [move for rules in BUILT_IN for move in members(rules.move_type)]
    events = [*members(PLAIN_EVENTS), MoveSealed, MovePlayed, *(e for r in BUILT_IN for e in members(r.event_type))]
    sent_by_clients = [*requests, *moves, *(rules.options_type for rules in BUILT_IN)]
    everything = [*responses, *views, *events, *sent_by_clients]
    _, found = msgspec.json.schema_components(everything, ref_template=REF + "{name}")
    keep_defaults = set(msgspec.json.schema_components(sent_by_clients)[1])
    keep_defaults |= {struct.__name__ for struct in _SENT_WITHOUT_DEFAULTS}
    schemas: dict[str, Schema] = {}
    for name, schema in rewrite(found, _tidy).items():
        schema.pop("title", None)
        if name not in keep_defaults:
            _require_defaults(schema)
        add_schemas(schemas, {public_name(name): schema})
    for struct in (*views, *moves, *events):
        # The Python SDK's generator takes the first variant that parses, so each tag must be a constant.
        tag, field = struct.__struct_config__.tag, struct.__struct_config__.tag_field
        schemas[struct.__name__]["properties"][field] = {"type": "string", "const": tag, "default": tag}
    for view in views:  # a game may gain a move
        legal_move = schemas[view.__name__]["properties"]["legal_moves"]["items"]
        legal_move["anyOf"].append(ref("UnknownMove"))
    common = schemas["View"]["properties"]
    view_fields = {field: common[field] for field in ("seat", "options", "legal_moves", "move_ranges")}
    view_fields["legal_moves"]["items"] = ref("UnknownMove")
    schemas |= _open_union(View, views, view_fields)
    schemas |= _open_union(Move, moves, {})
    schemas |= _open_union(Event, events, {"id": {"type": "integer"}, "turn": {"type": "integer"}})
    _tie_options_to_rulesets(schemas)
    return schemas


def stream_message_schema(data_by_name: Mapping[str, Schema]) -> Schema:
    """A union of a stream's messages, tagged by their names."""
    variants = [
        _object(f"A message named `{name}`.", {"event": {"type": "string", "const": name}, "data": data})
        for name, data in data_by_name.items()
    ]
    return {"description": "A message of the stream, with its `data` parsed as JSON.", "anyOf": variants}


def _tidy(node: Any) -> Any:
    """Put a node of msgspec's schemas into the form that generators understand."""
    if not isinstance(node, dict):
        return node
    if isinstance(node.get("$ref"), str):
        node |= ref(node["$ref"].removeprefix(REF))
    if isinstance(node.get("enum"), list) and all(isinstance(value, str) for value in node["enum"]):
        node["type"] = "string"
    if node.get("type") == "object" and "properties" not in node:
        node.setdefault("additionalProperties", True)  # or openapi-typescript takes it for an empty object
    node.pop("discriminator", None)
    return node


def _require_defaults(schema: Schema) -> None:
    """Make each field with a default a required one, since the server always sends it."""
    properties = schema.get("properties", {})
    schema["required"] = [key for key, field in properties.items() if key in schema["required"] or "default" in field]
    for field in properties.values():
        field.pop("default", None)


def _object(description: str, fields: dict[str, Schema]) -> Schema:
    return {"type": "object", "description": description, "properties": fields, "required": list(fields)}


def _fallback(name: str, tag_field: str, known_tags: list[str], fields: dict[str, Schema]) -> dict[str, Schema]:
    """The last variant of a union, such as `UnknownMove`, and a parent schema that holds its tag.

    A validator lets it have any tag but the known ones, so a client made today still reads what a later server sends.
    TypeScript's generators ignore `not`: its tag would be any string, and the union would not narrow. So the parent has
    a discriminator, which validators ignore, and from which those generators make the tag the text "UnknownMove".
    """
    unknown = f"Unknown{name}"
    tag = {tag_field: {"type": "string", "not": {"enum": known_tags}}}
    parent = _object(f"The tag of an `{unknown}`.", tag) | {"discriminator": {"propertyName": tag_field}}
    description = f"Any other {name.lower()}: a plug-in's, or one that was added after this document was written."
    own_part = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": True}
    child = {"type": "object", "description": description, "allOf": [ref(f"{unknown}Tag"), own_part]}
    return {unknown: child, f"{unknown}Tag": parent}


def _open_union(base: Any, variants: list[Any], common_fields: dict[str, Schema]) -> dict[str, Schema]:
    """The schemas of a union, such as `Move`, and of its fall-back."""
    name, tags = base.__name__, [variant.__struct_config__.tag for variant in variants]
    union = [*(ref(variant.__name__) for variant in variants), ref(f"Unknown{name}")]
    return {
        name: {"description": base.__doc__.split(". ")[0] + ".", "anyOf": union},
        **_fallback(name, base.__struct_config__.tag_field, tags, common_fields),
    }


def _tie_options_to_rulesets(schemas: dict[str, Schema]) -> None:
    """Let `options` narrow by `ruleset` in every answer that has both, such as a game."""
    schemas["Options"] = {
        "type": "object",
        "description": "A game's options: see the `...Options` of its ruleset.",
        "additionalProperties": True,
    }
    variants = [
        _object(
            f"The options of {rules.title}.",
            {"ruleset": {"type": "string", "const": rules.id}, "options": ref(rules.options_type.__name__)},
        )
        for rules in BUILT_IN
    ]
    for schema in schemas.values():
        fields = schema.get("properties", {})
        if "ruleset" in fields and fields.get("options", {}).get("$ref") == REF + "Options":
            # Inside `allOf`, a generator that cannot combine a union with fields leaves the union out.
            schema["allOf"] = [{"anyOf": [*variants, ref("UnknownRuleset")]}]
    schemas |= _fallback("Ruleset", "ruleset", [rules.id for rules in BUILT_IN], {})
