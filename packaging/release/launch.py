"""Where the frozen executable starts."""

import ctypes
import io
import multiprocessing
import sys


def _main() -> int:
    from game.cli.main import main

    return main()


def _main_without_console() -> int:
    """After a double click on Windows there is nowhere to print, so errors go in a box."""
    assert sys.platform == "win32"
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = errors = io.StringIO()
    try:
        return _main()
    finally:
        if message := errors.getvalue().strip():
            error_icon = 0x10
            ctypes.windll.user32.MessageBoxW(None, message[-2000:], "Hexaldry", error_icon)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # `simulate --jobs` starts this executable again
    sys.exit(_main() if sys.stderr else _main_without_console())
