import pytest

from mextrain.store import Store


@pytest.fixture
def folder(tmp_path):
    # Characters that mean something in a SQLite address, as a user's name may hold them.
    return tmp_path / "Søn's #1 100% data"


@pytest.fixture
def open_store(folder):
    """Each call is another running copy of the game."""
    stores = []

    def opener():
        stores.append(Store.open(folder))
        return stores[-1]

    yield opener
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
