import pytest
import segno
from PySide6.QtGui import qGray

from mextrain.gui.pages.together.addresses import (
    Adapter,
    find_link,
    likeliest_first,
    public_address,
)
from mextrain.gui.pages.together.qr_code import QrCode

HOME = "http://192.168.1.20:8613/t/k7mq2xhd9t4c/"


@pytest.mark.parametrize(
    ("text", "link", "code"),
    [
        (HOME, HOME, None),
        (f"Come: <{HOME[:-1]}>.", HOME, None),
        (HOME.removeprefix("http://"), HOME, None),
        (f"{HOME}?fbclid=1#seat=abc23", HOME, "abc23"),
        ("jo.example.org/train/t/abc", "https://jo.example.org/train/t/abc/", None),
        ("HTTPS://jo.example.org:8443/t/abc", "https://jo.example.org:8443/t/abc/", None),
    ],
)
def test_a_link_is_found_in_a_message(text, link, code):
    assert find_link(text) == (link, code)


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


def test_the_code_on_the_screen_is_the_links_own(qtbot):
    rows = [list(row) for row in segno.make_qr(HOME, error="m").matrix_iter(border=4)]
    code = QrCode()
    qtbot.addWidget(code)
    code.set_text(HOME)
    code.resize(len(rows) * 5, len(rows) * 5)
    picture, places = code.grab().toImage(), range(2, len(rows) * 5, 5)
    assert [[int(qGray(picture.pixel(x, y)) < 128) for x in places] for y in places] == rows
