import pytest

from app import create_app


@pytest.fixture
def make_client(tmp_path):
    def maker(**config):
        store = {"DATABASE_URL": f"sqlite:///{tmp_path / 'links.sqlite3'}"}
        return create_app({"RATELIMIT_ENABLED": False, **store, **config}).test_client()

    return maker


@pytest.fixture
def client(make_client):
    return make_client()


@pytest.fixture(scope="session")
def shared_client():
    """For tests that store nothing and run many times."""
    return create_app({"RATELIMIT_ENABLED": False}).test_client()
