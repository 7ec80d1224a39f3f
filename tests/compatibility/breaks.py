"""What a change to the spec breaks for a client that was written, or generated, for the one before.

It follows this API's own promise, which general tools do not know. Clients must accept new fields, new enum values and
new variants of a union that has an `Unknown...` fall-back. In return the names of operations, tags and schemas stay,
since an SDK's modules and classes have them, and so do the codes of problems.
"""

from math import inf

from tests.api.scenes import operations

SENT, RECEIVED = "sent", "received"
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def breaks(old, new):
    """A sentence for each, in order."""
    return sorted(set(_Comparison(old, new).everything()))


def _name(reference):
    return reference["$ref"].rpartition("/")[2]


def _variants(schema):
    """The alternatives that a schema allows, by the name or the type of each."""
    if "$ref" in schema:
        return {_name(schema): schema}
    if "anyOf" in schema:
        return {kind: variant for option in schema["anyOf"] for kind, variant in _variants(option).items()}
    kinds = schema.get("type", "anything")
    return {kind: schema if kind != "null" else {} for kind in ([kinds] if isinstance(kinds, str) else kinds)}


def _with_inherited(schemas, name):
    """A named schema, with the fields of each part of its `allOf`."""
    schema = schemas.get(name)
    for part in (schema or {}).get("allOf", ()):
        part = schemas[_name(part)] if "$ref" in part else part
        schema = schema | {
            "properties": part.get("properties", {}) | schema.get("properties", {}),
            "required": [*part.get("required", ()), *schema.get("required", ())],
        }
    return schema


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.seen = set()

    def everything(self):
        routes = {(method, path): operation for method, path, operation in operations(self.new).values()}
        for method, path, operation in operations(self.old).values():
            if (method, path) in routes:
                yield from self.operation(f"{method} {path}", path, operation, routes[method, path])
            else:
                yield f"{method} {path} is gone"
        old, new = (spec["components"]["schemas"] for spec in (self.old, self.new))
        for name, schema in old.items():
            if name not in new:
                yield f"{name} is gone"
            elif schema.get("additionalProperties") is False:  # options are sent, though no request names them
                yield from self.named(name, SENT)
        for code, status in old["Problem"]["x-codes"].items():
            if new["Problem"]["x-codes"].get(code) != status:
                yield f"the code {code} is no longer a {status}"
        for name, scheme in self.old["components"]["securitySchemes"].items():
            now = self.new["components"]["securitySchemes"].get(name, {})
            if now | {"description": ""} != scheme | {"description": ""}:
                yield f"signing in by {name} has changed"

    def operation(self, at, path, old, new):
        for key in ("operationId", "tags"):
            if old[key] != new[key]:
                yield f"{at}: {key} has changed"
        ways = new.get("security", self.new["security"])
        if {} not in ways and any(way not in ways for way in old.get("security", self.old["security"])):
            yield f"{at}: a way of signing in, or of not doing so, is gone"

        before, after = (
            {(given["in"], given["name"]): given for given in [*spec["paths"][path].get("parameters", ()), *own]}
            for spec, own in ((self.old, old.get("parameters", ())), (self.new, new.get("parameters", ())))
        )
        before["", "body"], after["", "body"] = old.get("requestBody", {}), new.get("requestBody", {})
        for key in before | after:
            was, now, where = before.get(key, {}), after.get(key), f"{at} {key[1]}"
            if now is None:
                yield f"{where} is gone"
                continue
            if now.get("required") and not was.get("required"):
                yield f"{where} is now required"
            if "schema" in was:
                yield from self.schema(where, was["schema"], now["schema"], SENT)
            yield from self.content(where, was, now, SENT)

        for status in old["responses"] | new["responses"]:
            was, now = self.response(self.old, old, status), self.response(self.new, new, status)
            if was and now:
                yield from self.content(f"{at} {status}", was, now, RECEIVED)
                yield from (
                    f"{at} {status} {h} is gone" for h in was.get("headers", ()) if h not in now.get("headers", ())
                )
            elif was or status.startswith("2"):
                yield f"{at} {status} is {'gone' if was else 'a new kind of success'}"

    @staticmethod
    def response(spec, operation, status):
        found = operation["responses"].get(status)
        return spec["components"]["responses"][_name(found)] if found and "$ref" in found else found

    def content(self, at, old, new, way):
        for kind, media in old.get("content", {}).items():
            if kind in new.get("content", {}):
                yield from self.schema(at, media["schema"], new["content"][kind]["schema"], way)
            else:
                yield f"{at} {kind} is gone"

    def named(self, name, way):
        old, new = (_with_inherited(spec["components"]["schemas"], name) for spec in (self.old, self.new))
        if new and (name, way) not in self.seen:
            self.seen.add((name, way))
            yield from self.schema(name, old, new, way)

    def schema(self, at, old, new, way):
        before, after = _variants(old), _variants(new)
        if way == SENT and "default" in old and old["default"] != new.get("default"):
            yield f"{at} has another default"
        if way == SENT and "integer" in before and "integer" not in after and "number" in after:
            after["integer"] = after["number"]
        for kind, was in before.items():
            if kind not in after:
                if (way, kind) != (RECEIVED, "null"):
                    yield f"{at} can no longer be {kind}"
            elif "$ref" in was:
                yield from self.named(kind, way)
            else:
                yield from self.values(at, was, after[kind], way)
                yield from self.parts(at, was, after[kind], way)
        if way == RECEIVED and not any(kind.startswith("Unknown") or kind == "anything" for kind in before):
            yield from (f"{at} can now be {kind}" for kind in after if kind not in before)

    @staticmethod
    def values(at, old, new, way):
        yield from (f"{at} has another {key}" for key in ("const", "format") if old.get(key) != new.get(key))
        if "enum" in new:
            yield from (f"{at} can no longer be {value}" for value in old.get("enum", ()) if value not in new["enum"])
        if way == SENT:
            tighter = [key for key in LOWER_LIMITS if new.get(key, -inf) > old.get(key, -inf)]
            tighter += [key for key in UPPER_LIMITS if new.get(key, inf) < old.get(key, inf)]
            tighter += [
                key for key in ("pattern", "multipleOf", "uniqueItems") if new.get(key) not in (None, old.get(key))
            ]
            if "enum" in new and "enum" not in old:
                tighter.append("enum")
            yield from (f"{at} has a tighter {key}" for key in tighter)

    def parts(self, at, old, new, way):
        for field, was in old.get("properties", {}).items():
            if field in new.get("properties", {}):
                yield from self.schema(f"{at}.{field}", was, new["properties"][field], way)
            else:
                yield f"{at}.{field} is gone"
        before, after = set(old.get("required", ())), set(new.get("required", ()))
        if way == SENT:
            yield from (f"{at}.{field} is now required" for field in after - before)
            if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
                yield f"{at} now refuses other fields"
        else:
            yield from (f"{at}.{field} may now be missing" for field in before - after if field in new["properties"])
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.schema(f"{at}[]", old[key], new.get(key) or {}, way)
        tuples = old.get("prefixItems", ()), new.get("prefixItems", ())
        if len(tuples[0]) != len(tuples[1]):
            yield f"{at} has another length"
        for place, (was, now) in enumerate(zip(*tuples, strict=False)):
            yield from self.schema(f"{at}[{place}]", was, now, way)
