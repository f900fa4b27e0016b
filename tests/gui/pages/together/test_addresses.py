import subprocess
import sys

import pytest
import segno
from PySide6.QtGui import qGray

from mextrain.gui.pages.together.addresses import (
    Adapter,
    find_link,
    likeliest_first,
    public_address,
)
from mextrain.gui.pages.together.invitation import QrCode

HOME = "http://192.168.1.20:8613/t/k7mq2xhd9t4c/"


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (HOME, HOME),
        (f"Come: <{HOME[:-1]}>.", HOME),
        (f"link:{HOME}", HOME),
        pytest.param(f"{'a' * 90_000} {'a/' * 45_000} {HOME}", HOME, id="a long message"),
        (HOME.removeprefix("http://"), HOME),
        (f"{HOME}?fbclid=1#seat=abc23", HOME),
        ("jo.example.org/train/t/abc", "https://jo.example.org/train/t/abc/"),
        ("HTTPS://jo.example.org:8443/t/abc", "https://jo.example.org:8443/t/abc/"),
    ],
)
def test_a_link_is_found_in_a_message(text, link):
    assert find_link(text) == link


@pytest.mark.parametrize("text", ["", "our table", "https://example.org/", "file:///t/abc", "/t/a"])
def test_what_is_no_link(text):
    assert find_link(text) is None


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Jo.Example.ts.net/ ", "https://jo.example.ts.net"),
        ("https://example.org:8443/train/", "https://example.org:8443/train"),
        ("https://example.org/train/t/k7mq2xhd9t4c/", "https://example.org/train"),
        *((bad, None) for bad in ("", "my pc", "https//a.org", "ftp://a.org", "jo:pw@a.org", "pc")),
    ],
)
def test_a_public_address_is_tidied(typed, address):
    assert public_address(typed) == address


def test_the_home_network_comes_before_vpns_and_virtual_machines():
    found = [
        Adapter("169.254.3.3", "eth1"),
        Adapter("100.64.0.1", "tailscale0", is_physical=False),
        Adapter("192.168.56.1", "VirtualBox Host-Only Network"),
        Adapter("10.0.0.7", "Wi-Fi"),
    ]
    assert [each.address[:3] for each in likeliest_first(found)] == ["10.", "192", "100", "169"]


VIRTUALBOX = Adapter("192.168.56.1", "Ethernet 2")
WIFI = Adapter("10.0.0.7", "WLAN", is_wifi=True)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (WIFI._replace(has_default_route=True), VIRTUALBOX),
        (WIFI, VIRTUALBOX),
        (Adapter("172.16.0.4", "Ethernet", has_default_route=True), WIFI),
        (WIFI, Adapter("10.8.0.2", "utun4", is_physical=False, has_default_route=True)),
    ],
)
def test_the_default_route_decides_unless_a_vpn_has_it(first, second):
    assert likeliest_first([second, first]) == [first, second]


def test_an_address_that_only_this_computer_knows_is_not_offered():
    assert likeliest_first([Adapter("192.0.0.2", "en0", True, True, True)]) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a network namespace")
def test_the_default_route_is_read_from_the_system():
    namespace = ["unshare", "--net", "--map-root-user"]
    if subprocess.run([*namespace, "true"], check=False).returncode:
        pytest.skip("this system allows no network namespace")
    script = """
        PATH=$PATH:/usr/sbin
        ip link add eth0 type veth peer name eth1
        ip address add 192.168.56.1/24 dev eth0; ip link set eth0 up
        ip address add 10.0.0.7/24 dev eth1; ip link set eth1 up
        ip route add default via 192.168.56.2 metric 600
        ip route add default via 10.0.0.1 metric 100
        ip route add 0.0.0.0/1 via 192.168.56.2
        "$0" -c "$1"
    """
    code = f"from {Adapter.__module__} import adapters; print(*(a.address for a in adapters()))"
    command = [*namespace, "sh", "-ec", script, sys.executable, code]
    assert subprocess.check_output(command, text=True) == "10.0.0.7 192.168.56.1\n"


def test_the_code_on_the_screen_is_the_links_own(qtbot):
    rows = [list(row) for row in segno.make_qr(HOME, error="m").matrix_iter(border=4)]
    code = QrCode()
    qtbot.addWidget(code)
    code.set_text(HOME)
    code.resize(len(rows) * 5, len(rows) * 5)
    picture, places = code.grab().toImage(), range(2, len(rows) * 5, 5)
    assert [[int(qGray(picture.pixel(x, y)) < 128) for x in places] for y in places] == rows
