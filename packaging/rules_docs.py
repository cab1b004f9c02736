"""Write docs/rules/ from the game's reference pages. With --check, only say what is stale."""

import argparse
import re
import sys
from pathlib import Path

from game.content import reference
from game.content.reference import Entry, Page, Piece
from game.content.registry import ruleset_names

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"
_NOTE = "<!-- Written by packaging/rules_docs.py from assets/reference/. Edit those pages. -->"


def _file(ruleset_id: str, page_id: str) -> str:
    return f"{ruleset_id}-{page_id}.md"


def _anchor(entry: Entry) -> str:
    """As GitHub makes one from a heading."""
    return re.sub(r"[^\w\- ]", "", entry.name.lower()).replace(" ", "-")


def _markdown(pieces: list[Piece], source: Entry) -> str:
    text, bold = "", False
    for piece in pieces:
        words = re.sub(r"[*_<\[\]]", r"\\\g<0>", piece.text)
        if target := reference.entry(piece.link, source.ruleset):
            file = "" if target.page == source.page else _file(target.ruleset, target.page)
            words = f"[{words}]({file}#{_anchor(target)})"
        text += "**" * (piece.bold != bold) + words
        bold = piece.bold
    return text + "**" * bold


def _page(page: Page) -> str:
    blocks = [_NOTE, f"# {page.title}"]
    for entry in page.entries:
        blocks += [f"## {entry.name}", *(_markdown(each, entry) for each in entry.paragraphs)]
    return "\n\n".join(blocks) + "\n"


def documents() -> dict[str, str]:
    """Every file's text, by its name."""
    files: dict[str, str] = {}
    index = [_NOTE, "# The rules", "The same pages are in the game, under Reference."]
    for ruleset_id, name in ruleset_names().items():
        pages = {_file(ruleset_id, page.id): page for page in reference.pages(ruleset_id)}
        files |= {file: _page(page) for file, page in pages.items()}
        links = "\n".join(f"- [{page.title}]({file})" for file, page in pages.items())
        index += [f"## {name}", links] if pages else []
    return files | {"README.md": "\n\n".join(index) + "\n"}


def main(arguments: list[str] | None = None, folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if stale")
    check = parser.parse_args(arguments).check

    wanted = documents()
    present = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}
    stale = sorted(name for name in wanted | present if wanted.get(name) != present.get(name))
    for name in stale:
        if check:
            print(f"{folder / name} is out of date", file=sys.stderr)
        elif name in wanted:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(wanted[name], encoding="utf-8", newline="\n")
        else:
            (folder / name).unlink()
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
