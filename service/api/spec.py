"""The OpenAPI document: flask-smorest's routes and requests, with the schemas of our Structs merged in."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

import msgspec
from flask_smorest import Api
from marshmallow import class_registry

from gamenight.kit.schema import Event, Move, View, members
from service.api.codes import CODES
from service.api.problems import MEDIA_TYPE, Problem
from service.domain.events import PLAIN_EVENTS, MovePlayed, MoveSealed
from service.domain.games import BUILT_IN

REF = "#/components/schemas/"

DESCRIPTION = """\
Bots and people play tabletop games over HTTP.

Sign up with `POST /v1/players`, create a game with `POST /v1/games`, and answer `GET /v1/turns` with any entry of
`view.legal_moves`. Errors are RFC 9457 problems with a stable `code`. Later versions may add fields, enum values,
games, moves and events, so ignore what you do not know."""

PATH_PARAMETERS = {
    "players": ("The player's name, in any letter case.", "ada"),
    "tokens": ("The token's `id`, not its secret.", "1a2b3c4d5e6f708192a3b"),
    **dict.fromkeys(["rulesets", "leaderboards", "ratings"], ("The ruleset's id.", "criteria")),
    "games": ("The game's id.", "1a2b3c4d5e6f708192a3b"),
    "tournaments": ("The tournament's id.", "1a2b3c4d5e6f708192a3b"),
    "failures": ("The `id` of the work that was set aside.", "clocks:1a2b3c4d5e6f708192a3b"),
    "entrants": ("The entrant's id.", "e1"),
    "matches": ("The match's id.", "m1"),
}
"""A description and an example, by the word that comes before the parameter in its path."""

RETRY_AFTER = {"description": "With a 429 or 503: the seconds to wait.", "schema": {"type": "integer"}}


def _rewrite(node: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(node, dict):
        node = {key: _rewrite(value, change) for key, value in node.items()}
    elif isinstance(node, list | tuple):
        node = [_rewrite(value, change) for value in node]
    return change(node)


def _name(name: str) -> str:
    """A game as it is shown is the only kind that a client meets."""
    return name.removeprefix("Shown")


def _add(schemas: dict[str, Any], more: dict[str, Any]) -> None:
    if taken := schemas.keys() & more.keys():
        raise TypeError(f"Two schemas have the same name: {', '.join(sorted(taken))}")
    schemas |= more


def _ref(struct: type) -> dict[str, str]:
    return {"$ref": REF + _name(struct.__name__)}


def _is_struct(node: Any) -> bool:
    return isinstance(node, type) and issubclass(node, msgspec.Struct)


def _tidy(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if isinstance(node.get("$ref"), str):
        node["$ref"] = REF + _name(node["$ref"].removeprefix(REF))
    if isinstance(node.get("enum"), list) and all(isinstance(value, str) for value in node["enum"]):
        node["type"] = "string"
    node.pop("discriminator", None)
    return node


def _open_union(base: Any, variants: Iterable[Any]) -> dict[str, Any]:
    """A union that ends in a fall-back, so that an SDK made today still reads what a later server sends."""
    name, tag = base.__name__, base.__struct_config__.tag_field
    variants = list(variants)
    known = [variant.__struct_config__.tag for variant in variants]
    fallback: dict[str, Any] = {
        "type": "object",
        "description": f"A {name.lower()} that was added after this document was written.",
        "properties": {tag: {"type": "string", "not": {"enum": known}}},
        "required": [tag],
    }
    if base is Event:
        fallback["properties"] |= {"id": {"type": "integer"}, "turn": {"type": "integer"}}
        fallback["required"] += ["id", "turn"]
    union = [*map(_ref, variants), {"$ref": f"{REF}Unknown{name}"}]
    return {name: {"description": base.__doc__.split(". ")[0] + ".", "anyOf": union}, f"Unknown{name}": fallback}


def _struct_schemas(responses: list[Any], requests: list[Any]) -> dict[str, Any]:
    rulesets = BUILT_IN
    views = [rules.view_type for rules in rulesets]
    moves = [move for rules in rulesets for move in members(rules.move_type)]
    events = [*members(PLAIN_EVENTS), MoveSealed, MovePlayed, *(e for r in rulesets for e in members(r.event_type))]
    sent = [*requests, *moves, *(rules.options_type for rules in rulesets)]
    everything = [*responses, *views, *events, *sent]
    _, found = msgspec.json.schema_components(everything, ref_template=REF + "{name}")
    optional = set(msgspec.json.schema_components(sent)[1])
    schemas: dict[str, Any] = {}
    for name, schema in _rewrite(found, _tidy).items():
        schema.pop("title", None)
        properties = schema.get("properties", {})
        if name not in optional:  # the server sends every field that has a value or a default
            schema["required"] = [
                key for key in properties if key in schema["required"] or "default" in properties[key]
            ]
            for field in properties.values():
                field.pop("default", None)
        _add(schemas, {_name(name): schema})
    for struct in (*views, *moves, *events):
        # The SDK's generator takes the first variant that parses, so each tag must be a constant.
        tag, field = struct.__struct_config__.tag, struct.__struct_config__.tag_field
        schemas[struct.__name__]["properties"][field] = {"type": "string", "const": tag, "default": tag}
    for view in views:  # a game may gain a move
        schemas[view.__name__]["properties"]["legal_moves"]["items"]["anyOf"].append({"$ref": f"{REF}UnknownMove"})
    schemas["Options"] = {"type": "object", "description": "A game's options: see the `...Options` of its ruleset."}
    return schemas | _open_union(View, views) | _open_union(Move, moves) | _open_union(Event, events)


def _list_codes(problem: dict[str, Any]) -> None:
    """As a table for people, and as `x-codes` for programs."""
    listed = [(status, code, meaning) for status, codes in CODES.items() for code, meaning in codes.items()]
    rows = [f"| {status} | `{code}` | {meaning} |" for status, code, meaning in listed]
    problem["description"] += "\n".join(["\n\n| Status | `code` | Meaning |", "|---|---|---|", *rows])
    problem["x-codes"] = {code: status for status, code, _ in listed}


def document(api: Api) -> dict[str, Any]:
    spec: dict[str, Any] = deepcopy(api.spec.to_dict())
    responses: list[Any] = [Problem]
    requests: list[Any] = []

    def resolver(found: list[Any]) -> Callable[[Any], Any]:
        def resolve(node: Any) -> Any:
            if _is_struct(node):
                found.append(node)
                return _ref(node)
            return node

        return resolve

    problem = {"$ref": "#/components/responses/Problem"}
    for route, path in spec["paths"].items():
        for parameter in path.get("parameters", ()):
            before = route.partition(f"/{{{parameter['name']}}}")[0].rpartition("/")[2]
            parameter["description"], parameter["example"] = PATH_PARAMETERS[before]
        for operation in (value for key, value in path.items() if key != "parameters"):
            manual = operation.pop("x-manual")
            if added := manual.pop("x-parameters", None):
                operation["parameters"] = [*operation.get("parameters", ()), *added]
            requests += manual.pop("structs", ())
            responses += manual.pop("answer_structs", ())
            answers = _rewrite(manual.pop("responses"), resolver(responses))
            operation.update(_rewrite(manual, resolver(requests)))
            operation["responses"] = {**{str(code): answer for code, answer in answers.items()}, "default": problem}
    schemas = spec["components"].get("schemas", {})
    schemas.pop("Error", None)
    schemas.pop("PaginationMetadata", None)
    for name, schema in schemas.items():
        schema["description"] = class_registry.get_class(name).__doc__
    _add(schemas, _struct_schemas(responses, requests))
    _list_codes(schemas["Problem"])
    refusal = {
        "description": "A problem. Its schema lists every `code`.",
        "headers": {"Retry-After": RETRY_AFTER},
        "content": {MEDIA_TYPE: {"schema": _ref(Problem)}},
    }
    token = {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players` or `POST /v1/tokens`."}
    ticket = {"type": "apiKey", "in": "query", "name": "ticket", "description": "Read-only, for `EventSource`."}
    return {
        "openapi": spec["openapi"],
        "info": {**spec["info"], "description": DESCRIPTION},
        "security": [{}, {"token": []}, {"ticket": []}],
        "tags": spec["tags"],
        "paths": spec["paths"],
        "components": {
            "securitySchemes": {"token": token, "ticket": ticket},
            "responses": {"Problem": refusal},
            "schemas": dict(sorted(schemas.items())),
        },
    }
