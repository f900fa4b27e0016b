import pytest

from tests.page.phones import Phone, chromium
from tests.server.tables.conftest import club, deal, unhurried  # noqa: F401


@pytest.fixture(scope="package")
def browser():
    """For this package alone, as Playwright holds the thread's event loop while it runs."""
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def known_deal(deal):  # noqa: F811
    deal("page")


@pytest.fixture
def phone(browser):
    """Makes phones, and fails the test if a script on any of them went wrong."""
    made = []

    def make(link, name=None, **profile):
        made.append(Phone(browser, link, **profile))
        return made[-1].join(name) if name else made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []
