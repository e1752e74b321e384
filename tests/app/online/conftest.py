import pytest

from tests.app.online.bridge import Internet


@pytest.fixture
def internet():
    return Internet()
