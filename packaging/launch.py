"""What an installed copy runs."""

import os
import sys

from mextrain.cli import main

# The game's own .exe on Windows has no console, and so no streams.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115

if sys.platform == "linux":
    # The browser or file manager that the game opens must not load the bundle's Qt.
    for variable in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(variable, None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")

sys.exit(main())
