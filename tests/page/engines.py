"""Firefox and WebKitGTK as the system installs them. Playwright drives only its own builds of
these, so each is spoken to in its own kind of WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx

from tests.needs import need

_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # so that it reaches only the table, by its number
    "network.proxy.type": 0,
    "dom.w3c_touch_events.enabled": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}
_COMMANDS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


def until(find, what):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return found


@contextmanager
def _running(command, folder):
    """With a home of its own, and ended with all that it starts."""
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
    # Its sandbox needs rights that a container lacks, and there is no graphics card.
    env |= {"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=env, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    """Gives a function that sends a command, by Marionette: a length, a colon, and JSON."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "Firefox")
    lines = (f'user_pref("{name}", {json.dumps(v)});\n' for name, v in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    port_file = folder / "MarionetteActivePort"

    def read():
        return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1) or b":", b":")))))

    def send(command, **values):
        message = json.dumps([0, 1, f"WebDriver:{command}", values])
        connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, answer = read()
        assert not error, error
        return (answer or {}).get("value")

    with _running([program, "--headless", "--marionette", "--profile", folder], folder):
        port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        with socket.create_connection(("127.0.0.1", int(port)), 120) as connection:
            stream = connection.makefile("rb")
            read()
            send("NewSession")
            yield send


@contextmanager
def webkit(folder):
    """Gives a function that sends a command, by HTTP."""
    need(shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "WebKitWebDriver and Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def is_listening():
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", port)) == 0

    def post(path, **values):
        answer = httpx.post(
            f"http://127.0.0.1:{port}/{path}", json=values, timeout=120, trust_env=False
        )
        assert answer.is_success, answer.text
        return answer.json()["value"]

    with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], folder):
        until(is_listening, "WebKitWebDriver")
        session = post("session", capabilities={})["sessionId"]
        yield lambda command, **values: post(f"session/{session}/{_COMMANDS[command]}", **values)


class Finger:
    """Works a page through what one of those gives."""

    def __init__(self, send):
        self.send = send

    def run(self, script, *values):
        return self.send("ExecuteScript", script=script, args=values)

    def has(self, selector):
        return self.run("return document.querySelector(arguments[0]) !== null", selector)

    def tap(self, selector):
        self._stroke(self._point(selector))

    def drag(self, selector, target):
        x, y = self._point(selector)
        self._stroke((x, y), (x + 18, y), self._point(target))

    def _point(self, selector):
        script = "return document.querySelector(arguments[0])?.getBoundingClientRect().toJSON()"
        box = until(lambda: self.run(script, selector), selector)
        return int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)

    def _stroke(self, *points):
        first, *rest = [{"type": "pointerMove", "x": x, "y": y} for x, y in points]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.send("PerformActions", actions=[finger | {"actions": [first, down, *rest, up]}])
