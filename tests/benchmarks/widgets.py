"""What the widgets cost a frame at 1920x1080. Run: python -m tests.benchmarks.widgets"""

import os
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from tests.support.driver import Driver
from tests.support.gallery import Gallery


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with TemporaryDirectory() as home:
        os.environ["HEXALDRY_HOME"] = home
        with Driver(Gallery(), (1920, 1080)) as driver:
            ui, surface = driver.scene.ui, driver.app.surface
            changes = {"unchanged": "pass", "hover": ui.base.repaint, "rebuilt": ui.refresh}
            for name, change in changes.items():
                times = repeat(lambda: ui.draw(surface), setup=change, number=1, repeat=300)
                print(f"{name}: {median(times) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
