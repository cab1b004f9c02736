import pytest

from tests.support.saga import Saga


@pytest.fixture
def saga():
    return Saga()
