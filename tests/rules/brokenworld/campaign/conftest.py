import pytest

from tests.support.palace import PartyCampaign


@pytest.fixture
def campaign():
    return PartyCampaign()
