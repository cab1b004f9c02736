"""Writes assets/schemas: a JSON Schema for each kind of file, from the types that read them."""

import json

from game.content.formats import SCHEMAS, file_types, schema
from game.content.loader import stock_library


def documents() -> dict[str, str]:
    """The text of each, by its file's name."""
    return {
        f"{kind}.json": json.dumps(schema(kind, stock_library()), indent=1) + "\n"
        for kind in file_types()
    }


if __name__ == "__main__":
    SCHEMAS.mkdir(exist_ok=True)
    for name, text in documents().items():
        (SCHEMAS / name).write_text(text, encoding="utf-8", newline="\n")
