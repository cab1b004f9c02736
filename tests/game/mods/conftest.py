import shutil

import pytest

from tests.support.mods import EXAMPLE
from tests.support.screens import launched


@pytest.fixture
def marsh(home):
    """The manual's example, installed."""
    return shutil.copytree(EXAMPLE, home / "mods" / EXAMPLE.name)


@pytest.fixture
def ui():
    with launched() as ui:
        yield ui
