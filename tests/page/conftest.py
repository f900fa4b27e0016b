from contextlib import ExitStack

import pytest

from tests.page.phones import Phones, chromium
from tests.page.tables import Host
from tests.server.tables.conftest import club, deal, unhurried  # noqa: F401


@pytest.fixture(scope="package")
def phones():
    """For this package alone, as Playwright holds the thread's event loop while it runs."""
    with chromium() as browser:
        yield Phones(browser)


@pytest.fixture(autouse=True)
def known_deal(deal):  # noqa: F811
    deal("page")


@pytest.fixture
def phone(phones):
    """Makes phones, and fails the test if a script on any of them went wrong."""
    with ExitStack() as lent:

        def make(link, name=None, **profile):
            made = lent.enter_context(phones.lend(**profile))
            made.page.goto(link)
            return made.join(name) if name else made

        yield make


@pytest.fixture
def seated(club, phone):  # noqa: F811
    """Makes a table at which Rose, on a phone, is to move before Walt."""

    def make(aids=(), profile=None, **rules):
        host = Host(club, aids=aids, **rules)
        rose = phone(host.page_link, "Rose", **(profile or {}))
        walt = host.guest("Walt")
        rose.press("ready")
        rose(".felt").wait_for()
        return rose, walt

    return make
