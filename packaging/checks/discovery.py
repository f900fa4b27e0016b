"""Check that one copy of the game finds another's table, between two network namespaces.

.venv/bin/python packaging/checks/discovery.py

It needs Linux with `ip` and `unshare`, and root or user namespaces. Nothing reaches a real network.
"""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from commands import expect
from PySide6.QtTest import QTest

from mextrain import Rules, Seat
from mextrain.gui.app import application
from mextrain.gui.app.trial_run import Robot, wait_until
from mextrain.gui.core import jobs
from mextrain.gui.pages.together.join import Nearby

ADDRESSES = {"host": "192.168.77.1", "guest": "192.168.77.2"}
GROUP, PORT = "224.0.0.251", 5353


def ip(line):
    subprocess.run(["ip", *line.split()], check=True)


def in_new_namespace(role):
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    return ["unshare", "--net", *as_root, sys.executable, __file__, role]


def connect(role):
    ip("link set lo up")
    ip(f"address add {ADDRESSES[role]}/24 dev to-{role}")
    ip(f"link set to-{role} up")


@contextmanager
def game(name):
    qt = application.Application()
    with tempfile.TemporaryDirectory() as folder:
        window = application.open_window(Path(folder))
        settings = window.context.settings
        settings.player_name, settings.pace, settings.muted = name, "instant", True
        try:
            QTest.qWait(600)  # a window that fits itself to the screen builds its page again
            yield Robot(window)
        finally:
            window.close_unasked()
            window.context.store.close()
            jobs.cancel_all()
            qt.processEvents()


def host():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(in_new_namespace("guest"), **pipes) as other:
        other.stdout.readline()
        ip(f"link add name to-host type veth peer name to-guest netns {other.pid}")
        connect("host")
        print("go", file=other.stdin, flush=True)
        other.stdout.readline()
        with game("Jo") as robot:
            rules = Rules(highest=6, hand_size=5, rounds=1, players=2)
            robot.navigator.host_table(rules, [Seat("Jo"), Seat("Guest")], {1: ""}, None)
            lobby = robot.page
            link = lobby.invitation.link.field
            wait_until(lambda: ADDRESSES["host"] in link.text(), "the link")
            wait_until(lobby.seats.asks.isVisible, "the guest to knock")
            expect("Al" in lobby.seats.asks.text.text(), "the host is asked about the guest")
            robot.click(lobby.seats.asks.yes_button)
            wait_until(lobby.start_button.isEnabled, "the guest's seat")
            robot.click(lobby.start_button)
            wait_until(lambda: robot.is_at_table, "the deal")
            robot.play_round()
            wait_until(lambda: other.poll() is not None, "the guest to finish")
        print(other.stdout.read(), end="")
    sys.exit(other.returncode)


def guest():
    print("here", flush=True)
    input()
    connect("guest")
    with socket.socket(type=socket.SOCK_DGRAM) as ear, game("Al") as robot:
        ear.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        ear.bind((GROUP, PORT))
        membership = socket.inet_aton(GROUP) + socket.inet_aton(ADDRESSES["guest"])
        ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        ear.setblocking(False)
        onlooker = Nearby(robot.window)
        onlooker.start()
        page = robot.show_page("join")
        print("listening", flush=True)
        wait_until(lambda: page.table_buttons and onlooker.announced, "the table to be listed")
        (button,) = page.table_buttons.values()
        expect(button.text() == "The table of Jo: 4 free seats", "it is listed", button.text())
        wait_until(button.isVisible, "its button")
        robot.click(button)
        wait_until(lambda: robot.is_at_table, "the deal")
        wait_until(lambda: not onlooker.announced, "the announcement to end with the lobby")
        expect(not onlooker.tables, "the announcement ends with the lobby")
        robot.play_round()
        expect(robot.window.context.store.games()[0].is_over, "the guest's History has the match")
        heard = b""
        with suppress(BlockingIOError):
            while True:
                heard += ear.recv(9000)
        table_id = robot.navigator.session.client.link.split("/")[-2].encode()
        expect(b"name=Jo" in heard and table_id not in heard, "a name is announced, and no link")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # this desktop may go to sleep as it likes
    if not sys.argv[1:]:
        sys.exit(subprocess.call(in_new_namespace("host")))
    devices = subprocess.check_output(["ip", "-brief", "address"], text=True)
    if any(line.split()[1] != "DOWN" for line in devices.splitlines()):
        sys.exit("FAILED: this is not a namespace of its own")
    {"host": host, "guest": guest}[sys.argv[1]]()
