"""Write the page's types from the tables' /openapi.json: python tools/make_page_types.py"""

import json
import tempfile
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from typing import Any

from mextrain.server.tables.app import create_app, create_card_app
from mextrain.server.tables.tables import TableDatabase, Tables

FILE = Path(__file__).parents[1] / "resources" / "page" / "types.d.ts"
_NOTE = "// Made by tools/make_page_types.py from mextrain/host/wire.py. Do not edit.\n"
_PLAIN = {"integer": "number", **{name: name for name in ("number", "string", "boolean", "null")}}


def types() -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Tables(TableDatabase(Path(folder, "tables.sqlite3")))) as tables,
    ):
        schemas = create_app(tables, "key").openapi()["components"]["schemas"]
    schemas |= create_card_app(lambda *_: Future()).openapi()["components"]["schemas"]
    return _NOTE + "".join(_interface(name, schema) for name, schema in sorted(schemas.items()))


def _interface(name: str, schema: dict[str, Any]) -> str:
    fields = [
        f"  {field}{'' if field in schema.get('required', ()) else '?'}: {_type(each)};\n"
        for field, each in schema["properties"].items()
    ]
    return f"\nexport interface {name} {{\n{''.join(fields)}}}\n"


def _type(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"Array<{_type(item)}>"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {_type(value)}>"
        case {"type": "object"}:
            return "Record<string, any>"
    return _PLAIN[schema["type"]]


if __name__ == "__main__":
    FILE.write_text(types(), encoding="utf-8", newline="\n")
