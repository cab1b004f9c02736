"""Gather the licence text of everything that a build contains."""

import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TEXTS = HERE / "licences"
_TABLE = tomllib.loads((HERE / "libraries.toml").read_text(encoding="utf-8"))
_PREFACE = """\
What this build of Hexaldry contains, and where in this folder its licence is.

pygame-ce, pytmx and some of the shared libraries are under the GNU LGPL. They are separate
files in the _internal folder, and you may replace them with your own versions. Each one's
source is published by its makers under the name and version below.
Portions of this software are copyright The FreeType Project (www.freetype.org).
This software is based in part on the work of the Independent JPEG Group.

"""


def texts_for_library(file_name: str) -> list[str]:
    name = file_name.lower().removeprefix("lib")
    for pattern, texts in _TABLE["libraries"].items():
        if fnmatchcase(name, pattern):
            return list(texts)
    sys.exit(f"{file_name} would be bundled without its licence: add it to libraries.toml")


def _packages(modules: Iterable[str]) -> list[str]:
    owners = metadata.packages_distributions()
    names = {name.lower() for module in modules for name in owners.get(module.split(".")[0], ())}
    return sorted(names - {"hexaldry"})


def _own_text(package: str) -> str:
    """Every licence file that came with a package, as one text."""
    files = [
        file
        for file in metadata.files(package) or ()
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.upper().startswith(("LICEN", "COPYING")))
    ]
    return "\n".join(f"==== {'/'.join(file.parts[1:])}\n\n{file.read_text()}" for file in files)


def _python_licence() -> Path:
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for found in folder.glob("LICENSE*.txt"):
            return found
    sys.exit(f"{sys.base_prefix}: this Python came without its licence text")


def write(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    """Fill the folder with texts and an index, given the names of what is bundled."""
    folder.mkdir(parents=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "hexaldry.txt")
    shutil.copyfile(_python_licence(), folder / "python.txt")
    index = {
        "Hexaldry": ["hexaldry.txt"],
        f"Python {sys.version.split()[0]}": ["python.txt", "python-incorporated.txt"],
    }
    for text in sorted((ROOT / "assets" / "fonts").glob("*-OFL.txt")):
        shutil.copyfile(text, folder / text.name)
        index[f"The font {text.name.removesuffix('-OFL.txt')}"] = [text.name]
    for package in _packages(modules):
        texts = _TABLE["packages"].get(package, [])
        if own := _own_text(package):
            (folder / f"{package}.txt").write_text(own, encoding="utf-8")
            texts = [f"{package}.txt", *texts]
        if not texts:
            sys.exit(f"{package} would be bundled without its licence: add it to libraries.toml")
        index[f"{package} {metadata.version(package)}"] = texts
    index |= {library: texts_for_library(library) for library in sorted(libraries)}

    for name in {name for texts in index.values() for name in texts}:
        if not (folder / name).exists():
            shutil.copyfile(TEXTS / name, folder / name)
    lines = (f"{what}: {', '.join(texts)}\n" for what, texts in index.items())
    (folder / "README.txt").write_text(_PREFACE + "".join(lines), encoding="utf-8")
