"""A real Caddy on loopback, which puts a server under a path."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.needs import need
from tests.server.tables.processes import free_port, wait_for_port

CADDYFILE = """{
    admin off
    auto_https off
}
http://:%d {
    bind 127.0.0.1
    handle_path /a-long-private-word/* {
        reverse_proxy 127.0.0.1:%d
    }
}
"""


@contextmanager
def behind_caddy(port, folder, host="127.0.0.1"):
    """The address, with no slash at its end, under which the server on `port` is reached."""
    need(shutil.which("caddy"), "Caddy")
    own_port, config = free_port(), folder / "Caddyfile"
    config.write_text(CADDYFILE % (own_port, port))
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    command = ["caddy", "run", "--config", str(config)]
    with subprocess.Popen(command, env=os.environ | homes) as caddy:
        try:
            wait_for_port(own_port, lambda: caddy.poll() is None)
            yield f"http://{host}:{own_port}/a-long-private-word"
        finally:
            caddy.kill()
