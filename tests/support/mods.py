"""The manual's example mod, and ways to change and pack it."""

import zipfile
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "docs" / "eel-marsh"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def example_files(folder="eel-marsh/"):
    files = (path for path in sorted(EXAMPLE.rglob("*")) if path.is_file())
    return {folder + path.relative_to(EXAMPLE).as_posix(): path.read_bytes() for path in files}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path
