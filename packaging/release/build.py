"""Build this system's release archive and its checksum, in dist/."""

import argparse
import hashlib
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import icons

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MAX_MEGABYTES = 90


def release_name() -> str:
    version = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"hexaldry-{version}-{system}-{machine}"


def freeze(work: Path, folder: Path) -> None:
    (work / "icon.ico").write_bytes(icons.ico())
    (work / "icon.icns").write_bytes(icons.icns())
    frozen = work / "frozen"
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", HERE / "hexaldry.spec"]
    if subprocess.call([*command, "--workpath", work, "--distpath", frozen]):
        sys.exit("PyInstaller failed; its reasons are above.")
    if sys.platform == "darwin":
        folder.mkdir()
        (frozen / "Hexaldry.app").rename(folder / "Hexaldry.app")
    else:
        (frozen / "hexaldry").rename(folder)
    if sys.platform == "win32":
        # A terminal prefers .com to .exe: typing `hexaldry` prints, and a double click does not.
        (folder / "console.exe").rename(folder / "hexaldry.com")
    elif sys.platform == "linux":
        strip(folder / "_internal")


def strip(internal: Path) -> None:
    """Drop debugging symbols. Not everywhere: `strip` corrupts the libraries that wheels patch."""
    patterns = ("libpython*", "**/lib-dynload/*.so", "zstandard/*.so")
    files = [file for pattern in patterns for file in internal.glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def add_papers(work: Path, folder: Path) -> None:
    (work / "licences").rename(folder / "licences")
    (folder / "hexaldry.png").write_bytes(icons.png(256))
    shutil.copyfile(HERE / "README.txt", folder / "README.txt")
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.gif"))
    if sys.platform == "linux":
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Neither the builder's account nor its umask belongs in a release."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def pack(folder: Path, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        archive = out / f"{folder.name}.zip"
        shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name)
    else:
        archive = out / f"{folder.name}.tar.gz"
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_for_anyone)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    (out / f"{archive.name}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="another folder for them")
    out = parser.parse_args().out.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        folder = work / release_name()
        freeze(work, folder)
        add_papers(work, folder)
        size = megabytes(folder)
        if size > MAX_MEGABYTES:
            sys.exit(f"The build is {size:.1f} MB unpacked; the limit is {MAX_MEGABYTES} MB.")
        archive = pack(folder, out)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB, {size:.1f} MB unpacked")


if __name__ == "__main__":
    main()
