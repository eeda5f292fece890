"""Discord's limits, including those that simcord does not enforce."""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

SPEC = Path(__file__).parents[3] / "shared" / "discord-openapi.json"
LARGEST_FILE = 10 * 1024 * 1024
V2 = 1 << 15
ROW, BUTTON, LIST, TEXT, GALLERY, FILE = 1, 2, 3, 10, 12, 13


def of_type(components, *types):
    """A message's components from the top, with those inside rows. By default, of every type."""
    every = [each for top in components or () for each in (top, *top.get("components", ()))]
    return [each for each in every if not types or each["type"] in types]


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


def check(method, path, body):
    if body is None:
        return
    if path.endswith("/commands"):
        check_commands(body)
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        {8: check_choices, 9: check_modal, 4: check_message, 7: check_message}.get(
            body["type"], lambda _: None
        )(data)
    elif "/messages" in path or path.startswith("/webhooks/"):
        check_message(body)
    elif path.endswith("/threads"):
        assert 1 <= size(body["name"]) <= 100
    # A validator is dear to make, so paths that differ only in ids and tokens share one.
    if validator := _validator(method, re.sub(r"[^/]*\d[^/]*", "*", path)):
        validator.validate(json.loads(json.dumps(body), object_hook=_as_the_spec_has_it))


def check_message(body):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    assert size(body.get("content")) <= 2000
    assert len(embeds) <= 10
    assert all(0 < size(embed["description"]) <= 4096 for embed in embeds)
    assert sum(size(embed["description"]) for embed in embeds) <= 6000
    assert size(str(body.get("nonce", ""))) <= 25
    assert len(body.get("attachments") or []) <= 10
    for attachment in body.get("attachments") or []:
        if attachment["filename"].endswith((".png", ".gif")):
            assert 0 < size(attachment.get("description")) <= 1024
    assert not body["allowed_mentions"].get("parse")
    assert not body["allowed_mentions"].get("roles")
    if body.get("flags", 0) & V2:
        check_layout(body)
    else:
        assert len(rows) <= 5
        assert all(row["type"] == ROW for row in rows)
    ids = [item["custom_id"] for item in of_type(rows, BUTTON, LIST)]
    assert len(set(ids)) == len(ids)
    assert all(1 <= size(custom_id) <= 100 for custom_id in ids)
    assert all(1 <= len(row["components"]) <= 5 for row in of_type(rows, ROW))
    for button in of_type(rows, BUTTON):
        assert button.get("label") or button["emoji"]
        assert size(button.get("label")) <= 80
    for item in of_type(rows, LIST):
        check_list(item)


def check_layout(body):
    parts = body["components"]
    assert not body.get("content")
    assert not body.get("embeds")
    assert 1 <= len(of_type(parts)) <= 40
    sizes = [size(text["content"]) for text in of_type(parts, TEXT)]
    assert all(sizes)
    assert sum(sizes) <= 4000
    pictures = [item for gallery in of_type(parts, GALLERY) for item in gallery["items"]]
    assert all(0 < size(picture["description"]) <= 1024 for picture in pictures)
    # An attachment that no component names is not shown.
    named = [p["media"]["url"] for p in pictures] + [f["file"]["url"] for f in of_type(parts, FILE)]
    assert named == [f"attachment://{each['filename']}" for each in body.get("attachments") or []]


def check_list(item):
    options = item["options"]
    assert size(item.get("placeholder")) <= 150
    assert 1 <= len({option["value"] for option in options}) == len(options) <= 25
    for option in options:
        assert 0 < size(option["label"]) <= 100
        assert 0 < size(option["value"]) <= 100
        assert size(option.get("description")) <= 100


def check_choices(data):
    assert len(data.get("choices") or []) <= 25
    for choice in data.get("choices") or []:
        assert 0 < size(choice["name"]) <= 100
        assert 0 < size(str(choice["value"])) <= 100


def check_modal(data):
    assert 0 < size(data["title"]) <= 45
    for label in data["components"]:
        assert size(label["label"]) <= 45
        assert size(label.get("description")) <= 100


def check_commands(commands):
    assert len(commands) <= 100
    assert all(_command_size(command) <= 8000 for command in commands)


def _command_size(node):
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
    descriptions = [node["description"], *(node.get("description_localizations") or {}).values()]
    assert all(0 < size(text) <= 100 for text in descriptions), node
    assert len(node.get("options", ())) <= 25
    check_choices(node)
    own = size(node["name"]) + max(map(size, descriptions))
    own += sum(100 + size(str(choice["value"])) for choice in node.get("choices", ()))
    return own + sum(map(_command_size, node.get("options", ())))


def _as_the_spec_has_it(node):
    """Discord also takes ids as numbers, as discord.py sends them, which its schema omits."""
    for key in ("id", "recipient_id"):
        if isinstance(node.get(key), int) and "type" not in node:
            node[key] = str(node[key])
    for chosen in node.get("default_values", ()):
        chosen["id"] = str(chosen["id"])
    if "users" in node:
        node["users"] = [str(user) for user in node["users"]]
    return node


@cache
def _validator(method, path):
    """Discord's own schema for a request, where a copy lies beside the project."""
    if not SPEC.exists():
        return None
    spec = _spec()
    parts = path.split("/")
    for template, operations in sorted(spec["paths"].items(), key=lambda item: item[0].count("{")):
        names = template.split("/")
        if len(names) == len(parts) and all(
            name == part or name.startswith("{") for name, part in zip(names, parts, strict=True)
        ):
            schema = operations[method.lower()]["requestBody"]["content"]["application/json"]
            whole = schema["schema"] | {"components": spec["components"]}
            return jsonschema_rs.Draft202012Validator(whole)
    raise AssertionError(f"Discord has no {method} {path}")


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8"))
