"""This computer's addresses, and the addresses and links that people type."""

from __future__ import annotations

import re
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    r"docker|br-|veth|vir|vbox|vmnet|vmware|hyper-v|wsl|bridge|tun|tap|wg|vpn|tailscale|zerotier|zt",
    re.IGNORECASE,
)
_LINK = re.compile(
    r"(https?://)?([\w.:\[\]-]+(?:/[\w.~%-]+)*?/t/[a-z0-9]+)/?(?:\?[^\s#]*)?(?:#seat=([a-z0-9]+))?",
    re.IGNORECASE | re.ASCII,
)


class Adapter(NamedTuple):
    address: str
    name: str
    is_physical: bool = True


class TableLinkText(NamedTuple):
    """A table's link, and the code after `#seat=` if it gives a seat."""

    link: str
    seat_code: str | None


def adapters() -> list[Adapter]:
    """Each IPv4 address by which others might reach this computer, the likeliest first."""
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    return likeliest_first(
        [
            Adapter(
                entry.ip().toString(),
                each.humanReadableName(),
                each.type() in (kind.Wifi, kind.Ethernet),
            )
            for each in QNetworkInterface.allInterfaces()
            if each.flags() & flag.IsRunning and not each.flags() & flag.IsLoopBack
            for entry in each.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        ]
    )


def likeliest_first(found: list[Adapter]) -> list[Adapter]:
    """A home network before a VPN's or a virtual machine's, and last a made-up address."""
    return sorted(
        found,
        key=lambda each: (
            each.address.startswith("169.254."),
            not each.is_physical or bool(_VIRTUAL.search(each.name)),
            not each.address.startswith("192.168."),
        ),
    )


def public_address(typed: str) -> str | None:
    """The address of a proxy or tunnel with no slash at its end, HTTPS unless it says otherwise."""
    text = typed.strip()
    url = QUrl(text if "://" in text else f"https://{text}", QUrl.ParsingMode.StrictMode)
    path = re.sub(r"/t/\w+/?$", "", url.path(QUrl.ComponentFormattingOption.FullyEncoded))
    if not url.isValid() or url.scheme() not in ("http", "https") or url.userInfo() or "//" in path:
        return None
    if "." not in url.host() and url.host() != "localhost":
        return None
    place = url.authority(QUrl.ComponentFormattingOption.FullyEncoded)
    return f"{url.scheme()}://{place}{path.rstrip('/')}"


def find_link(text: str) -> TableLinkText | None:
    """The link in a pasted message. Without a scheme, one with a port is taken to be HTTP."""
    found = _LINK.search(text[:4000])
    if not found:
        return None
    rest = found[2]
    scheme = found[1] or ("http://" if re.match(r"[^/]+:\d+/", rest) else "https://")
    link = f"{scheme.lower()}{rest}/"
    return TableLinkText(link, found[3]) if QUrl(link).isValid() and QUrl(link).host() else None
