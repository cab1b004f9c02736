"""Set up .venv from the pinned versions, then play, test, lint or build.

python packaging/run.py              the game
python packaging/run.py test [...]   the tests; further arguments go to pytest
python packaging/run.py lint         ruff, mypy and import-linter
python packaging/run.py build        the release archive for this system, in dist/
python packaging/run.py COMMAND ...  any hexaldry command, such as `simulate alley`
"""

# Any Python 3 from 3.6 must get as far as the version check, so the syntax here is old.
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LINTERS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
)


def call(program: str, *arguments: str) -> int:
    """Run one of the environment's programs from the top of the checkout."""
    return subprocess.call([str(PYTHON.parent / program), *arguments], cwd=ROOT)


def fingerprint() -> str:
    """It changes with whatever calls for a new install."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return hashlib.sha256(repr((ROOT, PINS.read_bytes(), project)).encode()).hexdigest()


def create_environment() -> None:
    if PYTHON.exists() and (PYTHON.parent / ("pip" + PYTHON.suffix)).exists():
        return
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(
            f"Could not create {VENV}. Delete it if it is there, and try again. "
            "On Debian or Ubuntu, install python3-venv first."
        )


def set_up(extra: str = "") -> None:
    """Add what is missing. Nothing is removed, so a game that is running is left alone."""
    stamp = VENV / f"hexaldry-{extra or 'play'}.stamp"
    wanted = fingerprint()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr, flush=True)
    create_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", PINS]
    project = ["--no-build-isolation", "--editable", f".[{extra}]" if extra else "."]
    for packages in (["hatchling", "editables"], project):
        # Standard output is kept clear for `--json`.
        if subprocess.call([*pip, *packages], cwd=ROOT, stdout=sys.stderr):
            sys.exit(f"Could not install the pinned packages. To start afresh, delete {VENV}.")
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Hexaldry needs Python {}.{} or newer, and this is {}.{}. "
            "Get one from python.org.".format(*OLDEST_PYTHON, *sys.version_info[:2])
        )
    task, *rest = arguments or [""]
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    if task == "test":
        set_up("dev")
        return call(PYTHON.name, "-m", "pytest", "-n", "auto", *rest)
    if task == "lint":
        set_up("dev")
        return max(call(*linter) for linter in LINTERS)
    if task == "build":
        set_up("build")
        return call(PYTHON.name, "packaging/release/build.py", *rest)
    set_up()
    # The caller's folder is kept, since the arguments may name files in it.
    return subprocess.call([str(PYTHON.parent / "hexaldry"), *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
