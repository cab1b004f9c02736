import shutil

import pytest

from tests.window.desktop import open_desktop


@pytest.fixture
def desktop(tmp_path):
    if missing := [name for name in ("Xvfb", "xdotool") if not shutil.which(name)]:
        pytest.skip(f"a real window needs {' and '.join(missing)}")
    with open_desktop(tmp_path) as opened:
        yield opened
