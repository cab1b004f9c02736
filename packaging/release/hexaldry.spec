"""What PyInstaller bundles. build.py runs this, and puts the icons in `workpath` first."""

import plistlib
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parent.parent
WORK = Path(workpath).parent
sys.path[:0] = [str(HERE), str(ROOT)]

import notices

from game import __version__

# Plugins, rules and commands are imported by name, so every module of ours is listed.
OUR_MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("game", "rules")
    for path in sorted((ROOT / package).rglob("*.py"))
]

# Optional imports of the libraries, which the game never reaches.
UNUSED_MODULES = """
    PIL _bz2 _curses _hashlib _lzma _ssl _uuid asyncio cffi click curses doctest hypothesis
    numpy.f2py numpy.testing packaging pdb pkg_resources psutil pydoc pygame.camera pygame.midi
    pygments pytest readline rich setuptools sqlite3 ssl tkinter tomlkit unittest yaml
    zstandard._cffi zstandard.backend_cffi
""".split()

LEFT_OUT = (
    "freesansbold.ttf",  # pygame's default font is under the GPL
    "libstdc++",  # an older copy than the system's breaks Mesa's drivers
    "libgcc_s.so",
    "ucrtbase.dll",  # part of Windows 10
    "api-ms-win-",
)

analysis = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"game/_data/{name}") for name in ("assets", "maps")],
    hiddenimports=OUR_MODULES,
    excludes=UNUSED_MODULES,
    # The LGPL asks that players can replace these, so they stay files of their own.
    module_collection_mode={"pygame": "pyc", "pytmx": "pyc"},
)
modules = ["PyInstaller"]  # its loader is part of the executable, though nothing imports it
modules += [name for name, _, _ in analysis.pure]
modules += [Path(name).parts[0] for name, _, _ in analysis.binaries]
modules += [Path(name).parts[0] for name, _, _ in analysis.datas if name.endswith(".pyc")]
files = [
    entry
    for entry in analysis.binaries + analysis.datas
    if not Path(entry[0]).name.lower().startswith(LEFT_OUT)
]
libraries = {Path(name).name for name, _, kind in files if kind == "BINARY"}
notices.write(WORK / "licences", modules, libraries)

archive = PYZ(analysis.pure)
icon = {"win32": str(WORK / "icon.ico"), "darwin": str(WORK / "icon.icns")}.get(sys.platform)


def executable(name, console):
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


executables = [executable("hexaldry", console=sys.platform == "linux")]
if sys.platform == "win32":
    executables.append(executable("console", console=True))
folder = COLLECT(*executables, files, name="hexaldry")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Hexaldry.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.hexaldry.Hexaldry",
        info_plist=plistlib.loads((HERE / "macos.plist").read_bytes()),
    )
