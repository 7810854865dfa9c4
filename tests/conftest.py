import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that does not stop it. Each makes rooms of its own."""
    with Server(tmp_path_factory.mktemp("server"), "--room-burst", "0") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running
