"""For tests that need a program or a font which not every computer has."""

import os

import pytest


def need(is_there, what):
    """Skip the test without it. Where MEXTRAIN_REQUIRE_TOOLS is set, as in CI, fail instead."""
    if not is_there:
        stop = pytest.fail if os.environ.get("MEXTRAIN_REQUIRE_TOOLS") else pytest.skip
        stop(f"this test needs {what}")
