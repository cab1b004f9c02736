"""`hexaldry schemas`: a JSON Schema for each kind of file, from the types that read them."""

import json
from argparse import Namespace
from pathlib import Path

from game.cli.output import say, say_json
from game.content.formats import file_types, schema
from game.content.loader import load_library
from game.disk.atomic import write_atomically


def run(args: Namespace) -> None:
    library = load_library()
    files = {kind: Path(args.folder, f"{kind}.schema.json") for kind in file_types()}
    for kind, file in files.items():
        write_atomically(file, json.dumps(schema(kind, library), indent=1).encode() + b"\n")
    if args.json:
        say_json({"files": {kind: str(file) for kind, file in files.items()}})
    else:
        say(f"{args.folder}: a schema for each of {', '.join(files)}")
