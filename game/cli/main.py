"""The `hexaldry` command. Each subcommand is a module with `run(args)`, imported when used."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from multiprocessing import freeze_support
from pathlib import Path

from game.cli.arguments import UsageError, parser
from game.cli.memory import give_back_large_blocks, make_full_collections_rare
from game.cli.output import complain
from game.disk.errors import FileError

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    freeze_support()
    make_full_collections_rare()
    give_back_large_blocks()
    _prepare_streams()
    try:
        args = parser().parse_args(_with_command(sys.argv[1:] if argv is None else argv))
        failed = import_module(f"game.cli.{args.module}").run(args)
        sys.stdout.flush()
    except UsageError as error:
        complain(error)
        return MISUSED
    except FileError as error:
        complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would try to flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from game.saves.crash import rescue

        complain(f"an unexpected error ({type(error).__name__}: {error}). {rescue(error)}")
    else:
        return FAILED if failed else 0
    return FAILED


def _with_command(arguments: Sequence[str]) -> list[str]:
    """A desktop's "Open with" passes only a file. No command has a dot or a slash in it."""
    first = arguments[0] if arguments else ""
    names_a_file = not first.startswith("-") and any(mark in first for mark in "./\\")
    return ["play", *arguments] if names_a_file else list(arguments)


def _prepare_streams() -> None:
    """A windowed executable has no streams, and a console may not have every letter."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")
