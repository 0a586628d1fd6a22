import pytest

from tests.tiny_games import registered


@pytest.fixture(autouse=True)
def tiny_games():
    with registered():
        yield
