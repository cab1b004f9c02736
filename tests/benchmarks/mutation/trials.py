"""Two ways to play games and run tests with a mutant in place. Each gives an exit status."""

import gc
import os
import resource
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import CodeType, FunctionType

from _pytest.runner import runtestprotocol

from tests.benchmarks.mutation import games

PATIENCE = 30  # seconds of processor time; a mutant can loop for ever


def _limit_time():
    resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE, PATIENCE))


class Fresh:
    """Starts Python anew on the changed file, as a line that runs on import needs."""

    def __init__(self, path, source):
        self.path, self.source = path, source

    def play(self, names):
        return self._python(games.__name__, *names)

    def test(self, items):
        Path("chosen.txt").write_text("\n".join(item.nodeid for item in items))
        return self._python("pytest", "-xq", "--tb=no", "-p", "no:cacheprovider", "@chosen.txt")

    def _python(self, *arguments):
        original = self.path.read_text("utf-8")
        self._write(self.source)
        try:
            command = [sys.executable, "-m", *arguments]
            return subprocess.run(command, capture_output=True, preexec_fn=_limit_time).returncode
        finally:
            self._write(original)

    def _write(self, text):
        self.path.write_text(text, encoding="utf-8")
        # Python would trust its cache of a file that changed within the second and kept its size.
        for cached in self.path.parent.glob(f"__pycache__/{self.path.stem}.*"):
            cached.unlink()


class Forked:
    """Swaps the code of a file's functions in a fork of this process, which saves importing."""

    functions = []

    @classmethod
    def get_ready(cls):
        games.warm_up()
        cls.functions = [one for one in gc.get_objects() if type(one) is FunctionType]
        for name, module in list(sys.modules.items()):
            for one in vars(module).values() if name.startswith("rules.") else ():
                if hasattr(one, "cache_clear"):  # or it would remember the unchanged answers
                    one.cache_clear()
        gc.freeze()

    def __init__(self, path, source):
        old, new = (_codes(text, path) for text in (path.read_text("utf-8"), source))
        changed = {code: new[key] for key, code in old.items() if key in new}
        self.swaps = [
            (one, changed[one.__code__])
            for one in self.functions
            if one.__code__.co_filename == str(path) and one.__code__ in changed
        ]

    def play(self, names):
        return self._fork(lambda: 0 if games.as_recorded(names) else games.DIFFERS)

    def test(self, items):
        return self._fork(lambda: int(any(map(_fails, items, [*items[1:], None]))))

    def _fork(self, job):
        if child := os.fork():
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        try:
            _limit_time()
            for function, code in self.swaps:
                function.__code__ = code
            os._exit(job())
        finally:
            os._exit(2)


def _fails(item, following):
    return any(report.failed for report in runtestprotocol(item, log=False, nextitem=following))


def _codes(source, path):
    """Every code object in a file, by its name, its line and its place among those alike."""
    found, seen, waiting = {}, Counter(), [compile(source, str(path), "exec")]
    for code in waiting:
        key = code.co_qualname, code.co_firstlineno
        found[key, seen[key]] = code
        seen[key] += 1
        waiting += [one for one in code.co_consts if isinstance(one, CodeType)]
    return found
