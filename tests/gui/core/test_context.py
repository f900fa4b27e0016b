import time

import pytest

from mextrain.gui.core.context import local_date


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows takes no zone from TZ")
def test_a_change_of_time_zone_is_seen_at_once(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "WEST+12")
        west = local_date()
        patch.setenv("TZ", "EAST-12")
        assert (local_date() - west).days == 1
    time.tzset()
