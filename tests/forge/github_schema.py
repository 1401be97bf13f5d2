"""Checking requests and replies against GitHub's published API description."""

import json
import re
from pathlib import Path

from jsonschema import Draft4Validator


def _allow_null(node):
    """OpenAPI 3.0's `nullable` is not JSON Schema."""
    if node.get("nullable") is True:
        del node["nullable"]
        return {"anyOf": [node, {"type": "null"}]}
    return node


_TEXT = Path(__file__).with_name("github_api.json").read_text(encoding="utf-8")
API = json.loads(_TEXT, object_hook=_allow_null)


def resolve(node):
    while "$ref" in node:
        kind, name = node["$ref"].split("/")[2:]
        node = API["components"][kind][name]
    return node


def validate(value, schema):
    Draft4Validator(schema | {"components": API["components"]}).validate(value)


def complete(schema, given=None):
    """`given`, with blanks for whatever else the schema requires."""
    schema = resolve(schema)
    if parts := schema.get("allOf"):
        return complete(parts[0], given)  # the rest add only fields that are optional
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        nullable = {"type": "null"} in choices
        return None if given is None and nullable else complete(choices[0], given)
    if schema.get("type") == "array":
        return [complete(schema["items"], item) for item in given or ()]
    if "properties" in schema:
        given = dict.fromkeys(schema.get("required", ())) | (given or {})
        return {name: complete(schema["properties"][name], part) for name, part in given.items()}
    if given is not None:
        return given
    if "enum" in schema:
        return schema["enum"][0]
    return {"string": "", "integer": 0, "boolean": False}.get(schema.get("type"), {})


class Operation:
    def __init__(self, method, path):
        for template, methods in API["paths"].items():
            found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template), path)
            if found and method.lower() in methods:
                self._spec = methods[method.lower()]
                self.id = self._spec["operationId"]
                self.arguments = found.groupdict()
                return
        raise AssertionError(f"GitHub has no {method} {path}")

    def check_request(self, query, body):
        parameters = {p["name"]: p for p in map(resolve, self._spec.get("parameters", ()))}
        for name, text in (query | self.arguments).items():
            assert name in parameters, f"{self.id} has no parameter {name}"
            schema = resolve(parameters[name]["schema"])
            validate(int(text) if schema.get("type") == "integer" else text, schema)
        if "requestBody" not in self._spec:
            assert body is None, f"{self.id} takes no body"
            return
        schema = self._spec["requestBody"]["content"]["application/json"]["schema"]
        validate(body, schema)
        unknown = set(body) - set(schema.get("anyOf", [schema])[0]["properties"])
        assert not unknown, f"{self.id} has no field {unknown}"

    def check_empty_reply(self):
        assert "204" in self._spec["responses"], f"{self.id} never answers 204"

    def reply_schema(self, status):
        reply = resolve(self._spec["responses"].get(str(status), {}))
        if "content" in reply:
            return reply["content"]["application/json"]["schema"]
        # Rate limits and outages can befall any operation, and few list them.
        assert status >= 300, f"{self.id} never answers {status}"
        return {"$ref": "#/components/schemas/basic-error"}
