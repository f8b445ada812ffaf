"""Whether one JSON Schema of the protocol keeps the promises of another, however it is spelled.

What is sent to the server may only get looser. What is received keeps every field and its type,
and may gain fields, kinds of object and members of an enumeration.
"""

import math
import re

SENT_TO_STUDY = {"retry", "typed_cards", "hand_to_study", "table_to_score", "new_lesson"}
_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
_ANY = [*_TYPES.values(), "array", "object"]
_LOWER = ("minimum", "exclusiveMinimum", "minItems", "minProperties")
_UPPER = ("maximum", "exclusiveMaximum", "maxItems", "maxProperties")
# Two patterns cannot be compared as text, so both are tried on these.
_TEXTS = [char * n for char in map(chr, range(32, 256)) for n in (0, 1, 2, 24, 40, 41, 300, 4000)]


def broken_promises(old, new):
    """A line for each, naming the field."""
    comparison = _Comparison(old, new)
    (was,), (now,) = _forms(old, old), _forms(new, new)
    found = []
    for group, node in was["properties"].items():
        (bodies,), (kept, *_) = _forms(node, old), _forms(now["properties"].get(group, {}), new)
        for name, body in bodies["properties"].items():
            path, is_sent = f"{group}.{name}", group == "sent" or name in SENT_TO_STUDY
            if name in kept.get("properties", {}):
                found += comparison.of(body, kept["properties"][name], path, is_sent)
            else:
                found.append(f"{path} is gone")
    return found


def received_types(schema):
    """The `type` of each message that a server may send."""
    messages = _forms(schema["$defs"]["Received"]["properties"]["message"], schema)
    return {_tags(message, schema)["type"] for message in messages}


def _forms(node, root):
    """The alternatives that a node allows: no references or unions, and one type each."""
    if isinstance(node, bool):
        return _forms({}, root) if node else []
    if "$ref" in node:
        return _forms(root["$defs"][node["$ref"].rpartition("/")[2]], root)
    if union := node.get("anyOf") or node.get("oneOf"):
        return [form for part in union for form in _forms(part, root)]
    if "const" in node or "enum" in node:
        values = node.get("enum") or [node["const"]]
        return [
            {"type": name, "enum": own}
            for kind, name in _TYPES.items()
            if (own := [value for value in values if type(value) is kind])
        ]
    types = node.get("type", _ANY)
    return [{**node, "type": type} for type in ([types] if isinstance(types, str) else types)]


def _tags(form, root):
    """The fields of an object that have one fixed value, and so tell a union's members apart."""
    fields = {name: _forms(node, root) for name, node in form.get("properties", {}).items()}
    return {
        name: forms[0]["enum"][0]
        for name, forms in fields.items()
        if len(forms) == 1 and len(forms[0].get("enum", ())) == 1
    }


def _takes(form, text):
    fits = form.get("minLength", 0) <= len(text) <= form.get("maxLength", math.inf)
    return fits and re.search(form.get("pattern", ""), text) is not None


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new

    def of(self, old, new, path, is_sent):
        if old in (True, {}) and new in (True, {}):
            return []
        before, after = _forms(old, self._old), _forms(new, self._new)
        added = {form["type"] for form in after} - {form["type"] for form in before}
        found = [] if is_sent else [f"{path} may now be {type}" for type in sorted(added)]
        for was in before:
            tags = _tags(was, self._old)
            types = (
                {was["type"], "number"} if is_sent and was["type"] == "integer" else {was["type"]}
            )
            here = path + "".join(f"[{tag}]" for tag in tags.values())
            tried = [
                list(self._form(was, now, here, is_sent))
                for now in after
                if now["type"] in types and tags.items() <= _tags(now, self._new).items()
            ]
            found += min(tried, key=len, default=[f"{here} is no longer {was['type']}"])
        return found

    def _form(self, was, now, path, is_sent):
        if "enum" in now and was["type"] != "null":
            if "enum" not in was:
                yield f"{path} is now only {now['enum']}"
            yield from (f"{path} lost {v!r}" for v in was.get("enum", ()) if v not in now["enum"])
        if is_sent:
            yield from self._bounds(was, now, path)
        if was["type"] == "array":
            yield from self._array(was, now, path, is_sent)
        if was["type"] == "object":
            yield from self._object(was, now, path, is_sent)

    def _bounds(self, was, now, path):
        tighter = [key for key in _LOWER if now.get(key, -math.inf) > was.get(key, -math.inf)]
        tighter += [key for key in _UPPER if now.get(key, math.inf) < was.get(key, math.inf)]
        yield from (f"{path} has a tighter {key}" for key in tighter)
        if was["type"] == "string" and now.keys() & {"pattern", "minLength", "maxLength"}:
            texts = was.get("enum", _TEXTS)
            if any(_takes(was, text) and not _takes(now, text) for text in texts):
                yield f"{path} takes fewer strings"

    def _array(self, was, now, path, is_sent):
        def item(form, index):
            fixed = form.get("prefixItems", [])
            return fixed[index] if index < len(fixed) else form.get("items", {})

        for index in range(len(was.get("prefixItems", [None]))):
            yield from self.of(item(was, index), item(now, index), f"{path}[]", is_sent)

    def _object(self, was, now, path, is_sent):
        fields, kept = was.get("properties", {}), now.get("properties", {})
        needed, still_needed = was.get("required", []), now.get("required", [])
        for name, node in fields.items():
            if name not in kept:
                yield f"{path}.{name} is gone"
                continue
            yield from self.of(node, kept[name], f"{path}.{name}", is_sent)
            if is_sent:
                if (
                    "default" in node
                    and kept[name].get("default", node["default"]) != node["default"]
                ):
                    yield f"{path}.{name} has another default"
            # A field with a default is always written, though some generators call it optional.
            elif name in needed and name not in still_needed and "default" not in kept[name]:
                yield f"{path}.{name} may now be missing"
        if is_sent:
            yield from (
                f"{path}.{name} is now required" for name in still_needed if name not in needed
            )
        if not fields:
            values = (form.get("additionalProperties", True) for form in (was, now))
            yield from self.of(*values, f"{path}.*", is_sent)
