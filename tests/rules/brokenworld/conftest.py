import pytest

from tests.support.yard import Yard


@pytest.fixture
def yard():
    return Yard()
