"""Where it can, each process is a copy of one that has done the importing, and starts at once."""

import multiprocessing
import sys

_CAN_FORK = sys.platform == "linux"
PROCESSES = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")
if _CAN_FORK:
    PROCESSES.set_forkserver_preload(
        ["tests.server.tables.processes", "tests.server.tables.warmed_up", "tests.store.player"]
    )
