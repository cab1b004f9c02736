import pytest

from tests.support.ring import Ring


@pytest.fixture
def ring():
    return Ring()
