import pytest

from tests.support.campaigns import Table


@pytest.fixture
def table():
    return Table()
